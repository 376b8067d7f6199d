# Twilight Imperium : les batailles.

battle = Bataille
battle-attacker = Attaquant
battle-defender = Défenseur
battle-space = Combat spatial
battle-ground = Invasion
battle-nebula = Nébuleuse
battle-nebula-help = Le défenseur ajoute 1 à chaque jet de combat.
battle-clear = Vider les deux camps
battle-upgrade = Amélioré
battle-damaged = Dégâts
battle-carried = { $unit }, à bord
battle-modifier = Modificateur de combat
battle-order = Ordre des pertes
battle-order-help = Les touches sont prises de haut en bas. Une unité qui peut encaisser le fait toujours avant d'être détruite.
battle-earlier = Plus tôt : { $what }
battle-values = Valeurs
battle-values-help = Chaque faction a les siennes. Recopiez celles de votre fiche ou de votre carte.
battle-hits-on = Touche sur
battle-dice = Dés
battle-capacity = Capacité
battle-sustain = Encaisser
battle-destroy = Détruire
battle-percent = { $value } %
battle-wins = Victoire : { $side }
battle-draw = Match nul
battle-endless = Dans { $chance } des batailles, aucune unité restante ne peut toucher.
battle-survivors = Chance en % de gagner avec ce nombre d'unités
battle-shielded = Le bouclier planétaire empêche le bombardement. Un soleil de guerre l'annulerait.
battle-not-modelled = Non pris en compte : capacités de faction, leaders, cartes Action, projets, technologies autres que les améliorations, texte des vaisseaux amiraux et des mécas, retraites.
battle-begin = Jouer la bataille
battle-close = Terminer la bataille
battle-step = { $step ->
   *[0] Canon spatial
    [1] Barrage anti-chasseur
    [2] Bombardement
    [3] Canon spatial défensif
    [4] Combat
    [5] Capacité
    [6] La bataille est finie
}
battle-round = Combat, round { $round }
battle-roll = Lancer
battle-working = Calcul des probabilités…
battle-assign = Attribuer dans l'ordre
battle-hits = Touches : { $count }
battle-owed = Touches à attribuer : { $count }
battle-count-damaged = avec dégâts : { $count }
battle-retreat = Annoncer une retraite
battle-no-retreat = Personne ne bat en retraite
battle-retreated = A battu en retraite
battle-excess = Sans place : { $count }
battle-spare = Les garder
battle-spare-help = Si un dock spatial ou une capacité les accueille
battle-invade = Envahir avec ce qui reste
battle-rift = Faille gravitationnelle
battle-rift-help = Un dé par vaisseau qui quitte ou traverse la faille. Un 1, un 2 ou un 3 détruit ce vaisseau.
battle-rift-ships = Vaisseaux
battle-rift-result = Résultats : { $faces }. Vaisseaux perdus : { $lost }.

battle-fault-unreadable = Impossible de lire { $part }. Écrivez un nombre et une unité, comme « 3 destroyer2 ». Les unités sont fighter, destroyer, cruiser, carrier, dreadnought, flagship, warsun, infantry, mech et pds.
battle-fault-upgrade = { $part } : cette unité n'a pas d'amélioration.
battle-fault-mixed = { $unit } : dans un camp, les unités d'un même type ont les mêmes valeurs.
battle-fault-large = Cette flotte est trop grande. Un camp a au plus { $units } unités, et au plus { $ships } vaisseaux autres que des chasseurs.
battle-fault-values = Les valeurs d'un vaisseau amiral dépendent de la faction. Saisissez celles de votre fiche.
battle-fault-impossible = Aucune unité n'a ces valeurs. Un dé touche sur 1 à 10, et une unité lance 1 à 6 dés.
battle-fault-no-ships = L'attaquant n'a pas encore de vaisseau.
battle-fault-no-forces = L'attaquant n'a pas encore de forces terrestres.

cli-odds = Calcule les chances exactes d'une bataille de Twilight Imperium
cli-fleet = Par exemple "1 warsun, 3 destroyer2, 1 pds" ; un 2 après le nom désigne l'amélioration
cli-ground = Une invasion, où les vaisseaux de l'attaquant bombardent
cli-as-json = Affiche du JSON
cli-flagship-hint = S'il touche sur 7 avec 2 dés, écrivez "1 flagship 7x2".
cli-ground-hint = Pour une invasion, ajoutez --ground.
battle-fault-ambiguous = { $part } est ambigu. Pour deux unités, mettez le nombre devant : « 2 cruiser ». Pour une amélioration, écrivez « 1 cruiser2 ».
