# Model-written translation of ../en/rules.ftl.

rules = Zasady
rules-hint = Zasady (F1)
rules-search = Szukaj w zasadach
rules-none = Żaden temat nie zawiera tych słów.
rules-show = Pokaż zasadę
rules-chapter = { $chapter ->
   *[0] Gra
    [1] Arkusze
    [2] Wydarzenia
    [3] Kapitały
    [4] Solo i we dwoje
    [5] Aplikacja
    [6] Twilight Imperium
}

topic-overview =
    Przebieg gry
    Każdy gracz buduje imperium na czterech arkuszach. Wygrywa ten, kto ma najwięcej punktów zwycięstwa (PZ).
    Runda to jedna karta wydarzenia, którą wszyscy rozpatrują naraz. Talia ma pięć etapów. „Tron czeka na władcę” to ostatnia wojna, która kończy grę.
    Zaznaczasz tylko na swoich arkuszach. Na cudze wolno patrzeć, gdy wszystkie markery są odłożone.
topic-resources =
    Zasoby
    Za surowiec, wpływ i badania robisz oznaczenia na arkuszach. Pochodzą z kart wydarzeń i z kości. Nie można ich odłożyć na później.
    Na Nawigacji i Przemyśle ich działanie opisuje legenda. Gdzie indziej zasób skreśla taki sam symbol.
    Musisz wydać każdy zasób, którego da się użyć zgodnie z zasadami.
    Nasza interpretacja: na ekranie mówca może mimo to przejść dalej. Aplikacja pokazuje, komu coś zostało.
topic-focus-dice =
    Kości intensyfikacji
    W każdej rundzie strategicznej rzuca się wszystkimi trzema. Każda pokazuje jeden rodzaj zasobu, raz lub dwa razy.
    Wynik takiej kości dostajesz tylko na arkuszu, na którym jest odblokowana. Odblokowujesz ją, wydając jej kapitał intensyfikacji, gdy ten arkusz jest aktywny.
    Kość liczy się już w rundzie odblokowania, nawet po rzucie.
topic-technologies =
    Technologie
    Każdy arkusz ma dwie. Gdy jest aktywny, odblokujesz technologię, skreślając wszystkie jej symbole badań albo wydając specjalizację z jej kosztu.
    Działa od razu. „Raz na aktywację” znaczy raz w każdej rundzie, w której jej arkusz jest aktywny.
    Gdy technologię odblokowuje ci karta, skreśl ten koszt, który wolisz.
topic-mecatol =
    Mecatol Rex
    Zdobądź ten układ na Nawigacji, aby zająć najwyższą wolną rubrykę arkusza Mecatol Rex. Głosy z rubryki dostajesz od razu, a jej PZ liczą się do Nawigacji.
    Gracze, którzy docierają w tym samym kroku, zajmują po jednej rubryce i wszyscy dostają najlepszą z ich nagród.
    Możesz milczeć o tym do końca kroku. Jeśli zapomnisz o zgłoszeniu, liczy się chwila, w której to zrobisz.
topic-objectives =
    Zadania
    Każdy arkusz ma jedno. Zgłoś je, gdy spełnisz warunek, a jego PZ doliczą się do tego arkusza.
    Kto zrealizuje je najwcześniej, dostaje wyższą wartość, a przy tym samym kroku dostają ją wszyscy ci gracze. Potem kartę się odwraca i następni dostają niższą.
    Ze zgłoszeniem możesz poczekać do końca kroku. Zapomniane zadanie liczy się od chwili zgłoszenia.
    Nasza interpretacja: kroki 1 i 3 rundy to osobne kroki, a przed punktacją jest ostatnia szansa na zgłoszenia. Mówca może przenieść zgłoszenie do kroku, w którym padło.
topic-cards =
    Efekty kart
    Karta ma pierwszeństwo przed zasadami. Efekt ze słowem „możesz” jest dobrowolny; każdy inny wykonuje się na tyle, na ile się da.
    „Gdy aktywujesz arkusz” działa, zanim cokolwiek wydasz.
    „Dowolny” znosi zwykłe ograniczenia wyboru i oznacza tylko jeden: zasoby na „dowolny arkusz” trafiają w całości na ten sam arkusz, aktywny lub nie.
    Darmowych głosów i darmowych dóbr handlowych nie zakreśla się ani nie skreśla.
topic-scoring =
    Punktacja
    Zsumuj PZ zakreślone na każdym arkuszu i jego zadanie. Przemysł dostaje też 1 PZ za każde dwa niewydane dobra handlowe.
    Wygrywa najwyższa suma. Remis rozstrzygają niewydane głosy, a jeśli i to nie wystarczy, zwycięstwo jest wspólne.
    Nasza interpretacja: PZ należą do arkusza, na którym są wydrukowane. Mecatol Rex i relikty liczą się do Nawigacji, populacja do Ekspansji, a tablica do Przemysłu. Wynik Wojskowości i suma mogą być ujemne.

topic-navigation =
    Nawigacja: dostęp do układów
    Jeden surowiec lub jedne badania dają dostęp do układu: poprowadź do niego linię korytarzem nadprzestrzennym z dostępnego układu. Tamten nie musi być zdobyty.
    Układ macierzysty jest zdobyty od początku, a układy na pomarańczowych liniach od początku dostępne.
    Napęd grawitacyjny pozwala wejść w jeden tunel czasoprzestrzenny i wyjść dowolnym innym. Każdego tunelu używa się raz.
    Nasza interpretacja: podróż zużywa oba tunele, więc aplikacja wybiera korytarz, jeśli taki istnieje.
topic-claiming-systems =
    Nawigacja: zdobywanie
    Jeden wpływ zdobywa dostępny układ: zakreśl go, a jego kapitał jest twój.
    Układu skreślonego przez kartę nie da się już zdobyć.
topic-expansion =
    Ekspansja
    Planeta jest zablokowana, dopóki nie wydasz na nią kapitału planetarnego. Potem każdy zasób skreśla na niej taki sam symbol.
    Pełny rząd lub kolumna daje kapitał ze swojego końca. Jeden symbol może zamknąć oba naraz.
    Stocznia kosmiczna daje swój kapitał za jeden kapitał planetarny albo za wszystkie swoje symbole zasobów. Gdy buduje ją karta, skreśl którykolwiek koszt.
    Dla Motywatora neuronowego liczy się kapitał wydrukowany przy rzędzie lub kolumnie, także po jego skreśleniu.
    Licznik zasobów na tym arkuszu tylko wspiera pamięć.
topic-industry =
    Przemysł: sieć
    Jeden surowiec likwiduje pole obok dowolnego oznaczonego pola. Jego kapitał przepada.
    Jeden wpływ lub jedne badania zdobywają pole obok zlikwidowanego. Sąsiedztwo zdobytego pola nie wystarcza.
    Dwie specjalizacje można wydać jako kilka zasobów, jak pokazuje legenda. Wydaj te zasoby jeden po drugim, niczym ich nie przedzielając.
    Pole z wykropkowanym X likwiduje tylko specjalizacja z jego etykietki, gdziekolwiek ono leży. Pusty sześciokąt w ogóle nie jest polem.
    Serię zasobów ze specjalizacji można przerwać wcześniej.
topic-chart =
    Przemysł: tablica
    Każdy towar zdobyty na dowolnym arkuszu skreśla następny symbol w swoim rzędzie. Każdy radny podkreśla następny symbol „+1 głos”.
    Dojdź do PZ w rzędzie, a są twoje. Wypełnij kolumnę, a odblokujesz „+1 dobro handlowe” pod nią.
    Nie zdobędziesz więcej głosów ani dóbr handlowych, niż arkusz ma na nie kółek.
    Nasza interpretacja: wydany głos lub wydane dobro handlowe nadal zajmuje swoje kółko.
topic-building =
    Wojskowość: budowanie
    Skreślaj koszt jednostki w dowolnej kolejności, przez dowolnie wiele rund. Możesz budować kilka naraz.
    Ostatni symbol kończy budowę: zdobądź PZ jednostki i od razu ją wystaw. Jeśli nigdzie się nie mieści, PZ i tak dostajesz.
    Piechota kosztuje jeden dowolny zasób i nigdy się nie kończy. Dwa największe rodzaje jednostek są zablokowane, dopóki nie wydasz ich specjalizacji.
    Jednostka wystawiona przez kartę nie jest budowana. Nie wymaga odblokowania i nie zużywa żadnego z twoich egzemplarzy.
topic-deploying =
    Wojskowość: wystawianie
    Narysuj kształt jednostki na węzłach, dowolnie obrócony lub odbity, w całości na siatce i nad linią wystawienia.
    Musi dotykać pierwszego rzędu nad tą linią albo innej jednostki. Nie może przykryć anomalii ani innej jednostki.
    Przykryty kapitał zdobywasz. Anomalia przykryta dzięki zdolności liczy się jak każdy inny węzeł.
    Jednostka może leżeć w kilku sekcjach. Logistyka floty liczy tylko te, które w całości mieszczą się w jednej.

topic-strategy =
    Wydarzenia strategiczne
    1. Wybierz aktywny arkusz na tę rundę i wydaj na nim zasoby z karty.
    2. Mówca rzuca wszystkimi sześcioma kośćmi.
    3. Na tym samym arkuszu wydaj zasoby z czarnych kości i z odblokowanych tam kości intensyfikacji.
    W krokach 1 i 3 możesz też wydawać kapitały ze wszystkich swoich arkuszy, nawet dopiero co zdobyte. Zaznaczasz za nie tylko na aktywnym arkuszu.
topic-war =
    Wydarzenia wojenne
    Przesuń linię wystawienia na następną przerywaną linię. Walczysz z oboma sąsiadami, z każdym sekcją po jego stronie tuż pod linią.
    Twoja siła to oznaczone węzły tej sekcji plus premie. Po policzeniu obu stron już się nie zmienia i nic nie przechodzi na następną wojnę.
    Silniejszy zakreśla kapitał nad swoim okienkiem, a słabszy karę pod swoim. Przy remisie nikt nic nie dostaje.
    Efekt działający „podczas wojny” może dotyczyć każdej z tych dwóch.
topic-production =
    Wydarzenia produkcyjne
    Zakreśl na Przemyśle jedno dobro handlowe za każdy odblokowany na tablicy symbol „+1 dobro handlowe”.
    W etapach II, III i IV jest po jednym takim wydarzeniu.
topic-council =
    Wydarzenia rady
    Zakreśl jeden głos za każdy odblokowany symbol „+1 głos”. Pierwszy jest odblokowany od początku.
    Mówca czyta kartę polityki. Potajemnie oddaj dowolną liczbę swoich głosów na „Przyjęty” albo „Odrzucony” lub wstrzymaj się. Ujawniajcie je, zaczynając na lewo od mówcy.
    Wszyscy rozpatrują rozwiązanie z większą liczbą głosów. Remis rozstrzyga jedna czarna kość: surowiec oznacza przyjęcie. Oddane głosy są wydane bez względu na wynik.
    Jeśli rozwiązanie daje wybór temu, kto oddał najwięcej głosów, remisujący rzucają o to czarnymi kośćmi.
    Nasza interpretacja: zupełny brak głosów to remis. W dogrywce wybiera ten, kto jako jedyny wyrzuci wpływ.

topic-assets =
    Kapitały
    Kapitał zdobywasz, zakreślając go.
    Obwódka z kropek znaczy, że działa od razu. Potem się go nie skreśla, chyba że karta pozwala go wydać.
    Obwódka z kresek znaczy, że go zachowujesz. Wydaj go w dowolnej rundzie strategicznej, z dowolnego arkusza, skreślając go.
topic-vp =
    Punkty zwycięstwa
    Na koniec gry są warte tyle, ile wynosi ich liczba, na arkuszu, na którym je zakreślono.
topic-planet =
    Planeta
    Wydaj ją, gdy aktywna jest Ekspansja, aby odblokować planetę lub zbudować stocznię kosmiczną.
topic-trade-good =
    Dobro handlowe
    Wydaj je w rundzie strategicznej jako jeden wybrany zasób. Każde dwa pozostałe na koniec są warte 1 PZ.
topic-vote =
    Głos
    Wydaj go na radzie. Głosy pozostałe na koniec rozstrzygają remis.
topic-specialty =
    Specjalizacje
    Napęd, biotyka, cybernetyka i wojsko. Każda odblokowuje technologię z jej symbolem.
    Na Wojskowości odblokowują lub opłacają niektóre jednostki. Na Przemyśle likwidują wykropkowany X albo liczą się jako kilka zasobów.
topic-focus =
    Intensyfikacja
    Wydaj ją, aby do końca gry odblokować pasującą kość intensyfikacji na aktywnym arkuszu.
topic-commodity =
    Towary
    Skreśl następny symbol tego rodzaju na tablicy przemysłu, a za podwójny towar dwa następne.
    Aplikacja odróżnia trzy rodzaje kształtem albo kolorami, które podasz w Moim pudełku.
topic-councilor =
    Radny
    Podkreśl następny symbol „+1 głos” na tablicy przemysłu. Da ci głos na każdej kolejnej radzie.
topic-population =
    Populacja
    Zakreśl najniższe wolne pole toru populacji na Ekspansji. Jego PZ są twoje.
topic-faction =
    Rasa
    Rozpatrz drugą zdolność swojej rasy, ilekroć zdobywasz ten kapitał. Pierwszą zdolność masz od początku.
topic-relic =
    Relikt
    Dobierz kartę reliktu i wpisz jej PZ obok układu. Jeśli nie każe zagrać się od razu, trzymaj ją w tajemnicy aż do zagrania. Każda działa raz.
topic-neighbor =
    Sąsiad
    Dodaje 1 do twojej siły w każdej kolejnej wojnie po stronie wskazanej strzałką. Kilka takich kapitałów się sumuje.

topic-ai =
    SI
    Przy jednym lub dwóch graczach gra też rewers arkusza Mecatol Rex. Ma sześć torów, po jednym na każdy wynik kości intensyfikacji. Każdy rzut skreśla następny symbol na trzech z nich.
    Gdy tor celów dojdzie do celu, SI zajmuje rubrykę Mecatol Rex albo odwraca dane zadanie. Sama nie punktuje, a jeśli dotrzesz tam w tej samej rundzie, remisujesz z nią.
    Gdy tor celów się zapełni, jego wynik liczy się jak ten pokazany na jego końcu.
    Poziom średni zaczyna się z jednym skreślonym symbolem na każdym torze celów i po jednym w etapach II i III toru siły. Trudny ma po dwa na torach celów i po jednym w tych etapach na torze siły i na torze głosów.
topic-ai-events =
    Wojny i rady przeciwko SI
    SI jest twoim sąsiadem po każdej stronie, po której nie ma gracza. Jej siła to liczba nad ostatnim skreśleniem w danym etapie. Resztę tej sekcji potem się przekreśla.
    Na radzie jedna karta polityki daje swój „Przyjęty”, a druga, z gwiazdką po przeciwnej stronie, swój „Odrzucony”. Głosujesz bez wskazywania rozwiązania: jeśli oddasz więcej głosów niż SI, rozpatrujesz to z gwiazdką, a inaczej to drugie.
    SI oddaje tyle głosów, ile wskazuje jej tor, plus jedna czarna kość: 0 za surowiec, 1 za wpływ, 2 za badania.
    Nasza interpretacja: sekcja bez skreśleń jest warta 0, a pełna przekazuje skreślenia dalej. Każdego gracza rozlicza się osobno.
topic-ranks =
    Wygrana z SI
    Do wygranej trzeba 40 PZ na poziomie łatwym, 60 na średnim i 80 na trudnym. Przy dwóch graczach wygrać może tylko wyższy wynik.
    Kolejne tytuły zaczynają się od 40, 60, 80, 100 i 120 PZ. Na łatwym najwyższy jest ten za 80, a na średnim ten za 100.

topic-mistakes =
    Poprawianie pomyłek
    Cofnij wycofuje ostatnie działanie wykonane na tym ekranie i podaje, które to. Telefon gracza sięga najdalej do początku kroku lub do obejrzanego reliktu.
    Mówca może cofnąć dowolną liczbę kroków. Rzuty nigdy się nie powtarzają, a aplikacja ostrzega o wpisach, które też by przepadły.
    Kliknij starszy wpis, aby poprawić tylko jego. Wojny i dochody zostają tak, jak je rozstrzygnięto.
    Przy karcie, której aplikacja nie zna, użyj przycisku Korekta albo Ręcznie na arkuszu.
topic-box =
    Moje pudełko i pudełko aplikacji
    Instrukcja pomija większość wydrukowanych wartości, a aplikacja nigdy ich nie zgaduje. Pyta raz, a Moje pudełko zachowuje odpowiedź.
    Pudełko aplikacji to jej własny zestaw arkuszy i kart do gry bez kartonu. Nie jest to drukowana gra.
topic-shortcuts =
    Skróty klawiszowe
    Spacja: następny krok
    { $ctrl }+Z, { $ctrl }+Y: cofnij, ponów
    F1: zasady
    F11: pełny ekran
    { $ctrl }+plus, { $ctrl }+minus: skala
    Od 1 do 8, 0: miejsce, stół
    Enter lub Tab: następne pole
    Góra, dół: o jeden więcej, o jeden mniej
    Q, W, E, R: arkusz
    W notesie litera na kapitale: zdobądź go; z Shift: wydaj go lub zdobądź podwójny
    W notesie V i cyfra: PZ
    Na arkuszu A: wszystkie cztery
    Na arkuszu N i Enter: następne dozwolone pole i jego zaznaczenie
    Na arkuszu T i F: obróć i odbij jednostkę

# Searching ignores the fillers, and takes the words on one line of the synonyms for each other.

rules-fillers = a ale co czy do i ile jak jaki jest kiedy kto mam mi moge mogę mozna można na o od po podczas sa są sie się to w we z za ze że
rules-synonyms =
    muszę musisz trzeba
    wszystkie każdy
    obrócić obrócony obracać
    głosowanie głos głosów
    punkty PZ suma
    budowa budowanie buduje zbudować
    zapomniałem zapomniane zapomnisz
