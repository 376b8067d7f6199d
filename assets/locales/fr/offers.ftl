# Ce que proposent la fenêtre et les téléphones : annuler, pertes et formulaires.

undo-step = Annuler la dernière étape
loss-title = Avant de continuer
loss-go-on = Continuer quand même
loss-go-back = Revenir
loss-entries = { $name } : { $count ->
    [one] 1 saisie faite depuis est annulée
   *[other] { $count } saisies faites depuis sont annulées
  } aussi.
undo-too-late = Il est trop tard pour annuler ceci : « { $what } » { $way }
dice-all-three = Touchez les trois dés d'une même sorte, ou aucun.
dice-send = Saisir ces dés
loss-of = { $name } : { $what }
loss-unsent = des nombres saisis, mais pas envoyés.
loss-ballot = aucun vote envoyé, ce qui vaut abstention.
loss-effect = un effet non résolu. { $effect }
loss-resources = { $count ->
    [one] 1 ressource non dépensée.
   *[other] { $count } ressources non dépensées.
}
late-goal = { $goal } : votre déclaration est arrivée après l'étape, et prend donc la place { $late } au lieu de { $meant }. La personne qui mène la partie peut la ramener à : { $moment }.
war-both-sides = Saisissez un nombre de chaque côté, même si c'est 0.
ballot-how-many = Saisissez votre nombre de votes, ou abstenez-vous.
rename = Renommer
depth-drop = Passer en mode { $depth }
correct-unchanged = Rien n'a encore changé.
ai-form-track-face = { $track } : face du dé
ai-form-goal-track = Piste But { $number }
ti-vote = Vote
ti-more-votes = Voix des cartes
ti-which-outcome = Choisissez pour quoi vous votez.
correct-which = Choisissez l'avantage.
players = Joueurs et carnets
mend-value = Corriger une valeur imprimée
loss-nothing-yet = Rien n'a encore changé.
loss-strength = une force de { $strength } dépasse de loin toutes les autres. Est-ce exact ?
undo-needs-steps = Il faudrait « Annuler la dernière étape » { $count } fois, sur l'ordinateur ou le téléphone qui mène la partie.
undo-needs-other = Il faut d'abord annuler ceci, sur l'écran où cela a été saisi : { $what }
undo-mend-entry = Corrigez ou rayez la saisie, dans { $place }.
undo-mend-goal = Ouvrez ce but pour le retirer ou le déclarer.
undo-mend-under = Modifiez-le dans { $tab }.
loss-away = son téléphone est en veille ou injoignable, et a peut-être des saisies qui ne sont pas arrivées.
loss-held = son téléphone a des saisies qui ne sont pas encore comptées. Elles arrivent dès son réveil.
loss-no-sheet = son carnet n'a choisi aucune fiche dans cette manche.
loss-votes = { $votes } votes de sa réserve, mais son carnet en a { $held }.
ti-too-many-votes = Vos planètes prêtes ne donnent que { $votes }. Indiquez les autres sous « Voix des cartes ».
loss-overwrites = { $what } : la valeur connue est { $old }. Ceci la remplacerait par { $new }.
