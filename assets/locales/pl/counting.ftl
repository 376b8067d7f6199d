
# The final calculator.

count-open = Policz: { $sheet }
count-open-for = { $name }: policz: { $sheet }
count-help = Kliknij arkusz, by go policzyć, albo wpisz jego PZ niżej.
count-circled = Kliknij każde zakreślone PZ
count-circled-other = Kliknij każde zakreślone PZ, oprócz poniższych
count-relics = Kliknij PZ każdego reliktu
count-slot = Twoja rubryka Mecatol Rex, jeśli jest
count-track = { $track }: kliknij ostatnie oznaczone pole
count-councilors = Radni: kliknij, ilu zdobyto
count-wars = Kliknij każdą przegraną wojnę
count-add = Dodaj { $vp }
count-relic = Dodaj relikt za { $vp }
count-parts = Policzone. Kliknij pozycję, by ją usunąć.
count-nothing = Nic jeszcze nie policzono.
count-remove = Usuń: { $part }
date = Data gry
date-title = Data gry: { $date }
date-bad = Wpisz rok, miesiąc i dzień, na przykład 2026-03-14.
count-question = Na dole tej strony czeka pytanie.
count-total = Razem { $total } PZ
