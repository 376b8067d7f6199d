# What a player weighs before a mark.

ballot-chance = { $sixths ->
    [0] L'IA gagne à coup sûr
    [6] Vous gagnez à coup sûr
   *[other] Vous gagnez { $sixths } fois sur 6
}
ballot-other = Un autre nombre
race-met = Vous le remplissez, et le marquerez à la fin de cette étape.
race-progress = { $what } : { $have } sur { $least }
race-ai = il faut à l'IA { $count } × { $face }
race-ai-short = IA : encore { $count }
news-ai = L'IA prend { $goal }.
news-scored = { $name } remplit { $goal }, pour { $vp } PV.
news-met = { $name } remplit { $goal }.
outlook-war = Votre force dans la guerre du stade { $stage } : { $left } à gauche, { $right } à droite.
outlook-nodes = vos nœuds { $bonus }
outlook-ai-strength = L'IA a { $strength }.
outlook-target = { $needed } PV gagnent en { $difficulty }
ai-legend = Chaque dé Point Fort avance l'IA sur la piste de sa face.
outlook-war-nodes = La guerre du stade { $stage } comptera les nœuds que vous avez cochés.
loss-ability = { $card } peut encore servir dans cette manche.
outlook-bonus = Bonus compris : { $left } et { $right }.
outlook-free-votes = Votes gratuits : { $count }.
prompt-no-sheet = Pour saisir un avantage, choisissez d'abord sa fiche.
outlook-rank = { $needed } PV pour { $rank }
race-won = Vous l'avez atteint.
