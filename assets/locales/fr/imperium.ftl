# Model-written translation of ../en/imperium.ftl.

ti = Twilight Imperium
ti-setup-expansion = Extension
ti-base-game = Jeu de base
ti-setup-target = Points pour gagner
ti-setup-objectives = Objectifs
ti-setup-objectives-help = Avec son propre paquet, l'appli indique les cartes à sortir de la boîte.
speaker = Orateur
ti-speaker-random = Au hasard
ti-speaker-starred = La place étoilée
ti-faction = Faction
ti-deal-any = Tirer les factions
ti-deal-first-game = Tirer des factions d'initiation
ti-search = Tapez pour chercher

ti-phase = { $phase ->
   *[0] Mise en place
    [1] Phase de stratégie
    [2] Phase d'action
    [3] Phase de statut
    [4] Phase de statut
    [5] Phase de projet
    [6] Partie terminée
}
ti-position = Round { $round } · { $phase }

ti-checklist =
    Prenez la fiche, les pions, les technologies et les cartes de planète natale de votre faction, ainsi que les figurines et les billets à ordre de votre couleur.
    Construisez la galaxie, et posez le pion Gardiens sur Mecatol Rex.
    Mélangez les cartes Action, les projets et les trois paquets d'objectifs. Installez la réserve et les huit cartes Stratégie.
    Placez vos unités et technologies de départ. Mettez 3 pions Commandement en tactique, 3 en flotte et 2 en stratégie.
ti-checklist-deck = Chacun prend un objectif secret. Posez face cachée cinq objectifs de stade I et cinq de stade II. Les deux premiers sont révélés au début de la partie.
ti-checklist-app = Chacun prend un objectif secret. L'application nomme chaque objectif public quand il est révélé.
ti-checklist-prophecy =
    Prenez aussi vos trois dirigeants, votre carte Méca et vos mécas, une fiche Dirigeants et les éventuels autres pions de votre faction.
    Utilisez les cartes Stratégie révisées. Posez le nexus de trous de ver du côté où seul le trou de ver gamma est visible.
    Posez un pion Frontière dans chaque système sans planète, hors systèmes natals. Mélangez les reliques et les quatre paquets d'exploration.
ti-checklist-removed = Retirez ces projets du paquet du jeu de base : { $agendas }.

ti-next-start = Lancer le round 1
ti-next-pick = Touchez une carte
ti-next-reveal = Révéler un objectif
ti-next-end = Finir la partie
ti-next-agenda-phase = Passer aux projets
ti-next-round = Round suivant
ti-next-skip = Continuer sans voter
ti-next-abstain = { $name } s'abstient
ti-next-resolve = Résoudre le vote
ti-next-second = Second projet

ti-picks = { $name } choisit
ti-then = Puis { $name }
ti-goods = { $count ->
    [one] { $count } marchandise
   *[other] { $count } marchandises
}
ti-your-turn = À vous
ti-turn-of = { $name } joue
ti-tactical = Action tactique
ti-component = Action d'élément
ti-pass = Passer
ti-passed = A passé
ti-play = Jouer { $card }
ti-tactical-steps = Activer un système · Mouvement, puis canon spatial · Combat spatial · Invasion · Production
ti-follows = { $name } a joué { $card }. Qui suit ?
ti-follow = Suivre { $card }
ti-follower = { $name } suit
ti-new-speaker = Choisir un nouvel Orateur
ti-imperial-point = Un point pour Mecatol Rex
ti-zero = Initiative 0
ti-pause = Arrêter le chrono
ti-resume = Relancer le chrono
ti-paused = En pause

ti-scoring-title = 1. Marquez les objectifs
ti-scoring-help = Un public et un secret chacun. Un objectif public exige toutes les planètes de votre système natal.
ti-upkeep-title = La suite de la phase de statut
ti-upkeep =
    2. Révélez l'objectif public suivant.
    3. Chaque joueur pioche une carte Action.
    4. Retirez vos pions Commandement du plateau.
    5. Gagnez deux pions Commandement, puis réorganisez vos réserves.
    6. Redressez toutes vos cartes épuisées.
    7. Réparez vos unités endommagées.
    8. Rendez les cartes Stratégie.
ti-objectives = Objectifs
ti-objective-unnamed = { $points ->
    [1] Stade I, carte { $number }
   *[other] Stade II, carte { $number }
}
ti-name-objective = Indiquer la carte
ti-reveal-extra = { $points ->
    [1] Révéler un objectif de stade I en plus
   *[other] Révéler un objectif de stade II en plus
}
ti-secret = Secret
ti-secret-of = { $name } : un objectif secret
ti-timing = { $timing ->
   *[0] Phase de statut
    [1] Phase d'action
    [2] Phase de projet
}

ti-agenda-title = { $nth ->
    [1] Premier projet
   *[other] Second projet
}
ti-agenda-help = L'Orateur le pioche et le lit à voix haute. Indiquez-le ici pour compter les votes.
ti-name-agenda = Indiquer le projet
ti-other-agenda = Autre projet
ti-law = Loi
ti-directive = Directive
ti-election = { $election ->
   *[0] Pour ou contre
    [1] Élire un joueur
    [2] Élire une planète
    [3] Élire une planète non natale autre que Mecatol Rex
    [4] Élire une loi
    [5] Élire un objectif secret validé
    [6] Élire une carte Stratégie
    [7] Voter selon le projet caché
}
ti-election-trait = Élire une planète { $kind }
ti-for = Pour
ti-against = Contre
ti-votes-now = { $name } vote
ti-other-choice = Choisir
ti-tie = Égalité. { $name } tranche, en tant qu'Orateur.
ti-decide = Trancher : { $choice }
ti-outcome = Issue : { $choice }
ti-now-law = Cette loi est désormais en vigueur.
ti-laws = Lois en vigueur ({ $count })
ti-no-laws = Aucune loi en vigueur.
ti-repeal = Abroger

ti-points = Points
ti-source = { $kind ->
   *[0] Objectif public
    [1] Objectif secret
    [2] Gardiens
    [3] Imperial
    [4] Projet
    [5] Relique
    [6] Billet à ordre
    [7] Autre
}
ti-gain = Gagner un point
ti-lose = Perdre
ti-move = Céder
ti-move-to = Le céder à
ti-no-points = Aucun point pour l'instant.
ti-result = Avec { $total } sur { $target } points, au round { $round }.
ti-by-source = Points par source
ti-time = Minutes passées à jouer ses tours

ti-planets = Planètes
ti-planets-help = Facultatif. Listez vos planètes pour avoir le total de leurs ressources et de leurs votes. Touchez-en une pour l'épuiser ou la redresser.
ti-add-planet = Ajouter une planète
ti-planet-totals = Disponible : ressources { $resources } sur { $allResources }, influence { $influence } sur { $allInfluence }
ti-planet-details = Détails sur { $planet }
ti-exhausted = épuisée
ti-explore = { $planet } n'était à personne : piochez dans le paquet d'exploration « planète { $kind } ».
ti-trait = { $kind ->
   *[0] culturelle
    [1] dangereuse
    [2] industrielle
}
ti-attached-resources = Autres ressources
ti-attached-influence = Autre influence
ti-legendary = Capacité légendaire
ti-remove = Retirer
ti-purge = Purger
ti-counters = Compteurs
ti-counters-help = Facultatif. Dès qu'un compteur change, les tours, les cartes Stratégie, les achats et les projets les tiennent à jour.
ti-counter = { $counter ->
   *[0] Réserve tactique
    [1] Réserve de flotte
    [2] Réserve de stratégie
    [3] Marchandises
    [4] Commodités
}
ti-fragments = Fragments : relique { $kind }
ti-forge = Purger 3 : une relique
ti-leaders = Dirigeants et reliques
ti-leader = { $leader ->
   *[0] Agent
    [1] Commandant
    [2] Héros
}
ti-standing = { $standing ->
   *[0] Bloqué
    [1] Prêt
    [2] Épuisé
    [3] Purgé
}
ti-gain-relic = Gagner une relique
ti-captives = Unités capturées
ti-capture = Capturer une unité
ti-release = Rendre
ti-nexus = Le nexus de trous de ver est actif
ti-unit = { $unit ->
   *[0] Chasseur
    [1] Destroyer
    [2] Croiseur
    [3] Transporteur
    [4] Cuirassé
    [5] Vaisseau amiral
    [6] Soleil de guerre
    [7] Infanterie
    [8] Méca
    [9] SDP
}
ti-make-speaker = Nommer Orateur
ti-give-turn = Donner le tour
ti-give-card = Donner une carte
ti-override = Ignorer les règles
ti-overriding = Les règles ne sont pas vérifiées. Touchez pour les rétablir.

ti-tab-turn = Tour
ti-tab-own = À moi
ti-secrets-held = Vos objectifs secrets. Personne d'autre ne les voit.
ti-score = Valider

ti-log-began = { $phase } : début.
ti-log-picked = { $name } choisit { $card }.
ti-log-acted = { $name } : { $action }.
ti-log-speaker = { $name } est l'Orateur.
ti-log-zero = Initiative 0 : { $name }.
ti-log-revealed = Objectif révélé : { $objective }.
ti-log-scored = { $name } : { $points } pour { $source }.
ti-log-agenda = À l'ordre du jour : { $agenda }.
ti-log-voted = { $name } : { $votes } sur « { $choice } ».
ti-log-repealed = Loi abrogée : { $law }.
ti-log-tracked = { $name } : { $what }.
ti-log-step = La partie avance.

ti-refusal-seat-count = Il faut de 3 à 6 joueurs, ou jusqu'à 8 avec Prophecy of Kings.
ti-refusal-unknown = Cette place, carte ou entrée n'existe pas dans cette partie.
ti-refusal-too-long = Cela dépasse { $max } caractères.
ti-refusal-not-in-game = { $name } n'est pas disponible dans cette partie.
ti-refusal-taken = { $name } n'est plus libre.
ti-refusal-prophecy = Il faut Prophecy of Kings pour cela.
ti-refusal-turn = La table attend { $name }.
ti-refusal-card = Cette carte Stratégie n'est pas la sienne, ou a déjà été jouée.
ti-refusal-unused = On ne passe pas avant d'avoir joué toutes ses cartes Stratégie.
ti-refusal-own-secondary = On ne suit pas sa propre carte.
ti-refusal-scored = Cet objectif a déjà été validé.
ti-refusal-one-of-each = En phase de statut, chacun valide au plus un objectif public et un objectif secret.
ti-refusal-phase = Cet objectif se valide dans une autre phase.
ti-refusal-secrets = Un joueur garde au plus trois objectifs secrets, marqués ou non. Rendez-en un d'abord.
ti-refusal-custodians = Les Gardiens sont déjà partis.
ti-refusal-not-held = Ce joueur ne l'a pas.
ti-refusal-amount = Cette quantité est impossible.
ti-refusal-outcome = Cette issue ne peut pas être choisie maintenant.
ti-refusal-tie = L'Orateur tranche entre les issues à égalité.
ti-refusal-exhausted = La carte { $name } est épuisée.
ti-refusal-leader = Un dirigeant doit être débloqué avant d'être purgé, et une fois purgé, il est hors jeu.
ti-refusal-fragments = Une relique demande trois fragments du même type.

cli-game = Le jeu auquel jouent les robots
cli-prophecy = Avec Prophecy of Kings
cli-other-game = { $option } est une option de l'autre jeu.
cli-ti-simulated = Parties de Twilight Imperium : { $games }, joueurs : { $players }, rounds en moyenne : { $rounds }

topic-ti-round =
    Imperium : un round
    Phases de stratégie, d'action et de statut. Une fois les Gardiens partis de Mecatol Rex, une phase de projet s'y ajoute, dès ce même round.
    ? Quelles sont les phases, dans quel ordre ? Quand commence-t-on à voter ?
    Le premier joueur à atteindre 10 points, ou 14 en partie longue, gagne aussitôt.
    ? Combien de points pour gagner ?
    S'il faut révéler un objectif et qu'il n'en reste aucun, le meilleur score l'emporte. En cas d'égalité, le premier à l'initiative gagne.
    ? Quand finit la partie si personne n'y arrive ? Qui gagne avec le même score ?
topic-ti-strategy =
    Imperium : phase de stratégie
    En partant de l'Orateur, en sens horaire, chacun prend une carte Stratégie et les marchandises posées dessus. À trois ou quatre, on fait deux tours de table.
    ? Qui choisit en premier ? Combien de cartes stratégie chacun prend ?
    Chaque carte restante reçoit une marchandise.
    ? Que deviennent les cartes que personne n'a prises ?
    Votre carte la plus basse donne votre initiative. Le pion Naalu vaut 0.
    ? Qui joue en premier ? Quel est l'ordre du tour ?
topic-ti-action =
    Imperium : phase d'action
    Dans l'ordre d'initiative, faites une action par tour : tactique, stratégique ou d'élément. On continue jusqu'à ce que tous aient passé.
    ? Que puis-je faire à mon tour ?
    Pour une action stratégique, résolvez la capacité principale de votre carte. Chaque autre joueur peut ensuite utiliser sa capacité secondaire, même après avoir passé.
    ? Peut-on suivre une carte stratégie après avoir passé ?
    Vous ne pouvez pas passer tant qu'il vous reste une carte Stratégie non jouée.
    ? Quand a-t-on le droit de passer ?
topic-ti-tactical =
    Imperium : action tactique
    1. Activez un système avec un pion tactique. Il ne doit contenir aucun de vos pions Commandement.
    ? Peut-on activer deux fois le même système ?
    2. Déplacez-y des vaisseaux. Les canons spatiaux tirent ensuite.
    ? Quand un canon spatial tire-t-il ?
    3. Combat spatial : un seul barrage anti-chasseurs, puis des rounds où l'on annonce les retraites, lance les dés, attribue les touches et bat en retraite.
    ? Comment se déroule une bataille spatiale ? Quand battre en retraite ?
    4. Invasion : bombardement, débarquement, défense au canon spatial, combat terrestre et prise de contrôle.
    ? Comment envahir et prendre une planète ?
    5. Produisez dans vos docks spatiaux de ce système.
    ? Quand construit-on des vaisseaux ?
    On n'entre ni dans un champ d'astéroïdes ni dans une supernova. Une nébuleuse arrête les vaisseaux et donne +1 au défenseur. Une faille gravitationnelle ajoute 1 au mouvement, et détruit le vaisseau sur un jet de 1 à 3.
    ? Peut-on traverser une anomalie ?
topic-ti-status =
    Imperium : phase de statut
    Dans l'ordre d'initiative, validez au plus un objectif public et un secret. Pour un objectif public, vous devez contrôler toutes les planètes de votre système natal.
    ? Combien d'objectifs par round ? Peut-on marquer sans ses planètes natales ?
    Révélez un objectif : cinq de stade I, puis cinq de stade II.
    ? Quand sort un nouvel objectif ?
    Piochez une carte Action, retirez vos pions du plateau, gagnez deux pions et réorganisez vos réserves, redressez vos cartes, réparez vos unités et rendez les cartes Stratégie.
    ? Combien de pions de commandement récupère-t-on ? Quand répare-t-on ?
topic-ti-agenda =
    Imperium : phase de projet
    Le premier à débarquer sur Mecatol Rex paie six d'influence pour retirer les Gardiens, et gagne un point.
    ? Que coûte la première prise de Mecatol Rex ?
    Deux projets sont mis aux voix. En partant de la gauche de l'Orateur, épuisez des planètes pour leur influence et votez pour une seule issue, ou abstenez-vous. L'Orateur tranche les égalités.
    ? Comment vote-t-on, qui commence ? Et en cas d'égalité au vote ?
    Une loi reste en vigueur si le Pour l'emporte, ou si elle a donné lieu à une élection. Les planètes ne sont redressées qu'après le second projet.
    ? Peut-on voter avec les mêmes planètes aux deux projets ? Une loi reste-t-elle ?
topic-ti-prophecy =
    Imperium : Prophecy of Kings
    Un agent s'épuise à l'usage, et se redresse en phase de statut. Commandants et héros commencent bloqués. Un héros ne sert qu'une fois. Ce qui est purgé quitte la partie.
    ? Comment marchent les leaders ?
    En prenant une planète qui n'est à personne, piochez dans le paquet d'exploration de son trait. Les pions Frontière exigent Dark Energy Tap. Les cartes attachées suivent la planète quand elle change de mains.
    ? Quand explore-t-on une planète ?
    Trois fragments du même type se purgent contre une relique. Une planète légendaire apporte une carte de capacité, qui reste épuisée si elle est prise épuisée.
    ? Comment obtenir une relique ?
    Un vaisseau ou un méca capturé revient par un accord, par une capacité, ou quand son propriétaire fait le blocus d'un dock spatial du ravisseur. Les chasseurs et l'infanterie capturés ne sont à personne.
    ? Comment récupérer des unités capturées ?
    Le nexus ne montre que gamma jusqu'à ce qu'une unité y entre, ou que Mallice soit prise.
    ? Quand le nexus se retourne-t-il ?
topic-ti-missed =
    Imperium : oublis fréquents
    La limite est de trois objectifs secrets, validés compris. Elle est de sept pour les cartes Action.
    ? Quelle est la limite de main ? Combien de secrets peut-on avoir ?
    Vous pouvez produire dans le système actif sans rien déplacer. Les forces terrestres ne sont déposées que là.
    ? Peut-on produire sans bouger ? Déposer de l'infanterie en route ?
    La capacité de transport peut être dépassée pendant un combat. Ensuite, l'excédent est détruit.
    ? Que deviennent les chasseurs quand leur transporteur meurt ?
    Une planète accueille au plus deux SDP et un dock spatial. Un SDP amélioré peut tirer à travers un trou de ver.
    ? Combien de structures par planète ?
    Les améliorations d'unité ne remplissent aucun prérequis. Une planète gagnée arrive épuisée.
    ? Peut-on dépenser une planète tout juste prise ?
    Une transaction comprend au plus un billet à ordre de chaque côté, qui peut être un billet qu'on vous a donné.
    ? Combien de billets peut-on échanger ?
ti-hold-secret = Garder un objectif secret ici
ti-score-secret = En marquer un par son nom
ti-pool = { $pool ->
    [0] Tactique
    [1] Flotte
    *[2] Stratégie
    }
ti-colour = { $colour ->
    [0] Bleu
    [1] Rouge
    [2] Vert
    [3] Jaune
    [4] Violet
    [5] Orange
    [6] Turquoise
    *[7] Rose
    }
ti-log-eliminated = { $out ->
    [0] { $name } revient dans la partie.
    *[1] { $name } est éliminé.
    }
ti-unit-price = { $per ->
    [1] { $unit } ({ $price } l'unité)
    *[other] { $unit } ({ $price } pour { $per })
    }
ti-take-planet = Prendre une planète
ti-just-acted = { $name }, à l'instant
ti-attach = Attacher une carte
ti-pick-system = Touchez le système. Un badge montre qui y a une planète.
ti-planet-by-name = Chercher par son nom
ti-back-to-map = Retour à la carte
ti-taken-from = { $planet } est prise à { $name }.
ti-produce = Produire
ti-discount = Autres remises
ti-cost = Coût : { $cost }.
ti-over-limit = Unités : { $units }, au-delà de la limite de ce dock ({ $limit }).
ti-within-limit = Unités : { $units } sur { $limit }.
ti-limit-unknown = Unités : { $units }. Un dock en produit 2 de plus que les ressources de sa planète.
ti-dock = Le dock est sur
ti-pay-with = Payer avec { $what }
ti-too-few-goods = Les planètes et les marchandises ne couvrent pas le coût.
ti-fleet-limit = Un système accueille autant de vos vaisseaux que votre réserve de flotte a de pions, hors chasseurs.
ti-fleet-limit-of = Vaisseaux par système, hors chasseurs : { $count } au plus.
ti-played-earlier = Jouées plus tôt
ti-follows-free = { $name } gratuitement
ti-count-tokens = Compter pions et marchandises
ti-counting = Les pions de tous sont comptés. Annuler revient en arrière.
ti-new-tokens = Les nouveaux pions sont dans la réserve tactique. Déplacez-les à votre guise.
ti-shift-token = { $from } → { $to }
ti-technologies = Technologies
ti-technologies-help = Facultatif. Listez vos technologies pour voir ce que vous pouvez rechercher.
ti-research = Rechercher
ti-gain-technology = Obtenir une technologie
ti-first-technology = Choisir une technologie de départ
ti-pick-home = Choisir un système natal
ti-exhausts = Épuise { $planets }
ti-colours = Couleur
ti-eliminated = Éliminé
ti-own-faction = La nôtre : { $name }
ti-loss-award = L'issue n'a pas encore été appliquée : { $what }.
ti-loss-speaker = Politics a été jouée, et aucun nouvel Orateur n'a été choisi.
ti-withdraw = Le retirer de la table
ti-return-one = Vous en gardez { $limit } au plus. Rendez-en un.
ti-votes-available = Votes : { $votes }
ti-extra-votes = La faction en ajoute { $votes } à tout vote exprimé.
ti-no-vote = Ne vote pas
ti-riders = Prédictions
ti-riders-help = Qui prédit le résultat ne vote pas sur ce projet.
ti-predict = { $rider } : quel résultat ?
ti-predicts = { $name } prédit { $choice } ({ $rider }).
ti-predicted-right = { $name } a vu juste avec { $rider } : { $reward }.
ti-score-public = Marquer un objectif public
ti-next-crown = Couronner { $name }
ti-pending-win = { $name } a atteint le score visé. Entrez les points de ceux qui le précèdent en initiative : ils gagneraient avant.
ti-log-seated = La place { $number } est désormais { $name } ({ $faction }).
ti-log-withdrawn = Retiré de la table : { $objective }.
ti-refusal-scoring-step = Un objectif public se marque à la première étape de la phase de statut, ou une fois avec Imperial.
ti-refusal-home = Un objectif public exige toutes les planètes du système natal, et un rival en tient une.
ti-refusal-eliminated = Ce joueur a été éliminé.
ti-refusal-cannot-vote = Ce joueur ne vote pas sur ce projet.
ti-refusal-has-voted = Ce joueur a voté, et ne peut donc pas prédire.
ti-refusal-research = Cette faction gagne 3 pions de commandement au lieu de rechercher.
ti-refusal-prerequisites = Il manque des prérequis : { $needs }.
ti-refusal-own-support = Personne ne marque avec son propre Support for the Throne.
ti-gain-tokens = Pions +{ $count }
ti-holds-mecatol = { $name } contrôle Mecatol Rex.
ti-loss-eliminated = { $name } ne jouera plus, et finit à la dernière place.
ti-paid = Payé
ti-reason = Motif (facultatif)
ti-if-for = Pour : { $effect }
ti-if-against = Contre : { $effect }
ti-by-hand = L'appli n'applique pas cet effet. Modifiez planètes, compteurs et cartes à la main.
ti-apply = Appliquer l'issue
ti-loss-technology = { $name } n'a pas encore choisi de technologie de départ. C'est encore possible au round 1.
ti-loss-home = { $name } n'a pas encore choisi de système natal, et n'a donc pas de planètes.
ti-cards = Cartes
ti-use = Utiliser
ti-use-on = { $card } : sur quel rival ?
ti-with-card = Avec { $card }
ti-copy-technology = Copier une technologie
ti-exhaust-for-a-good = L'épuiser pour une marchandise
ti-tokens = Pions de commandement
ti-buy-tokens = Acheter des pions
ti-move-tokens = Déplacer des pions
ti-ready-planets = Redresser des planètes
ti-none-exhausted = Aucune de ces planètes n'est épuisée.
ti-for-free = Suit gratuitement
ti-no-token = Sans dépenser de pion.
ti-produce-at-home = Produire chez soi
ti-take-back = Reprendre : { $what }
ti-last-purchase = le dernier achat
ti-rest-untracked = Le reste est payé avec des planètes ou des marchandises non suivies ici.
ti-paid-in-full = Cela couvre le coût.
ti-from-planets = { $what } : { $count }
ti-goods-of = Marchandises, sur { $count }
ti-from-strategy = Pions de la réserve de stratégie
ti-takes-one-off = { $card } ôte 1 au coût.
ti-attach-short = Attacher
ti-nothing-explored = Aucune planète ne vient d'être explorée. Le crayon de chaque planète y attache une carte à tout moment.
ti-scored-by = Validé par { $names }
ti-stock = Pions { $tokens } · Marchandises { $goods } · Commodités { $commodities }
ti-status-gains = { $name }, en tout : cartes Action +{ $cards }, pions +{ $tokens }.
ti-status-discards = Puis défaussez-en { $count }.
ti-clock-stands = En attente
ti-game-time = Partie { $time }
hours-and-minutes = { $hours } h { $minutes }
ti-map-help = Une chaîne de carte, si vous en avez une
ti-map-homes = Systèmes natals dans la chaîne : { $homes }. Joueurs : { $players }.
ti-map-needs-prophecy = La chaîne de carte contient des tuiles de Prophecy of Kings.
ti-log-waived = { $name } peut suivre Trade gratuitement.
ti-log-not-waived = { $name } paie un pion pour suivre Trade.
ti-log-not-following = { $name } ne suit pas { $card }.
ti-refusal-too-few = { $counter } : il n'y en a pas assez. Si c'est faux, modifiez les compteurs du joueur.
ti-refusal-no-units = Ajoutez d'abord une unité.
ti-refusal-not-following = Il faut pour cela jouer ou suivre { $card }.
ti-refusal-done = C'est déjà fait. Reprenez-le pour le faire autrement.
ti-refusal-no-research = Technology ne donne plus de recherche. Pour une autre carte, utilisez Obtenir une technologie.
ti-refusal-two-planets = Diplomacy redresse deux planètes. Décochez-en d'abord une.
ti-refusal-fleet-capped = Fleet Regulations limite la réserve de flotte à 4 pions.
ti-refusal-one-vote = Representative Government donne une seule voix à chacun.
ti-refusal-own-foe = Ce joueur est l'autre camp.
ti-refusal-watching = Cette bataille oppose deux autres joueurs.
ti-refusal-traders-choice = Le joueur de Trade choisit qui suit gratuitement.
ti-spare-goods = Cela dépense plus de marchandises que nécessaire.
ti-custodians-hold = Les gardiens sont encore sur Mecatol Rex.
ti-paid-with = l'achat payé avec { $what }
ti-secret-drawn = Un objectif secret est pioché
ti-secret-returned = Un objectif secret est rendu
ti-loss-readied = { $planet } a été restaurée avec cette carte, puis dépensée. Ce qu'elle a payé reste acquis.
ti-refusal-later-research = Reprenez d’abord la seconde recherche. Son prix dépend de celle-ci.
ti-refusal-spent-since = Ce que cela a donné a été dépensé depuis. Remettez-le d’abord : { $counter }.
ti-imperial-is-late = La phase de statut a commencé : cela compterait comme son unique objectif. Annulez d’abord la dernière passe.
ti-refusal-no-tokens = Une faction n’a que { $count } pions de commandement.
ti-loss-unmet = D’après ce qui est suivi ici, { $name } n’a que { $has } sur les { $needs } que demande cet objectif.
