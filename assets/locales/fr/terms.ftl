# Model-written translation of ../en/terms.ftl.

list-and = { $first } et { $last }
decimal = { $whole },{ $tenths }
seat-number = Place { $number }
seat-twin = { $name } ({ $number })
the-ai = L'IA

material = Matériaux
influence = Influence
research = Recherche
face = { $icons ->
    [2] { $resource } ×2
   *[other] { $resource } ×1
}

navigation = Navigation
expansion = Expansion
industry = Industrie
warfare = Affrontement
left = gauche
right = droite

kind-strategy = Stratégie
kind-war = Guerre
kind-council = Conseil
kind-production = Production
kind-pause = Interlude
pass = Approuvé
fail = Rejeté
easy = Facile
medium = Intermédiaire
hard = Difficile
rank = { $rank ->
   *[0] Oubliés dans les Années Sombres
    [1] Détail de l'histoire galactique
    [2] Territoire émergent
    [3] Puissance galactique
    [4] Autorité dominante
    [5] Surpasse les Lazax
}

mecatol = Mecatol Rex
objective-of = Objectif { $sheet }
moment = round { $round }, étape { $step }
field-sheet = Fiche { $sheet }
field-trade-goods = Marchandises restantes
field-votes = Votes restants
vp = { $vp } PV

## What is printed where

key-mecatol-vp = PV de l'emplacement { $slot } de Mecatol Rex
key-mecatol-votes = Votes de l'emplacement { $slot } de Mecatol Rex
key-objective-first = PV max. de l'objectif { $name }
key-objective-later = PV min. de l'objectif { $name }
key-relic-vp = PV de la relique { $name }
key-ai-sheet = Les pistes de l'IA
value-entered = saisie faite

## Asking for it

ask-objective = Quel objectif { $sheet } est sur la table ?
ask-relic-vp = Combien de PV vaut { $name } ?
ask-edition = { $name } : quel est le numéro de face A de sa fiche { $sheet } ?
ask-drawn-relic = { $name } pioche une relique dans le vrai paquet. Combien de PV vaut la carte ?

## Assets and tracks

depth-paper = Papier
depth-pad = Carnet
depth-sheets = Fiches
specialty = { $specialty ->
   *[0] propulsion
    [1] biotique
    [2] cybernétique
    [3] militaire
}
commodity = { $commodity ->
   *[0] triangle
    [1] losange
    [2] disque
}
asset-planet = Planète
asset-trade-good = Marchandise
asset-vote = Vote
asset-specialty = Spécialité { $specialty }
asset-focus = Point Fort { $resource }
asset-commodity = Commodité { $commodity }
asset-double-commodity = Commodité { $commodity } double
asset-councilor = Conseiller
asset-population = Population
asset-faction = Faction
asset-relic = Relique
asset-neighbor = Voisin de { $side }
caption-double = 2 × { $commodity }
caption-faction = Faction
caption-cybernetic = Cyber
caption-mecatol = Mecatol
track-commodity = ligne des { $commodity }s
track-councilors = ligne des conseillers
track-population = piste Population

key-printed = { $spot } ({ $edition })
spot-length = Cases de la { $track }
spot-vp = PV de la case { $space } de la { $track }
spot-goods = Icônes Marchandise sous la colonne { $column }
spot-goods-circles = Cercles de marchandise
spot-vote-circles = Cercles de vote
spot-war-reward = Récompense de la guerre { $war }, à { $side }
spot-war-penalty = PV perdus à la guerre { $war }, à { $side }
source-rulebook = livret
source-community = communauté
source-owner = vous
colour = { $colour ->
   *[0] jaune
    [1] orange
    [2] rouge
    [3] rose
    [4] violette
    [5] bleue
    [6] turquoise
    [7] verte
    [8] grise
}
key-colour = Couleur de la commodité { $shape }
