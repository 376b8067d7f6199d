# What a player weighs before a mark.

ballot-chance = { $sixths ->
    [0] Perd
    [6] Gagne
    *[other] { $sixths } sur 6
    }
ballot-other = Un autre nombre
race-met = Rempli. Il compte à la fin de cette étape.
race-progress = { $what } : { $have } sur { $least }
race-ai = il faut à l'IA { $count } × { $face }
race-ai-short = IA à { $count }
news-ai = L'IA prend { $goal }.
news-scored = { $name } remplit { $goal }, pour { $vp } PV.
news-met = { $name } remplit { $goal }.
outlook-war = Guerre du stade { $stage } : { $left } à gauche, { $right } à droite.
outlook-nodes = nœuds { $bonus }
outlook-ai-strength = L'IA a { $strength }.
outlook-target = { $needed } pour gagner en { $difficulty }
ai-legend = Chaque dé Point Fort avance l'IA sur la piste de sa face.
outlook-war-nodes = Guerre du stade { $stage } : vos nœuds marqués.
loss-ability = { $card } n'a pas servi à cette manche.
outlook-bonus = Les cartes ont donné { $left } et { $right }.
outlook-free-votes = Votes gratuits : { $count }.
prompt-no-sheet = Pour saisir un atout, choisissez d'abord sa fiche.
