# Model-written translation of ../en/table.ftl.

phase-preparing = Mise en place
phase-last-call = Dernier appel
phase-scoring = Décompte
phase-finished = Partie terminée
stage = Stade { $stage }
stage-round = Stade { $stage } · Round { $round }
no-faction-yet = Encore sans faction : { $names }
space-hint = Ou appuyez sur Espace.
next-first-event = Premier événement
next-event = Événement suivant
next-roll = Lancer les dés
next-rolled = Les dés sont lancés
next-fight = Livrer les guerres
next-count = Compter les votes
next-last-call = Finir la partie
next-score = Compter les points
next-finish = Sacrer le vainqueur
end-early = Finir la partie ici
log = Journal
log-hint = Ouvrir tout le journal

## Before the first card

prepare-title = À installer
prepare-sheets = Donnez à chacun une fiche de chacun des quatre types ({ $side } visible).
prepare-setup-text = Choisissez les factions. Résolvez maintenant leur éventuel texte « Mise en place ».
prepare-objectives = Révélez un objectif par fiche, du côté à deux valeurs.
prepare-agendas = Posez face cachée un projet de chacun des stades II, III et IV.
prepare-agendas-solo = Mélangez les projets en un paquet par stade.
prepare-relics = Mélangez les reliques.
prepare-events = Empilez les événements en partant du stade V. Alternez les dos, un bleu au bas de chaque stade.
prepare-events-short = Empilez les événements en partant du stade V, sans Empire Ascendant et avec une carte noire du stade V en moins. Alternez les dos, un bleu en bas.
prepare-speaker = { $name } est l'Orateur.
factions = Factions
factions-dealt-help = Chaque joueur choisit une des factions qu'il a reçues.
factions-held-help = Chacun en reçoit trois et en garde une. L'indiquer ici est facultatif.
faction-name = Indiquer la faction
faction-change = Changer
faction-of = { $name } : faction
neighbors-roll = Qui est à gauche de qui ? Un dé noir, lancé par l'Orateur, en décide.
neighbors-are = { $right } a { $left } à sa gauche. L'IA occupe le côté libre de chacun.

## Events

flip-event = Carte révélée : { $event }
another-card = Autre carte
another-card-help = Toute carte peut être jouée d'ici, si le paquet a été mal empilé. Les cartes estompées ont déjà été jouées.
still-to-come = { $count ->
    [0] La dernière carte du stade { $stage }
   *[other] Encore possible au stade { $stage }
}
markers = Feutres posés (facultatif)
marker-down = { $name } : feutre posé
still-marking = { $count ->
    [0] Tous les feutres sont posés.
    [one] Marque encore : { $names }
   *[other] Marquent encore : { $names }
}

step-card = Ressources : carte
step-roll = Lancer
step-dice = Ressources : dés
amount = { $count } { $resource }
strategy-card = Dépensez { $resources }
strategy-card-help = Choisissez d'abord votre fiche active. Elle le reste tout le round.
strategy-dice-unknown = Dépensez les dés noirs
strategy-dice-help = Ajoutez chaque dé Point Fort débloqué sur votre fiche active.
black-dice = Dés noirs, pour tous
focus-dice = Dés Point Fort, si débloqués
black-dice-needed = Dés noirs : touchez les trois
black-dice-optional = Dés noirs (facultatif)
focus-dice-optional = Dés Point Fort (facultatif)
focus-dice-needed = Dés Point Fort : touchez les 3
black-die = Dé noir : { $face }
focus-die = Dé Point Fort : { $face }
rolled-face = Résultat : { $face }

production-title = Revendiquez vos marchandises
production-help = Sur Industrie, encerclez une marchandise par icône « +1 marchandise » débloquée dans le tableau.
pause-title = Rien ne se passe
pause-help = Le trône reste vacant. La partie continue.

war-title = Avancez la ligne de déploiement
war-help = Comptez les nœuds marqués de chaque section juste en dessous, plus les bonus.
war-last-help = La dernière guerre. Comptez chaque section juste sous la ligne, plus les bonus.
war-column = Force à { $side }
strength-of = { $name } : force à { $side }
versus = vs
war-against = { $side } : { $name }
war-win = Victoire
war-tie = Égalité
war-loss = Défaite
war-win-mark = Encerclez le gain au-dessus
war-tie-mark = Barrez les deux avantages
war-loss-mark = Encerclez le malus sous la case
war-marked = Noté pour vous
war-ai-strength = Force { $strength }

agenda = Projet
agenda-which = Révélez le projet. Lequel est-ce ?
agenda-on-table = La carte sur la table.
agenda-solo-help = Piochez un projet du stade { $stage }. Son issue Approuvé est la première. Si elle a une étoile, piochez jusqu'à un Approuvé qui n'en a pas ; sinon, jusqu'à un qui en a. L'issue Rejeté de cette carte est la seconde.
council-title = Revendiquez vos votes, puis votez
council-help = Encerclez un vote par « +1 vote » débloqué. Votez en secret ; annoncez dans cet ordre.
council-solo-help = Encerclez un vote par « +1 vote » débloqué. Dépassez l'IA pour l'issue étoilée. Son dé ajoute de 0 à 2.
votes-of = { $name } : votes
abstain = Abstention
council-tied = Égalité des votes
council-tied-help = Lancez un dé noir et touchez sa face. Matériaux approuve le projet ; les autres faces le rejettent.
council-ai-die = Lancez pour l'IA
council-ai-die-help = Lancez un dé noir et touchez sa face. Matériaux n'ajoute aucun vote, Influence un, Recherche deux.
council-outcome = Résolvez « { $outcome } »
council-spend = Barrez les votes émis, sauf les gratuits
council-spent = Les votes émis sont barrés pour vous
council-cast = { $name } : { $votes } pour { $side }
most-votes = { $count ->
    [one] { $names } a émis le plus de votes.
   *[other] À égalité en tête des votes : { $names }. Départagez aux dés si l'issue laisse un choix à ce joueur.
}
roll-off = Départager
roll-off-help = Chacun lance un dé noir, jusqu'à ce qu'un seul montre Influence. Touchez le nom du gagnant.
council-ai-casts = L'IA émet { $votes ->
    [one] { $votes } vote
   *[other] { $votes } votes
}
council-ai-sum = { $track } par sa piste, et { $bonus } par le dé.
council-positive = Résolvez l'issue étoilée.
council-negative = Résolvez l'issue sans étoile.
council-cross-out = Barrez { $votes ->
    [one] { $votes } vote
   *[other] { $votes } votes
}.

## The AI

ai-on-screen = Pistes à l'écran
ai-enter-tracks = Saisir ses pistes, une fois
ai-on-paper = Pistes sur papier
ai-to-paper = Suivre désormais l'IA sur papier
ai-on-screen-help = L'appli marque les pistes d'après les dés, et revendique les buts de l'IA.
ai-on-paper-help = Retournez la fiche Mecatol Rex côté IA. { $difficulty ->
   *[0] En Facile, rien n'est encore barré.
    [1] Barrez la première icône de chaque piste But, et la première des stades II et III sur la piste de force.
    [2] Barrez les deux premières icônes de chaque piste But, et la première des stades II et III sur les pistes de force et de votes.
}
ai-paper-dice = À chaque dé Point Fort, barrez l'icône suivante sur la piste de l'IA pour cette face. Si elle atteint un but, touchez-le.
ai-paper-war = La force de l'IA se lit au-dessus de la dernière icône barrée de ce stade (sinon 0). Rayez ensuite le reste de la section.
ai-paper-council = Les votes de l'IA se lisent au-dessus de la dernière icône barrée de ce stade (sinon 0). Rayez le reste de la section.
ai-strength = Force de l'IA
ai-votes = Votes de l'IA (piste)
ai-track-strength = Force
ai-track-votes = Votes
ai-track-goal = { $crossed } sur { $icons }
ai-form-values-help = Pour chaque stade, saisissez les nombres au-dessus de ses icônes, depuis la gauche. Touchez le dé si la piste montre une autre face.
ai-form-goals-help = Pour chaque piste But : son nombre d'icônes, combien sont à gauche de chacun de ses buts, et le résultat au bout.
ai-form-icons = Icônes
ai-form-overflow = Résultat au bout
ai-form-no-overflow = Touchez le résultat au bout de la piste { $face }.
ai-form-bad-section = { $row } : saisissez ses nombres.
ai-form-save = Garder les pistes

## Goals and relics

goals = Mecatol Rex et objectifs
goal-hint = Touchez pour le déclarer au nom d'un joueur
goal-not-yet = Il pourra être déclaré une fois le premier événement révélé.
goal-who = Qui le déclare maintenant, au { $moment } ?
goal-declare = { $name } : { $goal }
goal-withdraw = { $name } : retirer sa déclaration
goal-earlier = { $name } l'a annoncé plus tôt
goal-later = { $name } l'a annoncé plus tard
objective-needs = Avoir { $condition }.
objective-open = Pas encore atteint
objective-flipped = Accompli par
reward-ai = Aucun point
reward-mecatol = Notez { $vp } PV. Votes à encercler : { $votes }.
reward-objective = Notez { $vp } PV{ $place ->
    [1] , et retournez la carte.
   *[other] , la petite valeur.
}
last-call-title = Encore un but à déclarer ?
last-call-help = Touchez-le. Il compte à partir de maintenant, sauf si vous le replacez au moment de son annonce.

relics = Reliques
relics-left = Reliques : { $count } dans le paquet
relics-help = Une relique piochée s'affiche aussitôt : seul ce joueur doit regarder.
relics-of = { $name } : reliques
relics-look = Voir sa main ({ $count })
relics-none = Aucune relique.
relics-hide = Cacher
relic-draw = Piocher
relic-draw-for = Piocher une relique pour { $name }
relic-play = Jouer
relic-play-card = Jouer { $card }
relic-write = Notez { $vp } PV à côté du système.

questions-open = { $count ->
    [one] { $count } question
   *[other] { $count } questions
}
questions-title = Qu'est-il imprimé ici ?
answer = Répondre { $answer }
answer-keep = Garder

## Scoring

blank-votes = Personne n'a voté. Compter maintenant donne une égalité.
column-sheet = Fiche
column-objective = Objectif
column-goods = March.
column-total = Total
winners = { $count ->
    [0] L'IA garde le trône
    [one] { $names } monte sur le trône
   *[other] { $names } se partagent le trône
}
result-clear = Avec { $total } PV.
result-by-votes = À égalité avec { $total } PV, et en tête aux votes restants avec { $votes }.
result-shared = À égalité avec { $total } PV, ainsi qu'aux votes restants.
result-short = { $total } PV, alors qu'il en faut { $needed } pour gagner en { $difficulty }.
rank-table = Classement en { $difficulty }
rank-win = { $from } PV ou plus : victoire
rank-loss = { $from } PV ou plus : défaite
nodes-of = { $name } : nœuds à { $side }
war-nodes-help = Pour un carnet, ne saisissez que les nœuds : il ajoute ses bonus.
war-win-mark-known = Encerclez « { $asset } » au-dessus de la case
war-loss-mark-known = Encerclez « { $vp } PV » sous la case
reward-unknown = Prenez ce qui y est imprimé.
relic-write-its = Notez ses PV à côté du système.
display = Affichage de table, pour une télé
display-help = Double-cliquez ou appuyez sur F11 pour le plein écran.
goal-by-hand = { $what }, à la main
goal-by-hand-help = Seulement pour une carte que l'appli ne connaît pas. Un but que les fiches remplissent se déclare tout seul.
reward-booked = { $vp } PV{ $votes ->
    [0] {""}
    [one] {" "}et 1 vote
    *[other] {" "}et { $votes } votes
    }
council-if = { $wins ->
    [1] Si vous battez l'IA
    *[0] Sinon
    } : { $effect }
council-won = { $name } remporte le conseil, { $votes } à { $against }.
council-lost = L'IA remporte le conseil, { $votes } à { $against }.{ $tied ->
    [1] {" "}L'égalité lui profite.
    *[0] {""}
    }
all-on-screen = L'appli le note sur chaque fiche.
column-votes = Votes
absent = A quitté la table
absent-mark = A quitté la table
absent-back = De retour à la table
absent-help = Un joueur parti garde sa place, avec une force de 0 et aucun vote.
absent-numbers = A quitté la table : force 0, aucun vote.
ai-form-goal-tracks = Pistes de buts
feat-mecatol = { $name } atteint Mecatol Rex !
feat-objective = { $name } accomplit { $goal } avant tout le monde !
feat-war = Victoire pour { $names } !
result-skip = Passer au résultat
result-counting = Les scores, fiche par fiche
result-tie = { $names } sont à égalité à { $total }. Leurs votes non dépensés : { $votes }.
result-best = Record personnel pour { $name }, dont le meilleur score était { $before }.
par = Par
par-is = Par { $par }
result-your-best = Votre ancien record
result-par = { $way ->
    [0] À { $gap } PV du par
    [1] À égalité avec le par
   *[2] { $gap } PV au-dessus du par
} : le meilleur score du robot sur cette donne est { $par }.
ballot-untouched = Choisissez de voter pour, contre ou de vous abstenir.
blank-votes-of = Aucun vote n’est saisi pour { $names }. Compter maintenant vaut abstention de leur part.
result-stopped = La partie s'est terminée plus tôt
result-short-game = { $total } points de victoire. Une partie entière en { $difficulty } se gagne avec { $needed }.
ballot-free-of = Votes gratuits parmi ceux de { $name }
relic-is-played = Jouée
council-by-the-die = Le dé départage : { $outcome }
refusal-stays-filled = Un ajustement ne peut pas vider une case d’une piste. Retirez plutôt l’entrée qui l’a remplie.
