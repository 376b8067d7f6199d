# Model-written translation of ../en/history.ftl.

history = Historia
history-reading = Wczytywanie gier: { $done } z { $all }
history-empty = Nie ma jeszcze zakończonych gier. Każda pojawi się tutaj.
history-unreadable = Nie udało się w pełni odczytać { $count ->
    [one] 1 zapisu
   *[other] { $count } zapisów
}: { $files }
history-games = Gry ({ $count })
history-players = Gracze
history-solo = Rekordy solo
history-export = Eksport do CSV
history-column-games = Gry
history-column-wins = Wygrane
history-column-average = Średnia
history-column-best = Rekord
history-minutes = { $minutes } min
history-score = { $name }: { $total }
history-open = Otwórz grę
rematch = Rewanż

review = Statystyki
review-points = Punkty
review-wars = Wojny
review-dice = Kości
review-replay = Powtórka
review-over-rounds = Punkty po każdej rundzie
review-paper-note = Papierowe arkusze są znane dopiero na końcu. Do tego czasu ich linia obejmuje tylko Mecatol Rex i zadania.
review-by-sheet = Punkty na arkuszach
review-no-rounds = Tę grę tylko podliczono, więc nie ma rund.
review-no-wars = Nie stoczono żadnej wojny.
review-no-dice = Nie wprowadzono żadnych rzutów.
review-black-dice = Czarne kości
review-doubles = Podwójne na kościach intensyfikacji
review-rolled = Wypadło
review-expected = Oczekiwane
review-count = { $name }: wypadło { $rolled }, oczekiwano { $expected }
review-round = Runda { $round } z { $rounds }
review-earlier = Poprzednia runda
review-later = Następna runda

share = Udostępnij
share-card = Zapisz kartę wyników
share-summary = Kopiuj podsumowanie
share-copied = Skopiowano do schowka.
share-csv = Zapisz jako CSV
share-json = Zapisz jako JSON
share-bg-stats = Dodaj do BG Stats
share-bg-stats-help = Pokaż kod i zeskanuj go telefonem z BG Stats.
share-too-long = Te imiona są za długie na kod QR. Skopiuj link.
share-line = { $place }. { $name }: { $total } PZ
share-made-with = Podliczono w Twilight Companion

challenge = Kod wyzwania
challenge-is = Kod wyzwania: { $code }
challenge-help = Kto wpisze go przed grą, dostanie te same karty i rzuty.
challenge-copy = Kopiuj kod
challenge-mistyped = To ani ziarno, ani kod wyzwania. Sprawdź, czy nie ma literówki.
challenge-locked = Opcje wynikają z kodu wyzwania.

setting-language = Język
language-system = Systemowy
setting-full-screen = Pełny ekran
game-delete = Usuń: { $game }
game-restore = Przywróć: { $game }
game-deleted = Usunięto: { $game }
game-unlisted = Zdjęto z listy, plik pozostał: { $game }
share-show-code = Pokaż kod dla BG Stats
history-column-name = Nazwa
history-column-winner = Zwycięzca
history-column-date = Data
column-place = Miejsce
column-player = Gracz
share-preview = Karta wyniku
same-deal = To samo rozdanie
