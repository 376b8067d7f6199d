# Model-written translation of ../en/files.ftl.

file-problem = { $path }: { $problem }
file-syntax = { $path }, wiersz { $line }, kolumna { $column }: { $cause }
problem-not-found = Nie ma takiego pliku ani folderu.
problem-not-a-file = To folder lub urządzenie, a nie plik.
problem-too-large = Plik przekracza limit { $megabytes } MiB.
problem-empty = Plik jest pusty.
problem-not-text = To nie jest plik tekstowy, który aplikacja umie odczytać. Rozpakuj go, jeśli to archiwum, albo zapisz jako UTF-8.
problem-newer = Plik pochodzi z nowszej wersji aplikacji (format { $version }). Zaktualizuj ją, aby go otworzyć.
problem-not-a-save = To nie jest zapis z Twilight Companion.
problem-other-game = To zapis gry „{ $game }”, której ta wersja aplikacji nie zna.
problem-no-game-left = Zapis jest urwany lub uszkodzony w dwóch pierwszych wierszach, więc nie da się odczytać z niego gry.
problem-in-use = Ta gra jest otwarta w oknie. Najpierw ją tam opuść.
problem-exists = Plik o tej nazwie już istnieje. Wybierz inną.
problem-second-layout = Dwa szablony dotyczą tego samego arkusza albo ten zapisano jako inny arkusz.
problem-flaws = { $count ->
    [one] 1 problem:
    [few] { $count } problemy:
   *[many] { $count } problemów:
}
problem-would-be-too-large = Plik przekroczyłby limit { $megabytes } MiB, więc go nie zapisano.
problem-too-deep = W wierszu { $line } zagnieżdżono zbyt wiele nawiasów.
problem-newer-line = Zapis jest cały, ale wiersz { $line } pochodzi z nowszej wersji aplikacji. Zaktualizuj ją, aby go otworzyć.
problem-overwritten = Inny program zmienił ten zapis. Zostaje on bez zmian, a gra toczy się dalej w kopii i nic nie przepadło.
problem-set-aside = Inne okno lub edytor zmieniły ten plik. Tamtą wersję zachowano jako { $other }.
damage-cut = Zapis urywa się w wierszu { $line }. Odczytano go do ostatniego pełnego wpisu.
damage-corrupt = Zapis jest uszkodzony w wierszu { $line }. Odczytano go do ostatniego pełnego wpisu przed tym miejscem.

cli-about = Nieoficjalny pomocnik do gry Twilight Inscription. Bez polecenia otwiera swoje okno.
cli-open = Otwórz okno z zapisaną grą
cli-simulate = Pozwól botom rozegrać całe gry na pudełku aplikacji
cli-report = Wypisz dotychczasowy przebieg i wyniki zapisanej gry
cli-check = Sprawdź zapis, pudełko, arkusz lub jego pola i wypisz wszystkie problemy
cli-save-file = Zapisana gra
cli-any-file = Plik do sprawdzenia
cli-players = Liczba botów, od 1 do 8
cli-seed = Ziarno pierwszej gry; gra k używa tej wartości plus k
cli-games = Liczba gier do rozegrania
cli-depth = Jak dokładnie aplikacja śledzi grę każdego bota
cli-difficulty = Poziom trudności SI przy jednym lub dwóch graczach
cli-short = Pomiń Empire Ascendant i jedną czarną kartę etapu V
cli-bot = Sposób podejmowania decyzji przez boty
cli-save = Zapisz ostatnią grę w tym pliku
cli-json = Wypisz JSON, jeden raport w wierszu
cli-csv = Wypisz wyniki jako CSV
cli-error = błąd: { $message }
cli-warning = ostrzeżenie: { $message }
cli-no-window =
    Nie udało się otworzyć okna: { $cause }
    { $advice }
cli-no-display = Brak ekranu, na którym można otworzyć okno. Uruchom aplikację z pulpitu lub sprawdź w --help polecenia, które go nie wymagają.
cli-save-ok = { $path }: kompletny zapis, runda { $round }.
cli-sheet-ok = { $path }: poprawny arkusz { $sheet }, liczba pól: { $cells }.
cli-bundle-ok = { $path }: poprawne udostępnione pudełko, wartości: { $values }, arkusze: { $sheets }.
cli-box-ok = { $path }: poprawne pudełko, wartości: { $values }.
cli-finished = Twilight Inscription, gra zakończona po { $rounds ->
    [one] 1 rundzie
   *[other] { $rounds } rundach
}
cli-scored = Twilight Inscription, tylko wyniki
cli-running = Twilight Inscription, gra w toku, runda { $round }
cli-round = { $round }. Etap { $stage }, { $event }
cli-winner = wygrywa
cli-simulated = { $games ->
    [one] 1 gra
    [few] { $games } gry
   *[many] { $games } gier
} na pudełku aplikacji, liczba graczy: { $players }
cli-seat-summary = { $name }: średnio { $mean }, od { $min } do { $max }, wygrane: { $wins }
cli-sheet-means = Średnie sumy arkuszy: { $sheets }
problem-bad-spots = Pole leży poza arkuszem lub ma niemożliwy rozmiar, albo arkusz występuje dwukrotnie.
syntax-unknown-word = „{ $word }” nic tu nie znaczy. Dozwolone są: { $known }.
syntax-missing-field = Brakuje pola „{ $field }”.
syntax-repeated-field = Pole „{ $field }” podano dwa razy.
syntax-no-opening = Tu powinien być nawias otwierający „(”.
syntax-no-closing = Tu powinien być nawias zamykający „)”.
file-is-save = To zapisana gra.
file-is-box = To pudełko.
file-is-layout = To szablon jednego arkusza.
file-is-spots = To nazwane pola sfotografowanego arkusza.
file-is-preferences = To ustawienia aplikacji.
file-is-phone-keys = To klucze, które wpuszczają telefony do gry.
file-is-picture = To obraz.
file-is-json = To plik JSON, na przykład raport.
file-is-unknown = To nie jest żaden z plików, które aplikacja umie otworzyć.
problem-not-a-box = { $it_is } Import przyjmuje pudełko, takie jak z eksportu Mojego pudełka.
cli-not-checked = { $path }: { $it_is } check czyta zapis, pudełko, udostępnione pudełko, arkusz lub jego pola.
cli-spots-ok = { $path }: poprawna lista pól sfotografowanego arkusza, nazwanych: { $spots }.
no-window-linux = Potrzebny jest działający ekran i OpenGL. W Debianie lub Ubuntu: sudo apt install libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libgl1 libgl1-mesa-dri
no-window-windows = Potrzebny jest OpenGL, który dostarcza sterownik karty graficznej. Pulpit zdalny i maszyny wirtualne często go nie mają. Uruchom aplikację przy samym komputerze albo zaktualizuj ten sterownik.
no-window-macos = Potrzebny jest OpenGL, którego może brakować w maszynie wirtualnej lub przy zdalnym logowaniu. Uruchom aplikację na pulpicie samego Maca.
cli-display = Otwórz też ekran stołu, na telewizor
problem-cut-short = Plik jest ucięty w wierszu { $line }, przed ostatnim nawiasem zamykającym.
problem-edit-waits =
    Zmiana w Moim pudełku jest zachowana i zostanie zapisana, gdy to zostanie naprawione:
    { $error }
problem-needs-my-box =
    Nic nie zrobiono, bo nie można odczytać Mojego pudełka. Najpierw napraw jego plik:
    { $error }
problem-not-allowed = Ten użytkownik nie może otworzyć ani zmienić tego pliku lub jego folderu.
problem-disk-full = Dysk jest pełny.
problem-folder-is-a-file = W miejscu jednego z jego folderów znajduje się plik.
cli-side = Strona arkuszy z pudełka aplikacji; strona A zmienia się z ziarnem
cli-side-needs-sheets = --side a wymaga --depth sheets.
file-name-backup = kopia
file-is-zip = To plik zip. Kopię zapasową przywraca import.
problem-bad-json = Błąd w JSON w wierszu { $line }, kolumnie { $column }.
problem-not-importable = To nie jest plik BG Stats, zapisana gra ani kopia zapasowa. { $it_is }
problem-not-bg-stats = To JSON, ale bez list gier i rozgrywek, jakie zapisuje BG Stats.
problem-zip-damaged = Plik zip jest ucięty lub uszkodzony.
problem-not-a-backup = Ten zip nie jest kopią zapasową tej aplikacji.
problem-unsafe-entry = Jego wpis „{ $name }” jest dowiązaniem lub leżałby poza folderem danych.
problem-unpacks-too-large = Kopia może mieć po rozpakowaniu najwyżej { $megabytes } MiB w { $files } plikach, żaden ponad 128 MiB.
