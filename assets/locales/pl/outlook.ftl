# What a player weighs before a mark.

ballot-chance = { $sixths ->
    [0] Przegrywa
    [6] Wygrywa
    *[other] { $sixths } na 6
    }
ballot-other = Inna liczba
race-met = Spełnione. Punktuje na koniec tego kroku.
race-progress = { $what }: { $have } z { $least }
race-ai = SI potrzebuje { $count } × { $face }
race-ai-short = SI za { $count }
news-ai = SI zdobywa: { $goal }.
news-scored = { $name } wypełnia: { $goal }, za { $vp } PZ.
news-met = { $name } wypełnia: { $goal }.
outlook-war = Wojna etapu { $stage }: { $left } z lewej, { $right } z prawej.
outlook-nodes = węzły { $bonus }
outlook-ai-strength = SI ma { $strength }.
outlook-target = { $needed } wygrywa ({ $difficulty })
ai-legend = Każda kość intensyfikacji przesuwa SI na torze swojej ścianki.
outlook-war-nodes = Wojna etapu { $stage }: twoje zaznaczone węzły.
loss-ability = { $card }: nieużyte w tej rundzie.
outlook-bonus = Karty dały { $left } i { $right }.
outlook-free-votes = Darmowe głosy: { $count }.
prompt-no-sheet = Aby wpisać atut, najpierw wybierz jego arkusz.
