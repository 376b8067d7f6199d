# Model-written translation of ../en/app.ftl.

app-name = Twilight Companion
home = Start
menu = Menu
close = Zamknij
done = Gotowe
dismiss = Ukryj
on = Wł.
off = Wył.
percent = { $percent }%
not-a-sum = Wpisz liczbę całkowitą albo sumę, np. 3+2-1.
field-error = { $field }: { $error }
field-more = { $field }: o jeden więcej
field-less = { $field }: o jeden mniej

home-tagline = Stół mówcy do gry Twilight Inscription
home-unofficial = Nieoficjalny pomocnik do gry planszowej.
home-games = Twoje gry
home-damaged = uszkodzona; otworzy się to, co da się odczytać
just-score = Tylko punktacja
my-box = Moje pudełko
house-box = Pudełko aplikacji

## Setup

setup-seats = Miejsca, zgodnie z zegarem
setup-seats-help = Wpisz graczy w kolejności, w jakiej siedzą. Lewym sąsiadem każdego jest następny na liście.
name-of-seat = Imię na miejscu { $number }
setup-colour = Zmień kolor miejsca { $number }
setup-speaker = Mówca: miejsce { $number }
setup-move = Przesuń miejsce { $number } w górę
setup-first-seat = To jest pierwsze miejsce.
setup-remove = Usuń miejsce { $number }
setup-seat-name = Posadź: { $name }
add-player = Dodaj gracza
remove-player = Usuń ostatniego gracza
setup-depth = Miejsce { $number }
setup-totals = Sumy
totals-shown = Na żywo
totals-hidden = Na końcu
setup-table = Stół
setup-box = Pudełko
setup-my-box-help = Twój egzemplarz gry. O każdą brakującą wartość aplikacja pyta raz.
setup-house-box-help = Własne arkusze i karty aplikacji, niewymagające kartonu. Nie pochodzą z gry pudełkowej.
setup-events = Wydarzenia
setup-dice = Kości
setup-cards = Inne karty
dealer-app = W aplikacji
dealer-table = Na stole
setup-side = Arkusze
side-a = Strona A
side-b = Strona B
setup-stage-five = Etap V
stage-five-full = Pełny
stage-five-short = Krótki
difficulty = Trudność
setup-seed = Ziarno
setup-seed-help = Ziarno lub kod wyzwania (opcja)
setup-start = Zacznij grę

## Settings

settings = Ustawienia
setting-theme = Motyw
theme-dark = Ciemny
theme-light = Jasny
setting-scale = Skala
setting-scale-help = Każdy ekran rośnie, dopóki mieści się na szerokość okna.
setting-motion = Animacje
setting-timer = Czas kroku

## Saving and opening

open-game = Otwórz grę
save-as = Zapisz jako
file-path = Ścieżka pliku
file-open-help = Wpisz lub wklej ścieżkę pliku, wybierz go albo upuść na okno.
file-save-help = Zostaw tę nazwę, wpisz inną nazwę lub ścieżkę albo wskaż miejsce.
file-browse = Wybierz
file-open = Otwórz
file-save = Zapisz
file-no-path = Najpierw wpisz ścieżkę.
file-chooser-open = Okno wyboru pliku jest otwarte.
file-none-chosen = Nie wybrano pliku. Jeśli okno wyboru się nie pojawiło, wpisz ścieżkę.
file-ignored =
    { $error }
    Plik zostaje bez zmian, a aplikacja działa dalej bez niego.
saved-as = Gra zapisuje się teraz w { $path }.
not-saving = Nie zapisano. Graj dalej: aplikacja ponawia próby i w miarę możliwości trzyma kopię zapasową. { $error }
answer-not-kept =
    Ta gra zna odpowiedź, ale nie udało się jej zachować w Moim pudełku.
    { $error }
unsaved-title = Ta gra nie jest zapisana
unsaved-help = Nie udało się zapisać ostatnich działań. Zapisz grę gdzie indziej, inaczej przepadną.
unsaved-leave = Wyjdź bez zapisu
detour-damaged = { $damage } Plik { $path } zostaje bez zmian, a gra toczy się dalej w kopii.
detour-not-appendable = Plik { $path } jest tylko do odczytu albo zapisał go inny program. Zostaje bez zmian, a gra toczy się dalej w kopii.

undo = Cofnij
redo = Ponów
undo-what = Cofnij: { $what }
redo-what = Ponów: { $what }
undone = Cofnięto: { $what }
redone = Ponowiono: { $what }
nothing-to-undo = Nie ma czego cofnąć.
nothing-to-redo = Nie ma czego ponowić.
file-name-game = gra
file-name-box = pudelko
file-name-picture = obraz
file-name-scores = wyniki
file-replace = Zastąp go
sort-by = Sortuj według: { $column }
field-sign = { $field }: znak minus
unsaved-spare = Ostatnich działań nie udało się zapisać w pliku gry. Ma je kopia zapasowa, która otworzy się przy następnym uruchomieniu: { $path }
unsaved-leave-spare = Zostaw w kopii zapasowej
game-recovered = Ostatnio nie udało się zapisać gry. Jej kopia zapasowa była kompletna i jest teraz w { $path }
sum-unfinished = Suma kończy się znakiem. Dokończ ją albo usuń znak.
home-night = Wieczór z grą
home-solo = Gra solo
home-learn = Nauka gry
home-night-help = Od dwóch do ośmiu osób przy pudełkowej grze
home-solo-help = Przeciw SI. Pudełko domowe nie wymaga kartonu.
home-learn-help = Pierwsza gra z przewodnikiem, arkusz po arkuszu
setup-depths-help = Papier: zaznaczasz na arkuszach i liczysz na końcu. Notes: dotykasz też tego, co zakreślasz, a aplikacja liczy. Arkusze: zaznaczasz na ekranie.
setup-more = Więcej opcji
setup-fewer = Mniej opcji
setup-you-mark = Grasz na
setup-your-name = Twoje imię (opcjonalnie)
setup-phones-next = Na następnym ekranie można dołączyć telefonem.
house-side-a = A: zawsze nowe
house-side-b = B: zawsze te same
daily = Dzisiejsze wyzwanie
daily-help = { $date }: wszyscy dostają te same arkusze, karty i rzuty. Pudełko aplikacji, poziom { $difficulty }.
cli-history = Wypisz zakończone rozgrywki z folderu danych, od najstarszej
cli-history-unreadable = Tego zapisu nie da się odczytać do końca, więc jego gry może tu brakować.
cli-backup = Zapisz cały folder danych jako jeden zip
cli-backup-file = Plik zip do zapisania
cli-import = Dodaj do folderu danych kopię zapasową, zapis gry lub plik BG Stats
cli-import-file = Plik do dodania
