# Model-written translation of ../en/log.ftl.

log-stocked = La boîte est ouverte.
log-learned = { $what } : { $value }.
log-seated = Un joueur arrive.
log-unseated = Le dernier joueur s'en va.
log-renamed = La place { $number } est maintenant à { $name }.
log-difficulty = Difficulté : { $difficulty }.
log-faction = { $name } joue la faction { $faction }.
log-objective = L'objectif { $sheet } est { $card }.
log-neighbor-die = Le dé de voisinage indique { $face }.
log-ai-on-screen = L'appli marque les pistes de l'IA.
log-ai-on-paper = L'IA est suivie sur papier.
log-flipped = Carte révélée : { $event }.
log-rolled = Les dés sont lancés.
log-black-dice = Dés noirs : { $faces }.
log-focus-dice = Dés Point Fort : { $faces }.
log-marker-down = { $name } pose son feutre.
log-marker-up = { $name } reprend son feutre.
log-declared = { $name } : { $goal }, au { $moment }.
log-withdrawn = { $name } retire sa déclaration : { $goal }.
log-relic-secret = { $name } pioche une relique.
log-relic-played = { $name } joue { $card }.
log-ai-number = La piste de l'IA indique { $value }.
log-strength = { $name } a une force de { $value } à { $side }.
log-war-win = { $name } ({ $side })
log-fought = { $count ->
    [0] Les guerres sont livrées. Aucun joueur n'en gagne.
    [one] Les guerres sont livrées. Victoire : { $wins }.
   *[other] Les guerres sont livrées. Victoires : { $wins }.
}
log-docket = À l'ordre du jour : { $cards }.
log-ballot = { $name } { $votes ->
    [0] n'émet aucun vote.
    [one] émet 1 vote.
   *[other] émet { $votes } votes.
}
log-ballot-for = { $name } émet { $votes ->
    [one] { $votes } vote
   *[other] { $votes } votes
} pour « { $side } ».
log-counted = Les votes sont comptés.
log-outcome = L'issue est « { $outcome } ».
log-outcome-by-die = Égalité des votes, et le dé indique { $face } : { $outcome }.
log-roll-off = { $name } l'emporte aux dés.
log-last-call = Dernier appel pour les buts.
log-scoring = Le décompte commence.
log-score = { $name }, { $field } : { $value }.
log-finished = La partie est terminée.
log-private = Une saisie privée.

reach-entries = { $count ->
    [one] { $count } saisie
   *[other] { $count } saisies
} pour { $name }
reach-with = { $action } Et aussi : { $entries }.

## Pads

log-forgotten = { $what } : valeur de nouveau inconnue.
log-depth = { $name } passe en mode { $depth }.
log-edition = { $name } a la fiche { $sheet } { $edition }.
log-activated = { $name } active la fiche { $sheet }.
log-booked = { $name } : { $entry }.
log-corrected = { $name } corrige le round { $round } : { $entry }.
log-struck = { $name } raye une saisie.
log-ticked = { $name } met à jour ses pistes de ressources.
log-mustered = { $name } compte la section de { $side }.
log-marked = { $name } marque la fiche { $sheet }.
log-by-hand = { $name } marque la fiche { $sheet } à la main.
log-used = { $name } utilise { $card }.
log-copied = Recopié de la boîte : { $what }.
log-noted = Une ligne sur { $card }.
log-dated = Jouée le { $date }.
log-ringed = { $name } encercle : { $asset }.
log-scanned = { $name } compte { $sheet } d'après une photo.
log-included = { $answer ->
    [0] La liste de { $name } ne contient pas : { $part }.
    [1] La liste de { $name } contient : { $part }.
   *[2] { $name } doit répondre de nouveau pour : { $part }.
}
log-completed = Le score de { $name } est complet.
log-reopened = Le score de { $name } est rouvert.
log-compared = { $name } aligne le carnet sur la fiche { $sheet }.
log-absent = { $name } a quitté la table.
log-present = { $name } est de retour à la table.
log-taken-over = Les nombres de { $name } sont saisis à la table, et non sur son téléphone.
log-shown = Les secrets de { $name } ont été affichés sur l'ordinateur.
log-handed-over = La place de { $name } a été transférée, avec ses secrets.
log-marked-cell = { $name } marque la fiche { $sheet } ({ $what }).
log-spot-renamed = Un emplacement entouré par { $name } est renommé : { $asset }.
