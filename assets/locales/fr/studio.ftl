# Model-written translation of ../en/studio.ftl.

box-layouts = Atelier fiches
box-effects = Effets de carte
layout-state = { $sheet } { $edition } : { $finished ->
    [1] prête à jouer
   *[0] non tracée
}
layout-from-photo = Décalquer une photo
layout-blank = Partir d'une page vierge
layout-from-edition = Partir de { $edition }
layout-from-house = Partir de la fiche maison
layout-continue = Reprendre le brouillon
layout-discard = Supprimer le brouillon
layout-undelete = Restaurer le brouillon supprimé
layout-edit = Modifier
layout-picture = Exporter en PNG ou SVG
layout-house-picture = Exporter la fiche maison
layout-withdraw = Retirer du jeu
picture-title = Exporter une image
picture-help = Terminez le nom par .png, ou par .svg pour imprimer en taille réelle.
picture-marked = Exporter cette fiche
sheet-photo = Photo
setup-sheets = Fiches de la place { $number }

photo-title = Ouvrir une photo
photo-name = La photo
photo-reading = Lecture de la photo
photo-decoding = Décodage de la photo
photo-scaling = Réduction de la photo
photo-straightening = Redressement de la fiche
photo-help = Vérifiez que chaque anneau est sur un coin de la fiche, et que la flèche en montre le haut.
photo-corner = { $corner ->
   *[0] Haut gauche
    [1] Haut droit
    [2] Bas droit
    [3] Bas gauche
}
photo-turn = Tourner
photo-cancel = Annuler
photo-straighten = Redresser
photo-crossed = Les quatre coins doivent faire le tour de la fiche sans se croiser.
problem-heic = C'est du HEIC ou un autre format de téléphone. Exportez d'abord en JPEG, ou réglez l'appareil photo sur « Le plus compatible ».
problem-not-a-photo = Ce n'est pas une image JPEG ou PNG. Enregistrez-la dans un de ces formats.
problem-photo-too-large = La photo dépasse { $megapixels } mégapixels ou 100 Mo. Exportez une copie plus petite.
problem-photo-damaged = La photo est endommagée ou tronquée. Recopiez le fichier depuis sa source.

studio-autosaved = Le brouillon s'enregistre tout seul.
studio-canvas = La fiche en cours de tracé
studio-finish = Finir la fiche
studio-try = Essayer
studio-trying = Essai du brouillon, ressources gratuites
studio-back-to = Retour à l'atelier
studio-photo = Photo
studio-jump = Y aller
studio-key = Saisir : { $what } ({ $key })
studio-next-line = À la ligne
studio-back = Effacer
studio-delete = Supprimer
studio-name = Son nom
studio-shape = Forme : ligne { $row }, colonne { $column }
key-gap = rien ici
key-start = la case détruite dès le départ
key-node = un nœud vide
key-home = le système natal
key-large = un grand système
key-explored = exploré dès le départ
key-indent = décaler une ligne sur deux dans l'autre sens
key-rows = { $more ->
    [1] une ligne de plus
   *[other] une ligne de moins
}
key-columns = { $more ->
    [1] une colonne de plus
   *[other] une colonne de moins
}
key-ten = dix de plus
key-negate = négatif

tool = { $tool ->
   *[Systems] Systèmes
    [Lanes] Routes
    [Wormholes] Trous de ver
    [Planets] Planètes
    [Docks] Docks spatiaux
    [Population] Population
    [Grid] Caler la grille
    [Cells] Remplir la grille
    [Runs] Légende
    [Chart] Tableau
    [GoodsCircles] Marchandises
    [VoteCircles] Votes
    [Sections] Sections
    [Units] Unités
    [Wars] Gains de guerre
    [Technologies] Technologies
    [Dice] Dés Point Fort
}
help-tool = { $tool ->
   *[Systems] Cliquez sur un système, puis appuyez sur la touche ou le bouton de son avantage. Signalez le système natal (n), les grands (i) et ceux explorés dès le départ (y). Glissez-en un pour le déplacer.
    [Lanes] Glissez de système en système pour en relier autant que vous voulez d'un trait. Cliquez sur une route hyperspatiale pour la retirer.
    [Wormholes] Glissez d'un système à son trou de ver.
    [Planets] Glissez de l'icône en haut à gauche d'une planète à celle en bas à droite. Tapez les icônes de chaque ligne puis son avantage, et enfin les avantages sous les colonnes. Tapez - là où il n'y a rien ; si la première ligne n'a pas d'avantage, terminez-la par Entrée.
    [Docks] Cliquez sur l'icône Planète d'un dock. Tapez les ressources de son autre coût, puis son avantage.
    [Population] Cliquez sur la case du bas, et tapez les PV de chaque case en remontant.
    [Cells] Tapez les cases dans l'ordre de lecture, avec Entrée après chaque ligne : - pour un trou, * pour la case détruite, et la touche d'une spécialité en majuscule pour un X en pointillé. Cliquez sur une case pour la retaper.
    [Runs] Pour chaque spécialité de la légende : cliquez dessus, puis tapez la spécialité, le nombre et la ressource.
    [Chart] Cliquez sur la première icône du tableau. Tapez cinq lignes, séparées par Entrée : les PV après chaque triangle, losange et disque (0 si aucun) ; les +1 marchandise sous chaque colonne ; et les PV après chaque +1 vote sauf le premier.
    [GoodsCircles] Cliquez sur le premier cercle de marchandise, et tapez leur nombre.
    [VoteCircles] Cliquez sur le premier cercle de vote, et tapez leur nombre.
    [Sections] Comparez les lignes à la fiche. Un clic amène la plus proche à cet endroit.
    [Units] Cliquez sur le premier coût d'une unité, l'infanterie d'abord, et dessinez sa forme ci-dessous. Si elle est bloquée, tapez sa spécialité puis Entrée. Tapez ensuite le coût et les PV de chaque exemplaire. L'infanterie n'a pas d'exemplaires.
    [Wars] Dès la première guerre, tapez les récompenses de gauche et de droite. À partir de la deuxième, tapez aussi les PV perdus à gauche et à droite.
    [Technologies] Cliquez sur la première icône Recherche de chaque technologie, celle de gauche d'abord. Tapez le nombre d'icônes, puis sa spécialité.
    [Dice] Cliquez sur le premier des trois dés Point Fort.
}
help-hex-grid = { $clicks ->
   *[0] Cliquez au centre de la première case de la ligne du haut, ou là où elle serait.
    [1] Cliquez maintenant sur la case voisine. Si les points manquent alors une ligne sur deux, appuyez sur i.
    [2] Pour affiner, cliquez au centre d'une case proche du coin opposé.
}
help-war-grid = { $clicks ->
   *[0] Cliquez sur le nœud en haut à gauche.
    [1] Cliquez maintenant sur le nœud à sa droite.
    [2] Cliquez maintenant sur le nœud en bas à droite.
}
help-war-grid-size = { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
} de { $columns ->
    [one] { $columns } nœud
   *[other] { $columns } nœuds
}. Si les points tombent à côté, appuyez sur w ou s pour une ligne de plus ou de moins, et sur d ou a pour une colonne. Un clic recommence tout.
help-nodes = Cliquez sur un nœud non vide et appuyez sur sa touche : y pour une anomalie, un avantage, ou - s'il n'y a pas de nœud.

## Cards

deck = { $deck ->
   *[0] Factions
    [1] Objectifs
    [2] Projets
    [3] Reliques
    [4] Technologies
}
form-ability = Capacité
form-condition = Condition
form-condition-of = { $of }, condition
form-effect = { $of }, effet
form-when = { $of } : quand
form-asset = { $of } : quel avantage
form-cost = { $of } : coût
form-counts = { $of } : ce qui est compté
form-number = { $of } : combien
form-what = { $of } : quoi
form-sheet = { $of } : quelle fiche
form-unit = { $of } : nom de l'unité
form-remove = Retirer : { $what }
form-add = Ajouter : { $what }
form-add-effect = Ajouter un effet
form-add-condition = Ajouter une condition
form-any = Une seule suffit
form-may = Facultatif
form-no-cost = Aucun coût
form-costs = Coût : { $asset }
form-or-more = { $what } ou plus
form-star = Approuvé avec étoile
form-no-star = Approuvé sans étoile
form-star-unknown = Inconnu
form-note = Votre note, pour ce que le formulaire ne peut pas dire
form-keep = Garder la carte
form-later-games = Elle servira aux parties lancées désormais.
trigger = { $trigger ->
   *[Now] Aussitôt
    [Always] Toujours
    [Claim] Par avantage revendiqué
    [Build] Par unité construite
    [War] À chaque guerre
    [WarWon] Par guerre gagnée
    [Production] À chaque production
    [Council] À chaque conseil
}
trigger-per-active = Une fois par round sur { $sheet }
trigger-becomes-active = Quand la fiche { $sheet } s'active
effect-kind = { $kind ->
   *[Claim] Revendiquer des avantages
    [Lose] Barrer des avantages
    [Vp] Compter des PV
    [Resources] Ressources gratuites
    [TradeGoods] Marchandises gratuites
    [Votes] Votes gratuits
    [Strength] Force
    [Mark] Marques gratuites
    [OpenWormholes] Ouvrir les trous de ver
    [MarkAnomalies] Couvrir les anomalies
}
photo-searching = Examen de la photo
studio-fill = Trouver les avantages
studio-fill-help = Inscrit les emplacements nommés en jeu, et tout ce qui leur ressemble ou ressemble à un avantage déjà tracé.
studio-fill-no-grid = Ajustez d'abord la grille.
studio-filled = { $count ->
    [0] Rien de nouveau. Tracez un avantage de chaque sorte, puis réessayez.
    *[other] Avantages inscrits : { $count }. Comparez-les à la photo.
    }
studio-undone = { $tool } : { $what ->
    [Systems] l'un d'eux est Mecatol Rex.
    [Docks] il y en a trois.
    [Runs] elle compte deux spécialités.
    [Units] il y a cinq types.
    [Technologies] il y en a deux.
    *[other] tracez le tout, sans sortir de la fiche.
    }
studio-size-help = Déplacez un élément par son anneau. Glissez son carré sur sa dernière pièce imprimée pour le dimensionner.
earlier-versions = Versions précédentes
earlier-title = Versions précédentes de { $sheet } { $edition }
earlier-help = Ce que l'une d'elles remplace est gardé ici à son tour.
bring-back = Restaurer
earlier-layout = Le tracé et sa photo, jusqu'au { $time }
earlier-photo = La photo vierge et ses emplacements, jusqu'au { $time }
earlier-draft = Le brouillon et sa photo, jusqu'au { $time }
earlier-brought-back = Restauré : { $what }
problem-stored-photo-damaged = La photo enregistrée est endommagée ou tronquée. Reprenez-la sous Photos dans une partie, ou voyez les Versions précédentes dans Ma boîte.
earlier-spaces = { $what } · cases : { $count }
earlier-spots = { $what } · emplacements : { $count }
