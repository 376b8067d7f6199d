# What Twilight Imperium's cards need and do, in our own words.

ti-need-told = { $what ->
    [alpha-beta] Avoir des vaisseaux à un trou de ver alpha et à un bêta
    [ship-systems] Avoir des vaisseaux dans { $n } systèmes
    [at-dock] Avoir un vaisseau là où un rival a un dock spatial
    [sink-great] Détruire un vaisseau amiral ou un soleil de guerre
    [pds] Avoir { $n } SDP sur le plateau
    [discard] Défausser { $n } cartes Action
    [docks] Avoir { $n } docks spatiaux sur le plateau
    [dreadnoughts] Avoir { $n } cuirassés sur le plateau
    [by-anomaly] Avoir des vaisseaux dans { $n } systèmes voisins d'une anomalie
    [bombard-last] Détruire par bombardement la dernière force terrestre d'une planète
    [hold-mecatol] Tenir Mecatol Rex, avec { $n } vaisseaux dans son système
    [beat-leader] Gagner un combat contre le joueur en tête
    [by-home] Avoir un vaisseau à côté du système natal d'un rival
    [cannon-last] Détruire au canon spatial le dernier vaisseau d'un joueur dans un système
    [flagship-win] Gagner un combat spatial avec votre vaisseau amiral, sans le perdre
    [by-mecatol] Avoir des vaisseaux dans { $n } systèmes voisins de Mecatol Rex
    [lose-home] Perdre une planète d'un système natal
    [beat-friend] Gagner un combat contre un joueur dont un billet était dans votre zone de jeu
    [win-anomaly] Gagner un combat dans une anomalie
    [win-home] Gagner un combat dans le système natal d'un rival
    [nexus] Avoir une unité dans le nexus
    [survivors] Finir un combat spatial avec { $n } vaisseaux sur place, hors chasseurs
    [fragments] Purger { $n } fragments de relique
    [elected] Être élu, ou voir une de vos planètes élue
    [barrage-last] Détruire au barrage le dernier chasseur d'un joueur dans un système
    [neighbours] Être voisin de tous les autres joueurs
    [mech-planets] Avoir des mechas sur { $n } planètes
    [garrison] Avoir { $n } forces terrestres sur une planète sans votre dock
    [production] Avoir une production de { $n } dans un système
    [pass-last] Passer en dernier dans une manche
    [note] Avoir le billet d'un rival dans votre zone de jeu
    [structures] Avoir { $n } structures sur le plateau
    [great] Avoir votre vaisseau amiral ou un soleil de guerre sur le plateau
    [empty] Avoir des unités dans { $n } systèmes sans planète
    [outposts] Avoir des structures sur { $n } planètes hors de chez vous
    [landmarks] Avoir des unités dans { $n } systèmes à planète légendaire, Mecatol Rex ou anomalie
    [edge] Avoir des unités dans { $n } systèmes au bord du plateau, hors de chez vous
    [outnumber] Avoir plus de planètes que chacun de { $n } voisins
    [fleet] Avoir { $n } vaisseaux dans un système, hors chasseurs
    [great-abroad] Avoir votre vaisseau amiral ou un soleil de guerre chez un rival ou à Mecatol Rex
    [ground] Avoir { $n } forces terrestres sur vos planètes
    [gunners] Avoir { $n } unités avec barrage, canon spatial ou bombardement
    [keleres] Payer une marchandise après une carte Action jouée en action d'élément
    [build-sun] Produire un soleil de guerre
    [wormholes] Avoir des unités dans { $n } systèmes à trou de ver alpha ou bêta
    [rival-tokens] Avoir { $n } pions de rivaux dans votre réserve de flotte
    [cruisers] Avoir { $n } croiseurs sur le plateau
    [fighters] Avoir { $n } chasseurs sur le plateau
    [mech-systems] Avoir des mechas dans { $n } systèmes
    [rifts] Avoir des unités dans { $n } failles gravitationnelles
    [winnu] Tenir Mecatol Rex, ou combattre dans son système
    [yin] Utiliser Indoctrination
    [hand] Avoir { $n } cartes Action en main
    *[other] Voir la carte
    }
ti-need-counted = { $what ->
    [PlanetsOfOneTrait] Tenir { $n } planètes d'un même type
    [OutlyingPlanets] Tenir { $n } planètes hors des systèmes natals
    [SpecialtyPlanets] Tenir { $n } planètes à spécialité technologique
    [LegendaryPlanets] Tenir une planète légendaire
    [AttachedPlanets] Tenir { $n } planètes avec une carte attachée
    [RivalHomePlanets] Tenir une planète du système natal d'un rival
    [SharedSystems] Tenir une planète dans un système où un rival en tient une
    [RivalHomesReached] Tenir des planètes chez { $n } rivaux, ou juste à côté
    [Resources] Tenir des planètes totalisant { $n } ressources
    [Influence] Tenir des planètes totalisant { $n } d'influence
    [Technologies] Posséder { $n } technologies
    [FactionTechnologies] Posséder { $n } technologies de votre faction
    [Upgrades] Posséder { $n } améliorations d'unité
    [TechnologiesOfOneColour] Posséder { $n } technologies d'une même couleur
    [ColourPairs] Posséder 2 technologies dans { $n } couleurs
    [TradeGoods] Avoir { $n } marchandises
    [Secrets] Marquer un objectif secret
    *[Laws] Avoir { $n } lois en jeu
    }
ti-spent = { $kind ->
    [0] { $n } ressources
    [1] { $n } d'influence
    [2] { $n } marchandises
    *[3] { $n } pions de tactique ou de stratégie
    }
ti-rider-reward = { $rider ->
    [Construction] un dock spatial sur une de ses planètes
    [Diplomacy] chaque rival pose un pion dans un système où il a une planète
    [Imperial] un point
    [Leadership] 3 pions de commandement
    [Politics] 3 cartes Action, et le pion d'Orateur
    [Technology] une recherche
    [Trade] 5 marchandises
    [Warfare] un cuirassé auprès de ses vaisseaux
    [Keleres] une carte Action et 2 marchandises
    [Sanction] chacun de ceux qui ont voté ainsi perd un pion de flotte
    *[Galactic] une technologie d'un joueur qui a voté ainsi
    }
ti-symbols = { $colour ->
    [0] { $count } propulsion
    [1] { $count } biotique
    [2] { $count } cybernétique
    *[3] { $count } guerre
    }
ti-technology-kind = { $colour ->
    [0] Propulsion
    [1] Biotique
    [2] Cybernétique
    [3] Guerre
    *[4] Amélioration d'unité
    }
ti-need-spend = Dépenser { $what }
ti-need-trait = Tenir { $n } planètes de type « { $kind } »
ti-technology-needs = { $kind } ; prérequis : { $needs }
ti-commander-needs = Pour débloquer le commandant : { $need }
ti-start-units = { $units }, et un dock spatial
ti-start-commodities = Commodités : { $count }
