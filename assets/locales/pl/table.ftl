# Model-written translation of ../en/table.ftl.

phase-preparing = Przygotowanie
phase-last-call = Ostatnia szansa
phase-scoring = Punktacja
phase-finished = Koniec gry
stage = Etap { $stage }
stage-round = Etap { $stage } · Runda { $round }
no-faction-yet = Jeszcze bez rasy: { $names }
space-hint = Albo naciśnij spację.
next-first-event = Pierwsze wydarzenie
next-event = Nowe wydarzenie
next-roll = Rzuć kośćmi
next-rolled = Kości rzucone
next-fight = Stocz wojny
next-count = Policz głosy
next-last-call = Zakończ grę
next-score = Podlicz grę
next-finish = Ogłoś zwycięzcę
end-early = Zakończ grę teraz
log = Dziennik
log-hint = Otwórz cały dziennik

## Before the first card

prepare-title = Rozłóż
prepare-sheets = Daj każdemu po jednym z czterech arkuszy. Na wierzchu: { $side }.
prepare-setup-text = Wybierzcie rasy. Od razu rozpatrzcie ich sekcje „Przygotowanie do gry”.
prepare-objectives = Odkryj po jednym zadaniu na arkusz, stroną z dwiema wartościami.
prepare-agendas = Połóż po jednej zakrytej karcie polityki etapów II, III i IV.
prepare-agendas-solo = Potasuj karty polityki każdego etapu w osobną talię.
prepare-relics = Potasuj relikty.
prepare-events = Ułóż wydarzenia od etapu V w górę. Rewersy na przemian, niebieski na spodzie każdego etapu.
prepare-events-short = Ułóż wydarzenia od etapu V w górę, bez Empire Ascendant i jednej czarnej karty etapu V. Rewersy na przemian, niebieski na spodzie.
prepare-speaker = { $name } jest mówcą.
factions = Rasy
factions-dealt-help = Każdy gracz wybiera jedną z rozdanych mu ras.
factions-held-help = Każdy dostaje trzy i zatrzymuje jedną. Nie trzeba jej tu podawać.
faction-name = Podaj rasę
faction-change = Zmień
faction-of = Rasa: { $name }
neighbors-roll = Kto siedzi po czyjej lewej? Mówca rzuca jedną czarną kością.
neighbors-are = { $right } ma po lewej sąsiada: { $left }. SI zajmuje wolną stronę każdego gracza.

## Events

flip-event = Odkryto: { $event }
another-card = Inna karta
another-card-help = Jeśli talię źle ułożono, można stąd zagrać dowolną kartę. Wyblakłe już zagrano.
still-to-come = { $count ->
    [0] Ostatnia karta etapu { $stage }
   *[other] Możliwe jeszcze w etapie { $stage }
}
markers = Odłożone markery (opcja)
marker-down = { $name }: marker odłożony
still-marking = { $count ->
    [0] Wszystkie markery odłożone.
    [one] Jeszcze zaznacza: { $names }
   *[other] Jeszcze zaznaczają: { $names }
}

step-card = Zasoby z karty
step-roll = Rzut
step-dice = Zasoby z kości
amount = { $count } × { $resource }
strategy-card = Wydaj { $resources }
strategy-card-help = Najpierw wybierz aktywny arkusz. Będzie aktywny przez całą rundę.
strategy-dice-unknown = Wydaj czarne kości
strategy-dice-help = Dodaj kości intensyfikacji odblokowane na aktywnym arkuszu.
black-dice = Czarne kości, dla wszystkich
focus-dice = Intensyfikacja, jeśli odblokowana
black-dice-needed = Czarne kości: kliknij trzy
black-dice-optional = Czarne kości (opcja)
focus-dice-optional = Intensyfikacja (opcja)
focus-dice-needed = Intensyfikacja: kliknij trzy
black-die = Czarna kość: { $face }
focus-die = Kość intensyfikacji: { $face }
rolled-face = Wypadło: { $face }

production-title = Zdobądź dobra handlowe
production-help = Na Przemyśle zakreśl jedno dobro handlowe za każdy odblokowany na tablicy symbol „+1 dobro handlowe”.
pause-title = Nic się nie dzieje
pause-help = Tron wciąż jest pusty. Gra toczy się dalej.

war-title = Przesuń linię wystawienia
war-help = Policz oznaczone węzły w obu sekcjach tuż pod nią i dodaj premie.
war-last-help = Ostatnia wojna. Policz obie sekcje tuż pod linią i dodaj premie.
war-column = Siła { $side }
strength-of = { $name }: siła { $side }
versus = vs
war-against = { $side }: { $name }
war-win = Wygrana
war-tie = Remis
war-loss = Porażka
war-win-mark = Zakreśl nagrodę nad okienkiem
war-tie-mark = Skreśl oba kapitały
war-loss-mark = Zakreśl karę pod okienkiem
war-marked = Już zaznaczono
war-ai-strength = Siła { $strength }

agenda = Karta polityki
agenda-which = Odkryj kartę polityki. Która to?
agenda-on-table = Karta na stole.
agenda-solo-help = Dobierz kartę polityki etapu { $stage }. Jej „Przyjęty” to jeden wynik. Jeśli ma gwiazdkę, dobieraj, aż trafisz na „Przyjęty” bez niej; jeśli nie, aż trafisz na taki z gwiazdką. „Odrzucony” tej karty to drugi wynik.
council-title = Zdobądź głosy i głosuj
council-help = Zakreśl głos za każdy odblokowany „+1 głos”. Głosujcie tajnie, ogłaszajcie w tej kolejności.
council-solo-help = Zakreśl głos za każdy odblokowany „+1 głos”. Przegłosuj SI, by uzyskać rozwiązanie z gwiazdką. Jej kość dodaje od 0 do 2.
votes-of = Głosy: { $name }
abstain = Bez głosu
council-tied = Remis w głosowaniu
council-tied-help = Rzuć jedną czarną kością i kliknij wynik. Surowiec przyjmuje wniosek, inne wyniki go odrzucają.
council-ai-die = Rzuć za SI
council-ai-die-help = Rzuć jedną czarną kością i kliknij wynik. Surowiec nie dodaje głosów, wpływ dodaje jeden, badania dwa.
council-outcome = Rozpatrz: { $outcome }
council-spend = Skreśl oddane głosy, oprócz darmowych
council-spent = Oddane głosy są już skreślone
council-cast = { $name }: { $votes } na „{ $side }”
most-votes = { $count ->
    [one] Najwięcej głosów oddaje { $names }.
   *[other] Po równo najwięcej głosów: { $names }. Jeśli rozwiązanie daje takiemu graczowi wybór, zróbcie dogrywkę.
}
roll-off = Dogrywka
roll-off-help = Każdy rzuca czarną kością, aż wpływ wypadnie dokładnie jednej osobie. Kliknij ją.
council-ai-casts = SI oddaje { $votes ->
    [one] 1 głos
    [few] { $votes } głosy
   *[many] { $votes } głosów
}
council-ai-sum = { $track } z toru i { $bonus } z kości.
council-positive = Rozpatrz rozwiązanie z gwiazdką.
council-negative = Rozpatrz rozwiązanie bez gwiazdki.
council-cross-out = Skreśl { $votes ->
    [one] 1 głos
    [few] { $votes } głosy
   *[many] { $votes } głosów
}.

## The AI

ai-on-screen = Tory na ekranie
ai-enter-tracks = Wpisz tory, tylko raz
ai-on-paper = Tory na papierze
ai-to-paper = Odtąd prowadź SI na papierze
ai-on-screen-help = Aplikacja zaznacza tory według kości i zgłasza cele SI.
ai-on-paper-help = Odwróć arkusz Mecatol Rex na stronę SI. { $difficulty ->
   *[0] Na poziomie łatwym nic się jeszcze nie skreśla.
    [1] Skreśl pierwszy symbol każdego toru celów oraz pierwszy w etapach II i III toru siły.
    [2] Skreśl dwa pierwsze symbole każdego toru celów oraz pierwszy w etapach II i III torów siły i głosów.
}
ai-paper-dice = Za każdą kość intensyfikacji skreśl następny symbol na torze SI dla tego wyniku. Jeśli tor dojdzie do celu, kliknij ten cel.
ai-paper-war = Siła SI to liczba nad ostatnim skreślonym symbolem tego etapu albo 0. Potem przekreśl resztę tej sekcji.
ai-paper-council = Głosy SI to liczba nad ostatnim skreślonym symbolem tego etapu albo 0. Przekreśl resztę tej sekcji.
ai-strength = Siła SI
ai-votes = Głosy SI z toru
ai-track-strength = Siła
ai-track-votes = Głosy
ai-track-goal = { $crossed } z { $icons }
ai-form-values-help = Dla każdego etapu wpisz liczby nad jego ikonami, od lewej. Dotknij kości, jeśli tor ma inną ściankę.
ai-form-goals-help = Dla każdego toru celów: ile ma symboli, ile z nich leży na lewo od każdego celu i jaki wynik jest na końcu.
ai-form-icons = Symbole
ai-form-overflow = Wynik na końcu
ai-form-no-overflow = Kliknij wynik z końca toru „{ $face }”.
ai-form-bad-section = { $row }: wpisz liczby.
ai-form-save = Zachowaj tory

## Goals and relics

goals = Mecatol Rex i zadania
goal-hint = Kliknij, by zgłosić za gracza
goal-not-yet = Zgłaszać można po odkryciu pierwszego wydarzenia.
goal-who = Kto zgłasza teraz ({ $moment })?
goal-declare = { $name }: { $goal }
goal-withdraw = Wycofaj zgłoszenie: { $name }
goal-earlier = { $name }: ogłoszono wcześniej
goal-later = { $name }: ogłoszono później
objective-needs = Wymagane: { $condition }.
objective-open = Niezrealizowane
objective-flipped = Wypełniony:
reward-ai = Nie punktuje
reward-mecatol = Wpisz { $vp } PZ. Zakreśl głosy: { $votes }.
reward-objective = Wpisz { $vp } PZ{ $place ->
    [1] {" "}i odwróć kartę.
   *[other] , niższą wartość.
}
last-call-title = Został jakiś cel do zgłoszenia?
last-call-help = Kliknij go teraz. Liczy się od tej chwili, chyba że przeniesiesz go na moment ogłoszenia.

relics = Relikty
relics-left = Relikty: { $count } w talii
relics-help = Dobrany relikt pokazuje się od razu, więc niech patrzy tylko ten gracz.
relics-of = Relikty: { $name }
relics-look = Zobacz rękę ({ $count })
relics-none = Brak reliktów.
relics-hide = Ukryj je
relic-draw = Dobierz
relic-draw-for = Dobierz relikt: { $name }
relic-play = Zagraj
relic-play-card = Zagraj: { $card }
relic-write = Wpisz { $vp } PZ obok układu.

questions-open = { $count ->
    [one] 1 pytanie
    [few] { $count } pytania
   *[many] { $count } pytań
}
questions-title = Co tam wydrukowano?
answer = Odpowiedz: { $answer }
answer-keep = Zapisz

## Scoring

blank-votes = Nikt nie zagłosował. Liczenie teraz da remis.
column-sheet = Arkusz
column-objective = Zadanie
column-goods = Dobra
column-total = Suma
winners = { $count ->
    [0] Tron należy do SI
    [one] { $names } obejmuje tron
   *[other] { $names } dzielą tron
}
result-clear = Z wynikiem { $total } PZ.
result-by-votes = Remis przy { $total } PZ rozstrzygają niewydane głosy: { $votes }.
result-shared = Remis przy { $total } PZ, także w niewydanych głosach.
result-short = { $total } PZ, a wygrana na poziomie „{ $difficulty }” wymaga { $needed }.
rank-table = Ranking: poziom { $difficulty }
rank-win = Od { $from } PZ: wygrana
rank-loss = Od { $from } PZ: porażka
nodes-of = { $name }: węzły { $side }
war-nodes-help = Dla notesu wpisz same węzły: premie doda sam.
war-win-mark-known = Zakreśl nad okienkiem: { $asset }
war-loss-mark-known = Zakreśl { $vp } PZ pod okienkiem
reward-unknown = Weź to, co tam wydrukowano.
relic-write-its = Wpisz jego PZ obok układu.
display = Ekran stołu, na telewizor
display-help = Kliknij dwukrotnie lub naciśnij F11, by wypełnić ekran.
goal-by-hand = { $what }, ręcznie
goal-by-hand-help = Tylko dla karty, której aplikacja nie zna. Cel spełniony na arkuszach zgłasza się sam.
reward-booked = { $vp } PZ{ $votes ->
    [0] {""}
    *[other] , głosy: { $votes }
    }
council-if = { $wins ->
    [1] Jeśli przegłosujesz SI
    *[0] Jeśli nie
    }: { $effect }
council-won = { $name } wygrywa głosowanie, { $votes } do { $against }.
council-lost = SI wygrywa głosowanie, { $votes } do { $against }.{ $tied ->
    [1] {" "}Remis jest na jej korzyść.
    *[0] {""}
    }
all-on-screen = Aplikacja zaznacza to na każdym arkuszu.
column-votes = Głosy
absent = Poza stołem
absent-mark = Opuszcza stół
absent-back = Wraca do stołu
absent-help = Gracz, który odszedł, zachowuje miejsce, ma siłę 0 i nie głosuje.
absent-numbers = Poza stołem: siła 0, bez głosów.
ai-form-goal-tracks = Tory celów
feat-mecatol = { $name } dociera na Mecatol Rex!
feat-objective = { $name } przed innymi wypełnia cel { $goal }!
feat-war = Zwycięstwo: { $names }!
result-skip = Przejdź do wyniku
result-counting = Wyniki, arkusz po arkuszu
result-tie = { $names } remisują z wynikiem { $total }. Niewydane głosy: { $votes }.
result-best = { $name } bije swój rekord, który wynosił { $before }.
par = Par
par-is = Par { $par }
result-your-best = Twój dotychczasowy rekord
result-par = { $way ->
    [0] { $gap } PZ poniżej par
    [1] Równo z par
   *[2] { $gap } PZ powyżej par
}: najlepszy wynik bota w tym rozdaniu to { $par }.
ballot-untouched = Wybierz głos za, przeciw lub wstrzymanie się.
blank-votes-of = Nie wpisano głosów: { $names }. Liczenie teraz oznacza ich wstrzymanie się.
result-stopped = Gra zakończyła się wcześniej
result-short-game = Punkty zwycięstwa: { $total }. Całą grę (poziom: { $difficulty }) wygrywa się od { $needed }.
ballot-free-of = { $name }: ile z tych głosów jest darmowych
relic-is-played = Zagrany
council-by-the-die = Remis rozstrzyga kość: { $outcome }
refusal-stays-filled = Korekta nie może opróżnić pola na torze. Zamiast tego usuń wpis, który je wypełnił.
