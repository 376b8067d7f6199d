# Model-written translation of ../en/guide.ftl.

guide = Guide
guide-title = Première partie guidée
guide-help = Quatre rounds présentent chacun une fiche, et les autres règles arrivent au bon moment. Il n'y a pas d'objectifs, et vous pouvez arrêter après le stade III.
guide-count = { $nth } sur { $count }
guide-next = Suivant
guide-back = Retour
guide-done = Compris
guide-stop = Arrêter et compter
guide-go-on = Continuer
guide-finish-setup = Distribuer les factions
guide-prepare-sheet = { $players ->
        [one] Prenez une fiche Navigation, sur sa face B, et un feutre.
       *[other] Donnez à chacun une fiche Navigation, sur sa face B, et un feutre.
    } Les autres fiches viendront plus tard.
guide-prepare-screen = Les fiches se marquent à l'écran ou sur téléphone. Il n'y a rien à installer.
guide-prepare-events = Empilez ces événements, de haut en bas : { $events }.
guide-prepare-rest = Empilez les autres événements en partant du stade V, dos alternés, avec une carte bleue du stade II au sommet.
guide-prepare-factions = { $players ->
        [one] Prenez une de ces factions
       *[other] Donnez à chaque joueur une de ces factions
    } : { $factions }.
guide-prepare-dotted = Résolvez tous les avantages en pointillé déjà encerclés.
guide-this-sheet = Ce round se joue sur la fiche { $sheet }.
guide-black-only = Les dés de couleur ne comptent pas encore.
log-settled = Le reste du jeu est mis en place.
refusal-no-objectives = La partie guidée n'a pas d'objectifs.

lesson-welcome =
    Bâtissez un empire
    { $players ->
        [one] Vous marquez quatre fiches, et encerclez le plus possible de points de victoire (PV). Il en faut 40 pour battre l'IA.
       *[other] Chacun marque quatre fiches, en même temps que les autres. Qui encercle le plus de points de victoire (PV) gagne.
    }
    Vous découvrirez une fiche à chacun des quatre premiers rounds. Aucun de ces choix ne peut gâcher votre partie.
lesson-resources =
    Trois ressources
    Matériaux, Influence et Recherche. { $players ->
        [one] Elles viennent des cartes et des dés.
       *[other] Elles viennent des cartes et des dés, et tout le monde reçoit les mêmes.
    }
    Chacune se dépense aussitôt pour faire une marque.
lesson-on-screen =
    Marquer à l'écran
    { $players ->
        [one] Vos fiches s'ouvrent avec la première carte.
       *[other] Ouvrez vos fiches avec votre numéro, en haut, ou sur votre téléphone.
    } Ce que vous pouvez marquer brille : touchez-le.
    Annuler répare une erreur.
lesson-round =
    Un round, trois étapes
    Dépensez les ressources de la carte. On lance les dés. Dépensez les dés noirs.
    Tout va sur une seule fiche, votre fiche active. Pour ce round, c'est Navigation.
lesson-claim-system =
    L'Influence revendique un système
    Les systèmes des lignes orange sont déjà explorés. Dépensez une Influence pour en encercler un : son avantage est à vous.
    Revendiquez une planète dès maintenant : elle servira au prochain round.
lesson-dice =
    Dépensez les dés noirs
    { $players ->
        [one] Vous profitez des trois, quel que soit leur résultat.
       *[other] Chacun profite des trois, quel que soit leur résultat.
    } Laissez les dés de couleur de côté pour l'instant.
    { $players ->
        [one] Quand vous avez fini, passez à l'événement suivant.
       *[other] Quand vous avez fini, posez votre feutre.
    }
lesson-explore =
    Matériaux ou Recherche : explorer
    Repassez une route en pointillé, d'un système exploré au suivant. Celui-ci peut alors être revendiqué.
    Les trous de ver sont fermés pour l'instant.
lesson-unlock-planet =
    Expansion : débloquez une planète
    Pour ce round, votre fiche active est Expansion.
    Barrez un avantage Planète sur Navigation pour débloquer ici la planète de votre choix.
lesson-develop =
    Remplissez une ligne ou une colonne
    Chaque ressource barre une icône identique sur une planète débloquée. Une ligne ou colonne pleine donne l'avantage au bout.
    Les docks spatiaux fonctionnent de même, sans déblocage.
lesson-technology =
    La Recherche débloque les technologies
    Chaque fiche en a deux. Barrez toutes les icônes Recherche de l'une d'elles, et sa capacité est à vous. Le Propulseur Gravitationnel, sur Navigation, ouvre les trous de ver.
    Un avantage Spécialité en paie une d'un coup : pensez à en récolter.
lesson-scrap =
    Industrie : les Matériaux détruisent
    Pour ce round, votre fiche active est Industrie.
    Barrez une case voisine d'une case marquée. Vous perdez son avantage, mais vous allez plus loin.
lesson-claim-space =
    Influence ou Recherche : revendiquer
    Encerclez une case voisine d'une case détruite : les ronds vont à côté des croix.
    Le tableau sous la grille peut attendre.
lesson-build =
    Affrontement : construisez une unité
    Pour ce round, votre fiche active est Affrontement.
    Barrez tout le coût d'une unité pour la construire. L'infanterie coûte une ressource au choix.
lesson-deploy =
    Dessinez-la sur la grille
    Partez de la ligne orange ou d'une autre unité. Tournez la forme à votre gré, et évitez les anomalies.
    Couvrez un avantage pour le revendiquer.
lesson-strength =
    Gardez vos deux flancs
    Chaque nœud couvert vaut 1 de force. { $players ->
        [one] L'IA attaque séparément la moitié gauche et la moitié droite.
       *[other] La moitié gauche fait face à votre voisin de gauche, l'autre à celui de droite.
    }
    Une guerre approche.
lesson-dashed =
    Les avantages en tirets se gardent
    Planètes, spécialités, Points Forts, marchandises et votes attendent que vous les dépensiez.
    Ils se dépensent depuis toute fiche, comme votre première planète.
lesson-dotted =
    Les avantages en pointillé agissent aussitôt
    Sur papier, résolvez ceux déjà encerclés. Commodités et conseillers remplissent le tableau Industrie, et la population sa piste sur Expansion. Une flèche rouge ajoute 1 de force de ce côté.
    Sur un carnet ou à l'écran, l'appli les a déjà comptés.
lesson-factions =
    Votre faction
    Sa première capacité vous est acquise. La seconde agit à chaque avantage Faction revendiqué : résolvez-la maintenant pour ceux que vous avez.
lesson-focus =
    Les dés de couleur
    Dépensez un avantage Point Fort pour débloquer son dé sur votre fiche active. Vous profiterez de ce dé chaque fois qu'elle sera active.
lesson-mecatol =
    La course à Mecatol Rex
    Les tours représentent Mecatol Rex, tout au loin sur Navigation. Plus tôt vous le revendiquez, plus il rapporte de PV et de votes. Sur papier, touchez alors son panneau ici.
    Un sablier est une relique : une carte secrète, qui vaut aussi des PV.
lesson-ai =
    L'IA entre en jeu
    Désormais, les dés de couleur font aussi avancer l'IA sur ses pistes. Elles fixent sa force et ses votes, et l'IA peut atteindre Mecatol Rex avant vous.
lesson-choose =
    À vous de choisir
    Rendez active une de vos quatre fiches, pour tout le round. Deux ou trois fiches solides peuvent suffire à gagner.
    F1 donne toutes les règles.
lesson-war =
    Guerre
    Votre ligne de déploiement monte. De chaque côté, votre force est le nombre de nœuds couverts juste en dessous.
    { $players ->
        [one] Dépassez l'IA pour gagner une récompense. Faites moins qu'elle,
       *[other] Dépassez un voisin pour gagner une récompense. Faites moins que lui,
    } et vous perdez des PV.
lesson-production =
    Production
    Chaque colonne complète de votre tableau Industrie rapporte des marchandises.
    Une marchandise vaut une ressource au choix plus tard, ou un demi-PV à la fin.
lesson-council =
    Conseil
    Vous recevez un vote, plus un par conseiller. Misez-en en secret sur Approuvé ou Rejeté, ou gardez-les pour un autre conseil.
    Le camp qui a le plus de votes décide pour tous.
lesson-council-ai =
    Conseil
    Vous recevez un vote, plus un par conseiller. Émettez-en plus que l'IA pour obtenir la bonne issue, ou gardez-les et subissez la mauvaise.
lesson-stop =
    Vous avez vu toutes les règles
    Le stade III est fini. Comptez les points, ou jouez les deux derniers stades : encore une dizaine de rounds.
lesson-scoring =
    Comptez vos points
    Les PV encerclés des quatre fiches comptent. Chaque paire de marchandises restantes en ajoute 1.
    { $players ->
        [one] Avec 40 ou plus, vous avez battu l'IA.
       *[other] Le meilleur total l'emporte, et les votes restants départagent les égalités.
    }
learn-question = Le jeu imprimé est-il sur la table ?
learn-printed = Oui
learn-printed-help = Vous marquez ses fiches, et l'appli vous dit quoi faire.
learn-screen = Non
learn-screen-help = Vous marquez à l'écran les fiches de l'appli. Il ne faut rien d'autre.
learn-together = Apprendre à plusieurs
