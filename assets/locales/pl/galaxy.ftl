# Twilight Imperium: galaktyka.

galaxy = Galaktyka
galaxy-players = Gracze
galaxy-layout = Układ planszy
galaxy-kind = { $kind ->
   *[0] Standardowy
    [1] Hiperszlaki
    [2] Duży
    [3] Alternatywny
}
galaxy-seed-help = Ziarno (opcjonalnie)
galaxy-seed-digits = Ziarno to liczba całkowita.
galaxy-seed = Z ziarna { $seed }
galaxy-generate = Wygeneruj galaktykę
galaxy-deal = Rozdaj kafle
galaxy-import = Wklej kod mapy
galaxy-copy = Kopiuj kod mapy
galaxy-string = Kod mapy
galaxy-use = Użyj tej mapy
galaxy-picture = Zapisz jako obraz
galaxy-keep = Zachowaj w tej grze
galaxy-kept = Zachowana w tej grze
galaxy-help = Dotknij układu, aby zobaczyć sąsiednie. Przeciągnij kafel na inny, aby je zamienić.
galaxy-hands-help = Dotknij miejsca na planszy, a potem kafla, który ma tam trafić.
galaxy-speaker-tiles = Najpierw Mówca, obok Mecatol Rex
galaxy-shares = Udziały
galaxy-shares-help = Układ liczy się dla najbliższego układu macierzystego. Przy remisie jest dzielony.
galaxy-resources = Zasoby
galaxy-influence = Wpływy
galaxy-values = Planety: zasoby / wpływy.
galaxy-frontier = żeton pogranicza
galaxy-position = Pozycja { $position }: { $what }
galaxy-tile = Kafel { $number }
galaxy-adjacent = Sąsiednie: { $tiles }
galaxy-choose = Wybierz kafel
galaxy-turn = Obróć
galaxy-flip = Odwróć
galaxy-nothing = Brak kafla
galaxy-open = Jeszcze niepołożony
galaxy-home = Układ macierzysty
galaxy-lane = Hiperszlak { $tile }
galaxy-empty-space = Pusta przestrzeń
galaxy-wormhole = Tunel { $letter }
galaxy-legendary = legendarna
galaxy-anomaly = { $anomaly ->
   *[0] Pole asteroid
    [1] Mgławica
    [2] Supernowa
    [3] Rozdarcie grawitacyjne
}
galaxy-specialty = { $specialty ->
   *[0] specjalizacja napędowa
    [1] specjalizacja biotyczna
    [2] specjalizacja cybernetyczna
    [3] specjalizacja wojenna
}
galaxy-warning-anomalies = Kafle { $one } i { $other } sąsiadują, a oba są anomaliami.
galaxy-warning-wormholes = Kafle { $one } i { $other } sąsiadują, a oba mają tunel { $letter }.
galaxy-log-kept = Galaktyka jest ułożona.
galaxy-log-dropped = Gra nie przechowuje już galaktyki.

galaxy-fault-empty = Kod mapy jest pusty.
galaxy-fault-unknown = { $token } to nieznany kafel. Układy mają numery 1–82 i 92–118, a hiperszlaki 83–91.
galaxy-fault-repeated = { $token } to powtórzony kafel. Każdy jest w pudełku tylko raz.
galaxy-fault-side = { $token } to kafel hiperszlaku i wymaga strony: A lub B.
galaxy-fault-turn = { $token } ma błędny obrót. Dozwolone jest 0–5 albo 60–300 stopni, co 60.
galaxy-fault-too-many = { $token } leży poza czwartym pierścieniem. Limit pozycji wokół środka mapy to { $max }.

cli-map = Odczytuje kod mapy Twilight Imperium i wypisuje sąsiednie układy
cli-map-string = Numery kafli, pierścień po pierścieniu od środka
galaxy-warning-later = Kafle z późniejszego dodatku: { $tiles }. Ich zawartość jest nieznana, więc ich planety, tunele i układy macierzyste nie są liczone.
galaxy-later-tile = { $number }, zawartość nieznana
galaxy-doubt-homes = Układy macierzyste są niepewne: to nieznany kształt, a 0 może oznaczać układ macierzysty albo lukę. Wszystkie ({ $count }) odczytano jako układy macierzyste.
galaxy-doubt-no-homes = Kod nie ma układów macierzystych. Jeśli narzędzie je pominęło, dalsze kafle leżą w złych miejscach.
galaxy-doubt-turns = Hiperszlaki nie mają obrotów i nie pasują do żadnego znanego kształtu. Sprawdź obrót każdego z nich.
galaxy-tap-homes = Dotknij każdego prawdziwego.
galaxy-settled = Plansza się zgadza
galaxy-legendaries = Obie legendarne planety
galaxy-lock = Zablokuj
galaxy-lock-help = Wygenerowana galaktyka zachowa ten kafel w tym miejscu.
galaxy-warning-repeated = Kafle użyte więcej niż raz: { $tiles }. W pudełku jest po jednym, więc weź inne, takie same.
galaxy-doubt-enclosed = Zero na pozycji { $position } otaczają same hiperszlaki, więc oznacza brak kafla, a nie układ macierzysty.
