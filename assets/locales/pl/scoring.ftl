# Final scoring, and a game that is only scored.

date = Data gry
date-title = Data gry: { $date }
date-bad = Nie ma takiej daty. Wpisz rok, miesiąc i dzień, na przykład 2026-02-28.

score-field = { $name }: { $field }
scoring-help = Wypisz PZ zakreślone lub zapisane na każdym arkuszu. Jego cel i wszystko inne pod listą dolicza się samo.
scoring-pad-help = Złote liczby pochodzą z notesu. Porównaj je z arkuszami. Aby zmienić liczbę, wpisz cały wynik arkusza, z przegranymi wojnami, reliktami i Mecatol Rex.
scoring-stale = Ten gracz wrócił do papieru, więc wypisz wszystkie PZ z każdego arkusza, także te wczesne.
scoring-example = na przykład 3+2+5
scoring-key = dodaj { $vp }
scoring-rub = usuń ostatnią liczbę
scoring-keypad = { $sheet }: klawiatura
scoring-doubt = Czy twoja lista arkusza { $sheet } już to zawiera: { $parts }?
scoring-adds = Nie, dolicz
scoring-includes = Tak, zawiera
scoring-bare-total = Albo sama suma
scoring-tie = O remisie rozstrzygają niewydane głosy.
scoring-complete = Zakończ liczenie
scoring-complete-with = Kompletny: { $vp } PZ
scoring-reopen = Otwórz wynik ponownie
scoring-open = Jeszcze liczy
scoring-unconfirmed = Na razie { $vp } PZ
scoring-of = Wynik: { $name }
part-relic = Relikt { $number }
gap-blank = { $part }: wpisz liczbę albo 0.
gap-votes = Inny gracz ma tę samą sumę. Wpisz niewydane głosy.
gap-unclear = Odpowiedz na pytanie o listę arkusza { $sheet }.
gap-other-total = Arkusze dają razem { $sum }. Popraw je albo wyczyść sumę.
scoring-keys = Klawisze
scoring-goods = Niewydane dobra: +{ $vp } PZ
part-lost-wars = przegrane wojny: { $count }
gap-some-sheets = Wypełnij wszystkie arkusze i dobra handlowe albo wyczyść arkusze, aby zostawić samą sumę.
scoring-partly = Częściowo
scoring-included = Już na liście: { $parts }
scoring-added = Doliczone: { $parts }
scoring-ask-again = Zapytaj ponownie
