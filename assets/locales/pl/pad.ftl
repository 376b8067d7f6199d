# Model-written translation of ../en/pad.ftl.

tab-table = Stół
tab-table-short = Stół
tab-seat = Notes: { $name }
tab-hint = { $name } (klawisz { $key })
key-hint = Klawisz: { $key }
pad-open = Otwórz notes: { $name }
pad-ready = Gotowe i ukryte
pad-count = Liczone na arkuszu
pad-vote = Otwórz głosowanie
pad-pick-sheet = Najpierw wybierz aktywny arkusz.
pad-activate = Aktywny arkusz: { $sheet }
pad-claim = Zdobądź: { $asset }
pad-spend = Wydaj: { $asset }
pad-unlock = Odblokuj: { $name }
pad-other-vp = Inne PZ
pad-stock = Zapas: kliknij, by wydać
pad-no-round = Żadna runda nie trwa, ale nadal można wpisywać kapitał.
pad-war-help = Przesuń linię i policz oznaczone węzły tuż pod nią. Rywal z lewej: { $left }, z prawej: { $right }.
pads-first = Poczekaj: najpierw liczby wysyłają notesy i telefony.
pad-game-over = Gra się skończyła. Wznowi ją Cofnij na ekranie stołu.
step-card-short = Karta
step-dice-short = Kości
pad-nodes = Oznaczone węzły { $side }
pad-production = { $count ->
    [0] Tablica nie daje jeszcze dóbr handlowych.
    [one] Tablica daje 1 dobro handlowe.
    [few] Tablica daje { $count } dobra handlowe.
   *[many] Tablica daje { $count } dóbr handlowych.
}
pad-ballot-cast = Zagłosuj
pad-ballot-change = Głosy oddane. Zagłosuj od nowa
points-title = Ile PZ?
points-relic = Ile PZ daje relikt?
income-line = { $name }: { $prompts }

ballot-title = Głosuje { $name }
ballot-help = Wybór pozostaje ukryty do liczenia głosów.
ballot-stock = Twoje głosy (masz { $held })
ballot-free = Darmowe głosy
ballot-side = Twój głos
ballot-no-side = Wybierz „Przyjęty” lub „Odrzucony”.

chart-title = Tablica przemysłu daje dobra: { $goods }, głosy: { $votes }
chart-circles = { $used } z { $cap }
chart-caps = Zajęte kółka dóbr: { $goods }, głosów: { $votes }.
chart-mend = { $what }. Kliknij, by poprawić.

score-hidden = ···
score-pending = { $known }+?
score-sources-hint = Zobacz, skąd są punkty
score-no-sources = Na tym arkuszu nie ma jeszcze punktów.
source-entry = Runda { $round }: { $entry }
source-space = Runda { $round }: { $track }, pole { $space }
source-goods = Połowa niewydanych dóbr handlowych (z { $goods })

## Entries

round-short = R{ $round }
entries-all = Wszystkie ({ $count })
entries-hint = Kliknij, by poprawić
entries-forgotten = Dodaj pominięty wpis
entry-claim = { $asset } – { $sheet }
entry-spend = Wydano: { $asset } – { $sheet }
entry-technology = Odblokowano: { $name }
entry-die = Odblokowano kość ({ $resource }) – { $sheet }
entry-council-income = Dochód z rady
entry-production-income = Dochód z produkcji
entry-cast = { $votes ->
    [one] Wydano 1 głos
    [few] Wydano { $votes } głosy
   *[many] Wydano { $votes } głosów
}
entry-war-won = Wygrana wojna { $war } { $side }
entry-war-lost = Przegrana wojna { $war } { $side }
entry-adjust = { $what } { $by } ({ $reason })

## What to mark on paper

prompt-nothing = Nie ma nic więcej do zaznaczenia.
prompt-circle = Zakreśl: { $asset }.
prompt-reward-vp = Zakreśl { $vp } PZ nad okienkiem siły.
prompt-cross-out = Skreśl 1 × { $asset }.
prompt-circle-votes = { $count ->
    [0] Brak głosów.
    [one] Zakreśl 1 głos.
    [few] Zakreśl { $count } głosy.
   *[many] Zakreśl { $count } głosów.
}
prompt-circle-goods = { $count ->
    [0] Tym razem bez dóbr handlowych.
    [one] Zakreśl 1 dobro handlowe.
    [few] Zakreśl { $count } dobra handlowe.
   *[many] Zakreśl { $count } dóbr handlowych.
}
prompt-cross-out-votes = { $count ->
    [one] Skreśl 1 głos.
    [few] Skreśl { $count } głosy.
   *[many] Skreśl { $count } głosów.
}
prompt-column = To kończy kolumnę { $column }.
prompt-repeated = { $prompt }{ $times ->
    [one] {""}
    [2] {" "}I jeszcze raz.
   *[other] {" "}Zrób to { $times } razy.
}
prompt-commodity = Skreśl następny towar ({ $commodity }).
prompt-councilor = Podkreśl następny symbol „+1 głos”.
prompt-goods-icons = To odblokowuje +{ $icons } do dóbr handlowych: podkreśl to.
prompt-chart-vp = Zakreśl { $vp } PZ za tym symbolem.
prompt-population-vp = Zakreśl następne pole populacji: { $vp } PZ.
prompt-penalty = Zakreśl { $vp } PZ pod okienkiem siły.
prompt-track-full = Cały { $track } jest już wypełniony.
prompt-over-cap = Brak wolnych kółek na { $count } × { $asset }.
prompt-overspent = Wydano kapitał, którego nie ma już w zapasie: { $asset }.
prompt-die = Podkreśl kość ({ $resource }) na arkuszu { $sheet }.
prompt-neighbor = Wpisz +1 w każdym okienku siły { $side }.
prompt-faction = Rozpatrz teraz drugą zdolność swojej rasy.

## Mistakes

correct-title = Runda { $round }: { $entry }
correct-round = Runda
correct-to = Kapitał
correct-how = Został
correct-claimed = Zdobyty
correct-spent = Wydany
correct-apply = Popraw
correct-strike = Wykreśl
touch-nothing = Sumy się przeliczą. Żadna wojna, głosowanie ani cel się nie zmieni.
touch-war = Wojnę etapu { $stage } stoczono ze starymi premiami i jej wynik zostaje.
touch-income = Dochód z rundy { $round } wypłacono według starej tablicy i tak zostaje.
touch-spent = Ten kapitał już wydano: { $asset }. Wydatek zostaje, a zapas nie spada poniżej 0.
touch-goal = { $goal }: kolejność zostanie ustalona od nowa.

adjust = Korekta
adjust-title = Ręczna korekta
adjust-help = Do efektu karty, którego aplikacja nie zna. Powód trafia do dziennika.
adjust-by = O ile
adjust-reason = Powód (opcjonalnie)
adjust-apply = Skoryguj
adjusted-vp = PZ
adjusted-strength = siła { $side }

depths-help = Gracz wracający do papieru zachowuje zawartość notesu.
holdings-title = { $name }: co jest na arkuszach?
holdings-stock = Zakreślone i niewydane
holdings-tracks = Skreślone symbole tablicy, zdobyci radni i populacja, premie do siły oraz wydane już dobra i głosy
holdings-sheets = Zakreślone PZ (bez Mecatol Rex, zadań, populacji i tablicy), kości intensyfikacji i technologie
holdings-unspent = Niewydane: { $asset }
holdings-spent = Wydane: { $asset }
holdings-filled = Wypełniono: { $track }
holdings-vp = PZ: { $sheet }
holdings-take = Przejdź na notes
entry-by-hand = { $by } { $what }
entry-filled = { $track }: { $spaces }
entry-mecatol-slot = Rubryka { $slot } Mecatol Rex
prompt-population = Zakreśl następne pole populacji.
prompt-chart-any-vp = Zakreśl PZ tuż za nim, jeśli są.
prompt-income-unknown = Dochód z tablicy nie jest jeszcze znany: najpierw odpowiedz na pytanie.
pad-how = Klikaj to, co zakreślasz. Dwa ostatnie rzędy to zapas: kliknij, by wydać.
sheets-not-public = Na cudze arkusze wolno patrzeć, gdy wszystkie markery są odłożone.
strip-score = { $name }: { $points } PZ
strip-how = Dotknij każdego kapitału, który zakreśla { $name }. Dla innej osoby dotknij jej imienia poniżej.
prompt-none-yet = Jeśli wpis wymaga zaznaczenia czegoś jeszcze na papierze, pojawi się to tutaj.
correct-not-spent = Tego kapitału nie można wydać. Wybierz Zdobyty.
entry-row = Rząd ze zdjęcia ({ $asset }): zakreślone { $ringed }, skreślone { $slashed }
income-goods-changed = Dobra z produkcji w rundzie { $round }: teraz { $pays }, a nie { $told }.
income-votes-changed = Głosy z rady w rundzie { $round }: teraz { $pays }, a nie { $told }.
income-check = Sprawdź, czy na arkuszu masz za to { $pays }.
income-noted = { $name }: dochód poprawiony na papierze
pad-all-assets = Cały kapitał
pad-fewer = Mniej
strip-remove = Usuń: { $entry }
strip-spend = Dotknij, by wydać
ballot-masked = Nikt nie podejrzy tego przez ramię. Wskaż pole lub swój wybór, aby go sprawdzić.
ballot-chosen = To twój wybór.
