# Model-written translation of ../en/studio.ftl.

box-layouts = Studio arkuszy
box-effects = Efekty kart
layout-state = { $sheet } { $edition }: { $finished ->
    [1] gotowe do gry
   *[0] brak szablonu
}
layout-from-photo = Odwzoruj zdjęcie
layout-blank = Rysuj na pustej stronie
layout-from-edition = Zacznij od { $edition }
layout-from-house = Zacznij od arkusza aplikacji
layout-continue = Wróć do szkicu
layout-discard = Usuń szkic
layout-undelete = Przywróć usunięty szkic
layout-edit = Edytuj
layout-picture = Eksport do PNG lub SVG
layout-house-picture = Eksport arkusza aplikacji
layout-withdraw = Wycofaj z gry
picture-title = Eksport obrazu
picture-help = Zakończ nazwę na .png albo na .svg, aby drukować w rzeczywistym rozmiarze.
picture-marked = Eksportuj arkusz
sheet-photo = Zdjęcie
setup-sheets = Arkusze miejsca { $number }

photo-title = Otwórz zdjęcie
photo-name = Zdjęcie
photo-reading = Wczytywanie zdjęcia
photo-decoding = Dekodowanie zdjęcia
photo-scaling = Zmniejszanie
photo-straightening = Prostowanie arkusza
photo-help = Sprawdź, czy każde kółko leży na rogu arkusza, a strzałka wskazuje jego górę.
photo-corner = { $corner ->
   *[0] Lewy górny
    [1] Prawy górny
    [2] Prawy dolny
    [3] Lewy dolny
}
photo-turn = Obróć
photo-cancel = Anuluj
photo-straighten = Wyprostuj
photo-crossed = Cztery rogi muszą obiegać arkusz bez krzyżowania się.
problem-heic = To HEIC lub inny format z telefonu. Najpierw wyeksportuj zdjęcie jako JPEG albo ustaw w aparacie „Najbardziej zgodne”.
problem-not-a-photo = To nie jest obraz JPEG ani PNG. Zapisz go w jednym z tych formatów.
problem-photo-too-large = Zdjęcie przekracza { $megapixels } Mpx lub 100 MB. Wyeksportuj mniejszą kopię.
problem-photo-damaged = Zdjęcie jest uszkodzone lub niepełne. Skopiuj plik ze źródła jeszcze raz.

studio-autosaved = Szkic zapisuje się na bieżąco.
studio-canvas = Odwzorowywany arkusz
studio-finish = Ukończ arkusz
studio-try = Wypróbuj
studio-trying = Próba szkicu z darmowymi zasobami
studio-back-to = Wróć do studia
studio-photo = Zdjęcie
studio-jump = Przejdź
studio-key = Wpisz: { $what } ({ $key })
studio-next-line = Nowy wiersz
studio-back = Zetrzyj
studio-delete = Usuń
studio-name = Nazwa
studio-shape = Kształt: rząd { $row }, kolumna { $column }
key-gap = brak pola
key-start = pole zlikwidowane od początku
key-node = pusty węzeł
key-home = układ macierzysty
key-large = duży układ
key-explored = dostępny od początku
key-indent = przesuń co drugi rząd w drugą stronę
key-rows = { $more ->
    [1] o rząd więcej
   *[other] o rząd mniej
}
key-columns = { $more ->
    [1] o kolumnę więcej
   *[other] o kolumnę mniej
}
key-ten = o dziesięć więcej
key-negate = wartość ujemna

tool = { $tool ->
   *[Systems] Układy
    [Lanes] Korytarze
    [Wormholes] Tunele
    [Planets] Planety
    [Docks] Stocznie
    [Population] Populacja
    [Grid] Ustaw siatkę
    [Cells] Wypełnij siatkę
    [Runs] Legenda
    [Chart] Tablica
    [GoodsCircles] Dobra
    [VoteCircles] Głosy
    [Sections] Sekcje
    [Units] Jednostki
    [Wars] Nagrody wojen
    [Technologies] Technologie
    [Dice] Kości
}
help-tool = { $tool ->
   *[Systems] Kliknij układ, potem naciśnij klawisz lub przycisk jego kapitału. Oznacz macierzysty (n), duże (i) oraz dostępne od początku (y). Przeciągnij układ, by go przesunąć.
    [Lanes] Przeciągnij przez układy, by je połączyć, dowolnie wiele naraz. Kliknij korytarz, by go usunąć.
    [Wormholes] Przeciągnij od układu do jego tunelu czasoprzestrzennego.
    [Planets] Przeciągnij od lewego górnego do prawego dolnego symbolu planety. Wpisz symbole każdego rzędu i jego kapitał, a na końcu kapitały pod kolumnami. Wpisz - tam, gdzie nic nie ma; jeśli pierwszy rząd nie ma kapitału, naciśnij po nim Enter.
    [Docks] Kliknij symbol planety przy stoczni. Wpisz zasoby jej drugiego kosztu, a potem jej kapitał.
    [Population] Kliknij dolne pole i wpisz PZ kolejnych pól w górę.
    [Cells] Wpisz pola w kolejności czytania, z Enterem po każdym rzędzie: - to luka, * to zlikwidowane pole, a wielka litera specjalizacji to wykropkowany X. Kliknij pole, by wpisać je od nowa.
    [Runs] Kliknij każdą specjalizację w legendzie i wpisz specjalizację, liczbę oraz zasób.
    [Chart] Kliknij pierwszy symbol tablicy. Wpisz pięć wierszy rozdzielonych Enterem: PZ za każdym trójkątem, rombem i kołem (0, gdy brak); symbole +1 dobro pod każdą kolumną; PZ za każdym +1 głos oprócz pierwszego.
    [GoodsCircles] Kliknij pierwsze kółko dóbr handlowych i wpisz, ile ich jest.
    [VoteCircles] Kliknij pierwsze kółko głosów i wpisz, ile ich jest.
    [Sections] Porównaj linie z arkuszem. Kliknięcie przenosi w to miejsce najbliższą.
    [Units] Kliknij pierwszy koszt jednostki, najpierw piechoty, i narysuj poniżej jej kształt. Jeśli jest zablokowana, wpisz specjalizację i Enter. Potem wpisz koszt i PZ każdego egzemplarza. Piechota nie ma egzemplarzy.
    [Wars] Od pierwszej wojny wpisuj lewą i prawą nagrodę. Od drugiej wpisuj też PZ tracone z lewej i z prawej.
    [Technologies] Kliknij pierwszy symbol badań każdej technologii, zaczynając od lewej. Wpisz, ile ich jest, a potem jej specjalizację.
    [Dice] Kliknij pierwszą z trzech kości intensyfikacji.
}
help-hex-grid = { $clicks ->
   *[0] Kliknij środek pierwszego pola górnego rzędu albo miejsce, w którym by było.
    [1] Teraz kliknij pole obok. Jeśli kropki nie trafiają w co drugi rząd, naciśnij i.
    [2] Dla dokładności kliknij środek pola blisko przeciwległego rogu.
}
help-war-grid = { $clicks ->
   *[0] Kliknij lewy górny węzeł.
    [1] Teraz kliknij węzeł na prawo od niego.
    [2] Teraz kliknij prawy dolny węzeł.
}
help-war-grid-size = Rzędy: { $rows }, węzły w rzędzie: { $columns }. Jeśli kropki nie trafiają w węzły, dodaj lub odejmij rząd klawiszem w lub s, a kolumnę klawiszem d lub a. Kliknięcie zaczyna od nowa.
help-nodes = Kliknij niepusty węzeł i naciśnij jego klawisz: y dla anomalii, klawisz kapitału albo - tam, gdzie węzła nie ma.

## Cards

deck = { $deck ->
   *[0] Rasy
    [1] Zadania
    [2] Polityka
    [3] Relikty
    [4] Technologie
}
form-ability = Zdolność
form-condition = Warunek
form-condition-of = { $of }, warunek
form-effect = { $of }, efekt
form-when = { $of }: kiedy
form-asset = { $of }: który kapitał
form-cost = { $of }: koszt
form-counts = { $of }: co się liczy
form-number = { $of }: ile
form-what = { $of }: co
form-sheet = { $of }: który arkusz
form-unit = { $of }: nazwa jednostki
form-remove = Usuń: { $what }
form-add = Dodaj: { $what }
form-add-effect = Dodaj efekt
form-add-condition = Dodaj warunek
form-any = Wystarczy jeden
form-may = Opcjonalna
form-no-cost = Bez kosztu
form-costs = Koszt: { $asset }
form-or-more = lub więcej: { $what }
form-star = Gwiazdka: Przyjęty
form-no-star = Przyjęty bez gwiazdki
form-star-unknown = Nie wiadomo
form-note = Własna notatka o tym, czego nie ma w formularzu
form-keep = Zachowaj kartę
form-later-games = Użyją jej gry rozpoczęte od teraz.
trigger = { $trigger ->
   *[Now] Od razu
    [Always] Zawsze
    [Claim] Za każdy zdobyty kapitał
    [Build] Po zbudowaniu jednostki
    [War] W każdej wojnie
    [WarWon] Za każdą wygraną wojnę
    [Production] Przy każdej produkcji
    [Council] Na każdej radzie
}
trigger-per-active = Raz na rundę: { $sheet }
trigger-becomes-active = Przy aktywacji: { $sheet }
effect-kind = { $kind ->
   *[Claim] Zdobądź kapitały
    [Lose] Skreśl kapitały
    [Vp] Zdobądź PZ
    [Resources] Darmowe zasoby
    [TradeGoods] Darmowe dobra
    [Votes] Darmowe głosy
    [Strength] Siła
    [Mark] Darmowe oznaczenia
    [OpenWormholes] Otwórz tunele
    [MarkAnomalies] Przykrywaj anomalie
}
photo-searching = Przeglądanie zdjęcia
studio-fill = Znajdź kapitały
studio-fill-help = Wpisuje pola nazwane w grze oraz wszystko, co przypomina je lub kapitał już odwzorowany.
studio-fill-no-grid = Najpierw dopasuj siatkę.
studio-filled = { $count ->
    [0] Nie znaleziono nic nowego. Odwzoruj po jednym kapitale każdego rodzaju i spróbuj ponownie.
    *[other] Wpisane kapitały: { $count }. Porównaj je ze zdjęciem.
    }
studio-undone = { $tool }: { $what ->
    [Systems] jednym z nich jest Mecatol Rex.
    [Docks] są trzy.
    [Runs] ma dwie specjalizacje.
    [Units] jest pięć typów.
    [Technologies] są dwie.
    *[other] odwzoruj całość w granicach arkusza.
    }
studio-size-help = Element przesuwa się za kółko. Przeciągnij jego kwadrat na ostatnią wydrukowaną część, by dobrać rozmiar.
earlier-versions = Wcześniejsze wersje
earlier-title = Wcześniejsze wersje: { $sheet } { $edition }
earlier-help = To, co któraś z nich zastąpi, też zostanie tu zachowane.
bring-back = Przywróć
earlier-layout = Szablon i jego zdjęcie, do { $time }
earlier-photo = Zdjęcie czystego arkusza i jego pola, do { $time }
earlier-draft = Szkic i jego zdjęcie, do { $time }
earlier-brought-back = Przywrócono: { $what }
problem-stored-photo-damaged = Zapisane zdjęcie jest uszkodzone lub niepełne. Zrób je ponownie w grze (Zdjęcia) albo sprawdź Wcześniejsze wersje w Moim pudełku.
earlier-spaces = { $what } · pola: { $count }
earlier-spots = { $what } · nazwane pola: { $count }
