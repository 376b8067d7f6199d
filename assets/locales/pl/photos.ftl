# Photos of the players' own sheets: taking them, playing on them and scoring from them.

photos = Zdjęcia
photos-reminder = Sfotografuj arkusze, póki są czyste, by na nich klikać lub później liczyć punkty ze zdjęcia.
photos-take = Sfotografuj: { $sheet }
photos-traced = Ten arkusz odwzorowano na zdjęciu. Zmień je w Moim pudełku.
photos-help = Sfotografuj czysty arkusz z góry, z widocznymi czterema rogami. Zdjęcie zostaje na wszystkie gry.
photos-untried = Sprawdzono to tylko na wygenerowanych obrazach, nie na prawdziwym arkuszu.
photos-grid = Siatka
photos-show = Zdjęcie
photos-how = Klikaj to, co zakreślasz. Kliknij kółko, by wydać jego kapitał.
photos-waiting = Stół ma już zdjęcie: { $sheet }. Osoba prowadząca stół zdecyduje, czy twoje je zastąpi.
photos-which-edition = Wybierz wersję wydrukowaną na arkuszu.
photos-replace-title = Zastąpić zdjęcie: { $sheet }?
photos-sent-by = To zdjęcie przysyła { $name }.
photos-replace-help = Nazwane pola i wszystkie wpisy zostają na miejscu. Moje pudełko zachowa stare zdjęcie wśród wcześniejszych wersji.
photos-keep-old = Zostaw stare
photos-replace = Zastąp
import-photo = Zdjęcie i pola: { $sheet }
setting-icons = Ikony kapitałów
icons-drawn = Z aplikacji
icons-own = Z moich zdjęć
upload-sending = Wysyłanie zdjęcia…
upload-failed = Zdjęcie nie dotarło. Sprawdź Wi-Fi i zrób je ponownie.
upload-no-seat = Zajmij miejsce, zanim wyślesz zdjęcie.
upload-too-large = Telefon może wysłać zdjęcie do { $megabytes } MB i { $megapixels } megapikseli.
upload-too-fast = Telefon może wysyłać jedno zdjęcie naraz i { $count } na minutę. Poczekaj chwilę.
refusal-ringed-already = Ten kapitał jest już zdobyty. Jeśli to pomyłka, cofnij ją lub skreśl wpis.
refusal-spent-already = Ten kapitał jest już wydany.
spots-mend = Zmień pola
spots-mend-help = Dotknij pola, by je nazwać, przesunąć lub usunąć, albo obrysu, by narysować go od nowa. Nic nie jest zdobywane.
spots-move-help = Kliknij, gdzie ma być to pole.
spots-name = To jest: { $asset }
spots-what = Co tu wydrukowano?
spots-move = Przesuń
spots-remove = Usuń
spots-likely = Najpewniej: { $asset }
spots-alikes = Nazwij też podobne ({ $count })
spots-traced = To pole należy do odwzorowanego arkusza. Zmień je w studiu.
scan-compare = Porównaj z papierem
scan-score = Policz ze zdjęcia
scan-no-ring = Tu nie ma kółka
scan-no-blank = Żadne czyste zdjęcie nie pasuje. Jeśli ten arkusz je ma, sprawdź wersję i zrób zdjęcie ponownie. Jeśli nie, wyprostuj je i kliknij znaki samodzielnie.
scan-unnamed-ring = Kółko bez nazwy
scan-found = { $doubtful ->
    [0] Kółka: { $rings }.
    *[other] Kółka: { $rings }. Sprawdź czerwone: { $doubtful }.
    }
scan-help = Kliknięcie dodaje kółko, przekreśla je lub usuwa. Niebieskie kółko nie ma jeszcze nazwy.
scan-name-rings = Nazwij kółka ({ $count })
scan-points = { $vp } PZ: { $list }
scan-accept = Zatwierdź
scan-agrees = Papier i notes się zgadzają.
scan-other-sheet = To zdjęcie nie pasuje do czystego arkusza. Sprawdź arkusz i jego wersję i obejmij go w całości.
scan-too-small = Arkusz jest na zdjęciu za mały. Podejdź bliżej i zrób je ponownie.
scan-too-blurred = Zdjęcie jest zbyt rozmyte. Trzymaj telefon nieruchomo w lepszym świetle i zrób je ponownie.
cli-scan = Odczytaj kółka ze zdjęcia wypełnionego arkusza
cli-scan-blank = Wyprostowany obraz czystego arkusza
cli-scan-marked = Zdjęcie tego samego arkusza ze znakami
cli-scan-ring = { $slashed ->
    [1] przekreślone
    *[0] zakreślone
    }{ $sure ->
    [0] , niepewne
    *[1] {""}
    }
cli-scan-summary = Kółka: { $rings }. Niepewne: { $doubtful }.
photos-first-tap = Pierwsze kółko uaktywnia arkusz. Jeśli nie ma czego zakreślić, kliknij otwartą kartę ponownie.
spots-unlike = Nie przypomina żadnego nazwanego pola
scan-damaged-blank = Zdjęcie czystego arkusza { $sheet } jest uszkodzone lub ucięte: { $path }. Jeśli to ten arkusz, wyprostuj go i kliknij jego znaki samodzielnie.
spots-rub-out = Zetrzyj kółko
scan-mend-help = Dotknij pola, by zmienić jego nazwę, albo obrysu, by narysować go od nowa.
scan-resume = Wróć do zdjęcia
scan-discard = Odrzuć
scan-replaces = To zastąpi listę { $list }.
scan-unspent = Niewydane dobra: { $goods }. Niewydane głosy: { $votes }.
scan-handwritten = Pismo nie jest odczytywane. Relikty i Mecatol Rex mają osobne wiersze. Inne zapisane PZ dodaj do listy.
scan-match = Uzgodnij notes
scan-areas-differ = Tor, tablica lub pola wojen mają na papierze { $paper } PZ, a według notesu { $pad }. Porównaj pozostałe arkusze, a potem sprawdź te kółka.
change-claim = { $asset }: zostanie dodane.
change-unclaim = { $asset }: zostanie usunięte.
change-spend = { $asset }: zostanie wydane.
change-unspend = { $asset }: zostanie zwrócone.
change-row = { $part }: { $to }, a nie { $from }.
change-ringless = Te wpisy nie mają kółka na papierze. Zachowaj te, które dała karta.
change-stays = Zostaje. Dotknij, by usunąć.
change-goes = Zostanie usunięty. Dotknij, by zachować.
area-population = tor populacji
area-chart = tablica
area-goods = kółka dóbr handlowych
area-votes = kółka głosów
area-left-wars = pola wojen po lewej
area-right-wars = pola wojen po prawej
area-kept-vp = Aplikacja sama prowadzi te kółka, więc nic nie dodano. Ma za nie { $vp } PZ.
area-kept-row = Aplikacja sama prowadzi ten rząd: zakreślone { $ringed }, skreślone { $slashed }. Wydawaj przyciskiem w zapasie.
outline-title = Obrysuj: { $area }
outline-first = Dotknij kółka w jednym z rogów.
outline-second = Teraz dotknij kółka w przeciwległym rogu.
outline-check = Sprawdź, czy w środku są wszystkie jego kółka i żadne inne. Dotknięcie przesuwa bliższy róg.
outline-help = Aplikacja sama prowadzi te kółka, żeby nic nie liczyło się dwa razy. Pyta o to raz dla każdego zdjęcia.
outline-unfinished = Najpierw dotknij dwóch przeciwległych rogów.
outline-circle = Nadrukowane kółko
photos-gallery = Galeria
import-spots = Pola: { $sheet }
spots-not-stored = Nic nie wpisano, bo nie udało się zapisać pola. Do czasu naprawy używaj siatki. { $why }
