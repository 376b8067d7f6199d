# Model-written translation of ../en/pad.ftl.

tab-table = La table
tab-table-short = Table
tab-seat = Carnet : { $name }
tab-hint = { $name } (touche { $key })
key-hint = Touche : { $key }
pad-open = Ouvrir le carnet : { $name }
pad-ready = Prêt, et caché
pad-count = Compté sur la fiche
pad-vote = Ouvrir le bulletin
pad-pick-sheet = Choisissez d'abord la fiche active.
pad-activate = Fiche active : { $sheet }
pad-claim = Revendiquer : { $asset }
pad-spend = Dépenser : { $asset }
pad-unlock = Débloquer { $name }
pad-other-vp = Autres PV
pad-stock = Réserve : touchez pour dépenser
pad-no-round = Aucune manche n'est ouverte, mais vous pouvez saisir des avantages.
pad-war-help = Avancez la ligne et comptez les nœuds marqués juste en dessous : à gauche contre { $left }, à droite contre { $right }.
pads-first = Attendez : les carnets et les téléphones envoient d'abord leurs nombres.
pad-game-over = La partie est terminée. Annuler, sur l'écran de la table, la rouvre.
step-card-short = Carte
step-dice-short = Dés
pad-nodes = Nœuds marqués à { $side }
pad-production = { $count ->
    [0] Pas de marchandise : aucune colonne du tableau n'est complète.
    [one] Le tableau rapporte 1 marchandise.
   *[other] Le tableau rapporte { $count } marchandises.
}
pad-ballot-cast = Voter
pad-ballot-change = A voté. Voter de nouveau
points-title = Combien de PV ?
points-relic = Combien de PV vaut la relique ?
income-line = { $name } : { $prompts }

ballot-title = Bulletin : { $name }
ballot-help = Il reste caché jusqu'au dépouillement.
ballot-stock = Vos votes (vous en avez { $held })
ballot-free = Votes gratuits
ballot-side = Votre vote
ballot-no-side = Choisissez Approuvé ou Rejeté.

chart-title = Tableau Industrie : { $goods } en marchandises, { $votes } en votes
chart-circles = { $used } sur { $cap }
chart-caps = Cercles utilisés : marchandises { $goods }, votes { $votes }.
chart-mend = { $what }. Touchez pour corriger.

score-hidden = ···
score-pending = { $known }+?
score-sources-hint = Voir d'où viennent les points
score-no-sources = Pas encore de points sur cette fiche.
source-entry = Round { $round } : { $entry }
source-space = Round { $round } : case { $space } de la { $track }
source-goods = Moitié des marchandises restantes ({ $goods })

## Entries

round-short = R{ $round }
entries-all = Saisies ({ $count })
entries-hint = Touchez pour corriger
entries-forgotten = Ajouter une saisie oubliée
entry-claim = { $asset } sur { $sheet }
entry-spend = Dépense : { $asset } sur { $sheet }
entry-technology = Déblocage : { $name }
entry-die = Dé { $resource } débloqué sur { $sheet }
entry-council-income = Revenu du conseil
entry-production-income = Revenu de production
entry-cast = { $votes ->
    [one] { $votes } vote dépensé
   *[other] { $votes } votes dépensés
}
entry-war-won = Guerre { $war } gagnée à { $side }
entry-war-lost = Guerre { $war } perdue à { $side }
entry-adjust = { $by } { $what } ({ $reason })

## What to mark on paper

prompt-nothing = Plus rien à marquer.
prompt-circle = Encerclez l'avantage { $asset }.
prompt-reward-vp = Encerclez « { $vp } PV » au-dessus de la case de force.
prompt-cross-out = Barrez un avantage { $asset }.
prompt-circle-votes = { $count ->
    [0] Aucun vote.
    [one] Encerclez 1 vote.
   *[other] Encerclez { $count } votes.
}
prompt-circle-goods = { $count ->
    [0] Pas de marchandise cette fois.
    [one] Encerclez 1 marchandise.
   *[other] Encerclez { $count } marchandises.
}
prompt-cross-out-votes = { $count ->
    [one] Barrez { $count } vote.
   *[other] Barrez { $count } votes.
}
prompt-column = Cela complète la colonne { $column }.
prompt-repeated = { $prompt }{ $times ->
    [one] {""}
    [2] {" "}Puis une fois encore.
   *[other] {" "}Faites-le { $times } fois.
}
prompt-commodity = Barrez la commodité { $commodity } suivante.
prompt-councilor = Soulignez le « +1 vote » suivant.
prompt-goods-icons = Cela débloque +{ $icons } { $icons ->
    [one] marchandise
   *[other] marchandises
} : à souligner.
prompt-chart-vp = Encerclez « { $vp } PV » juste après.
prompt-population-vp = Encerclez la case Population suivante : { $vp } PV.
prompt-penalty = Encerclez « { $vp } PV » sous la case de force.
prompt-track-full = La { $track } est pleine.
prompt-over-cap = Plus de cercle { $asset } : { $count } en trop.
prompt-overspent = Cela a dépensé un avantage { $asset } qui n'est plus en réserve.
prompt-die = Soulignez le dé { $resource } sur { $sheet }.
prompt-neighbor = Notez +1 dans chaque case de force de { $side }.
prompt-faction = Résolvez maintenant la seconde capacité de votre faction.

## Mistakes

correct-title = Round { $round } : { $entry }
correct-round = Round
correct-to = Avantage
correct-how = Il a été
correct-claimed = Revendiqué
correct-spent = Dépensé
correct-apply = Corriger
correct-strike = Rayer
touch-nothing = Les totaux suivront. Aucune guerre, aucun vote ni aucun but ne change.
touch-war = La guerre du stade { $stage } a été livrée avec les anciens bonus, et son résultat est maintenu.
touch-income = Le revenu du round { $round } a été versé selon l'ancien tableau, et il est maintenu.
touch-spent = Cet avantage { $asset } a été dépensé depuis. La dépense est maintenue, et la réserve s'arrête à 0.
touch-goal = { $goal } : le classement est refait.

adjust = Ajuster
adjust-title = Ajuster à la main
adjust-help = Pour un effet de carte inconnu de l'appli. Le motif apparaît dans le journal.
adjust-by = Quantité
adjust-reason = Motif (facultatif)
adjust-apply = Ajuster
adjusted-vp = PV
adjusted-strength = force à { $side }

depths-help = Une place qui revient au papier garde le contenu de son carnet.
holdings-title = { $name } : qu'y a-t-il sur ses fiches ?
holdings-stock = Encerclé et non dépensé
holdings-tracks = Icônes barrées du tableau, conseillers et population revendiqués, bonus de force, marchandises et votes déjà dépensés
holdings-sheets = PV encerclés (hors Mecatol Rex, objectifs, population et tableau), dés Point Fort et technologies
holdings-unspent = En réserve : { $asset }
holdings-spent = Dépenses : { $asset }
holdings-filled = Cases remplies : { $track }
holdings-vp = PV sur { $sheet }
holdings-take = Passer au carnet
entry-by-hand = { $by } { $what }
entry-filled = { $track } : { $spaces }
entry-mecatol-slot = Emplacement { $slot } de Mecatol Rex
prompt-population = Encerclez la case de population suivante.
prompt-chart-any-vp = Encerclez les PV juste après, s'il y en a.
prompt-income-unknown = Le revenu du tableau est encore inconnu : répondez d'abord à la question.
pad-how = Touchez ce que vous encerclez. Les deux dernières lignes sont votre réserve : touchez pour dépenser.
sheets-not-public = Les fiches des autres se consultent quand tous les feutres sont posés.
strip-score = { $name } : { $points } PV
strip-how = Touchez chaque avantage que { $name } encercle. Pour quelqu'un d'autre, touchez son nom ci-dessous.
prompt-none-yet = Si une saisie demande de cocher autre chose sur papier, ce sera indiqué ici.
correct-not-spent = Cet avantage ne se dépense pas. Choisissez Revendiqué.
entry-row = Rangée { $asset } d'après une photo : { $ringed } encerclés, { $slashed } barrés
income-goods-changed = Marchandises de la production du tour { $round } : { $pays } désormais, et non { $told }.
income-votes-changed = Votes du conseil du tour { $round } : { $pays } désormais, et non { $told }.
income-check = Vérifiez que votre fiche en a { $pays } pour ce tour.
income-noted = { $name } : le revenu est corrigé sur le papier
pad-all-assets = Tous les avantages
pad-fewer = Moins
strip-remove = Retirer : { $entry }
strip-spend = Toucher pour dépenser
ballot-masked = Personne ne peut lire par-dessus votre épaule. Pointez un champ ou votre choix pour le vérifier.
ballot-chosen = C'est votre choix.
