# Twilight Imperium : la galaxie.

galaxy = Galaxie
galaxy-players = Joueurs
galaxy-layout = Disposition
galaxy-kind = { $kind ->
   *[0] Standard
    [1] Hypervoies
    [2] Grande
    [3] Alternative
}
galaxy-seed-help = Graine (facultative)
galaxy-seed-digits = Une graine est un nombre entier.
galaxy-seed = Issue de la graine { $seed }
galaxy-generate = Générer une galaxie
galaxy-deal = Distribuer les tuiles
galaxy-import = Coller un code de carte
galaxy-copy = Copier le code de carte
galaxy-string = Code de carte
galaxy-use = Utiliser cette carte
galaxy-picture = Enregistrer en image
galaxy-keep = Garder dans cette partie
galaxy-kept = Gardée dans cette partie
galaxy-help = Touchez un système pour voir ce qui lui est adjacent. Faites glisser une tuile sur une autre pour les échanger.
galaxy-hands-help = Touchez un emplacement du plateau, puis la tuile à y poser.
galaxy-speaker-tiles = D'abord l'Orateur, près de Mecatol Rex
galaxy-shares = Parts
galaxy-shares-help = Un système compte pour le système natal le plus proche. À égalité, il est partagé.
galaxy-resources = Ressources
galaxy-influence = Influence
galaxy-values = Planètes : ressources / influence.
galaxy-frontier = pion Frontière
galaxy-position = Position { $position } : { $what }
galaxy-tile = Tuile { $number }
galaxy-adjacent = Adjacents : { $tiles }
galaxy-choose = Choisir la tuile
galaxy-turn = Pivoter
galaxy-flip = Retourner
galaxy-nothing = Pas de tuile
galaxy-open = Pas encore posée
galaxy-home = Système natal
galaxy-lane = Hypervoie { $tile }
galaxy-empty-space = Espace vide
galaxy-wormhole = Trou de ver { $letter }
galaxy-legendary = légendaire
galaxy-anomaly = { $anomaly ->
   *[0] Champ d'astéroïdes
    [1] Nébuleuse
    [2] Supernova
    [3] Faille gravitationnelle
}
galaxy-specialty = { $specialty ->
   *[0] spécialité propulsion
    [1] spécialité biotique
    [2] spécialité cybernétique
    [3] spécialité militaire
}
galaxy-warning-anomalies = Les tuiles { $one } et { $other } sont adjacentes, et ce sont deux anomalies.
galaxy-warning-wormholes = Les tuiles { $one } et { $other } sont adjacentes, et ont toutes deux le trou de ver { $letter }.
galaxy-log-kept = La galaxie est en place.
galaxy-log-dropped = La partie ne garde plus de galaxie.

galaxy-fault-empty = Le code de carte est vide.
galaxy-fault-unknown = { $token } est une tuile inconnue. Les systèmes vont de 1 à 82 et de 92 à 118, et les hypervoies de 83 à 91.
galaxy-fault-repeated = { $token } est une tuile en double. Chacune n'existe qu'une fois dans la boîte.
galaxy-fault-side = { $token } est une tuile d'hypervoie, et il lui faut sa face : A ou B.
galaxy-fault-turn = { $token } a une rotation impossible. Elle va de 0 à 5, ou de 60 à 300 degrés par pas de 60.
galaxy-fault-too-many = { $token } est au-delà du quatrième anneau. Une carte a au plus { $max } positions autour de son centre.

cli-map = Lit un code de carte de Twilight Imperium et liste les systèmes adjacents
cli-map-string = Les numéros des tuiles, anneau par anneau depuis le centre
galaxy-warning-later = Tuiles d'une extension ultérieure : { $tiles }. Leur contenu est inconnu : leurs planètes, trous de ver et systèmes natals ne sont pas comptés.
galaxy-later-tile = { $number }, contenu inconnu
galaxy-doubt-homes = Les systèmes natals sont incertains : cette disposition est inconnue, et un 0 peut être un système natal ou un trou. Les { $count } sont lus comme des systèmes natals.
galaxy-doubt-no-homes = Le code n'a aucun système natal. Si son outil les a omis, les tuiles suivantes sont mal placées.
galaxy-doubt-turns = Les hypervoies n'ont pas de rotation et ne suivent aucune disposition connue. Vérifiez l'orientation de chacune.
galaxy-tap-homes = Touchez chaque vrai système natal.
galaxy-settled = Le plateau est correct
galaxy-legendaries = Les 2 planètes légendaires
galaxy-lock = Verrouiller
galaxy-lock-help = Une galaxie générée garde cette tuile ici.
galaxy-warning-repeated = Tuiles utilisées plusieurs fois : { $tiles }. La boîte n'en a qu'une de chaque : prenez-en d'autres, identiques.
galaxy-doubt-enclosed = Le 0 en position { $position } n'est entouré que d'hypervoies : il est lu comme une absence de tuile, et non comme un système natal.
