# What a player weighs before a mark.

ballot-chance = { $sixths ->
    [0] SI na pewno wygra
    [6] Na pewno wygrasz
   *[other] Wygrasz { $sixths } na 6 razy
}
ballot-other = Inna liczba
race-met = Spełniasz go i zdobędziesz punkty na końcu tego kroku.
race-progress = { $what }: { $have } z { $least }
race-ai = SI potrzebuje { $count } × { $face }
race-ai-short = SI: jeszcze { $count }
news-ai = SI zdobywa: { $goal }.
news-scored = { $name } wypełnia: { $goal }, za { $vp } PZ.
news-met = { $name } wypełnia: { $goal }.
outlook-war = Twoja siła w wojnie etapu { $stage }: { $left } z lewej, { $right } z prawej.
outlook-nodes = twoje węzły { $bonus }
outlook-ai-strength = SI ma { $strength }.
outlook-target = { $needed } PZ wygrywa ({ $difficulty })
ai-legend = Każda kość intensyfikacji przesuwa SI na torze swojej ścianki.
outlook-war-nodes = W wojnie etapu { $stage } liczą się zaznaczone przez ciebie węzły.
loss-ability = w tej rundzie można jeszcze użyć: { $card }.
outlook-bonus = W tym premie: { $left } i { $right }.
outlook-free-votes = Darmowe głosy: { $count }.
prompt-no-sheet = Aby wpisać kapitał, najpierw wybierz jego arkusz.
outlook-rank = { $needed } PZ to { $rank }
race-won = Masz to już osiągnięte.
