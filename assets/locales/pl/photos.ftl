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
photos-waiting = Stół ma już zdjęcie: { $sheet }. Mówca zdecyduje, czy twoje je zastąpi.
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
spots-mend-help = Kliknij pole, by je nazwać, przesunąć lub usunąć. Nic nie zdobywasz.
spots-move-help = Kliknij, gdzie ma być to pole.
spots-name = To jest: { $asset }
spots-what = Co tu wydrukowano?
spots-follows-title = Już policzone?
spots-follows = Notes policzył już „{ $asset }” za wpis: { $cause }
spots-follows-same = To właśnie to
spots-follows-other = To coś innego
spots-move = Przesuń
spots-remove = Usuń
spots-likely = Najpewniej: { $asset }
spots-alikes = Nazwij też podobne ({ $count })
spots-traced = To pole należy do odwzorowanego arkusza. Zmień je w studiu.
scan-compare = Porównaj z papierem
scan-score = Policz ze zdjęcia
scan-score-for = { $name }: policz ze zdjęcia
scan-no-ring = Tu nie ma kółka
scan-no-blank = Żadne czyste zdjęcie nie pasuje. Jeśli ten arkusz je ma, sprawdź wersję i zrób zdjęcie ponownie. Jeśli nie, wyprostuj je i kliknij znaki samodzielnie.
scan-unnamed-ring = Kółko bez nazwy
scan-found = { $doubtful ->
    [0] Kółka: { $rings }.
    *[other] Kółka: { $rings }. Sprawdź czerwone: { $doubtful }.
    }
scan-help = Kliknięcie dodaje kółko, przekreśla je lub usuwa. Niebieskie kółko nie ma jeszcze nazwy.
scan-name-rings = Nazwij kółka ({ $count })
scan-points = Zakreślone PZ: { $vp }. Liczby wpisane ręcznie nie są odczytywane; są na następnym ekranie.
scan-accept = Zatwierdź
scan-differs = { $asset }: na papierze { $paper }, w notesie { $pad }.
scan-enter = Wpisz: { $asset }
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
spots-ringed = W tej grze ma kółko. Cofnij je lub skreśl wpis, a potem przesuń pole.
spots-unlike = Nie przypomina żadnego nazwanego pola
scan-damaged-blank = Zdjęcie czystego arkusza { $sheet } jest uszkodzone lub ucięte: { $path }. Jeśli to ten arkusz, wyprostuj go i kliknij jego znaki samodzielnie.
