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
    ? Jaki jest cel gry? Jak się w to gra? Jak wygrać?
    Runda to jedna karta wydarzenia, którą wszyscy rozpatrują naraz. Talia ma pięć etapów. „Tron czeka na władcę” to ostatnia wojna, która kończy grę.
    ? Kiedy kończy się gra? Ile jest rund, ile trwa partia? Gramy po kolei czy jednocześnie? Która karta jest ostatnia?
    Zaznaczasz tylko na swoich arkuszach. Na cudze wolno patrzeć, gdy wszystkie markery są odłożone.
    ? Czy mogę patrzeć na arkusze innych graczy? Czy wolno podglądać planszę sąsiada?
topic-resources =
    Zasoby
    Za surowiec, wpływ i badania robisz oznaczenia na arkuszach. Pochodzą z kart wydarzeń i z kości. Nie można ich odłożyć na później.
    ? Czy mogę zachować niewykorzystane kości lub zasoby na następną rundę? Czy zasoby przepadają, czy można je zostawić na później?
    Na Nawigacji i Przemyśle ich działanie opisuje legenda. Gdzie indziej zasób skreśla taki sam symbol.
    ? Co robią symbole na kościach? Czy jednym zasobem można skreślić symbol innego koloru?
    Musisz wydać każdy zasób, którego da się użyć zgodnie z zasadami.
    ? Czy muszę użyć wszystkich kości i zasobów? Czy mogę z jednego zrezygnować albo spasować? Co jeśli nie mam jak go wykorzystać?
    Nasza interpretacja: na ekranie mówca może mimo to przejść dalej. Aplikacja pokazuje, komu coś zostało.
    ? Czy mówca może przejść dalej, zanim wszyscy skończą?
topic-focus-dice =
    Kości intensyfikacji
    W każdej rundzie strategicznej rzuca się wszystkimi trzema. Każda pokazuje jeden rodzaj zasobu, raz lub dwa razy.
    ? Czym są kolorowe kości? Co oznacza ścianka z dwoma symbolami?
    Wynik takiej kości dostajesz tylko na arkuszu, na którym jest odblokowana. Odblokowujesz ją, wydając jej kapitał intensyfikacji, gdy ten arkusz jest aktywny.
    ? Jak zdobyć więcej kości? Kiedy mogę używać kolorowych kości? Czy odblokowana czerwona, niebieska lub zielona kość działa na wszystkich arkuszach, czy tylko na jednym?
    Kość liczy się już w rundzie odblokowania, nawet po rzucie.
    ? Właśnie odblokowałem kolorową kość: czy mogę jej użyć od razu, w tej samej rundzie, po rzucie?
topic-technologies =
    Technologie
    Każdy arkusz ma dwie. Gdy jest aktywny, odblokujesz technologię, skreślając wszystkie jej symbole badań albo wydając specjalizację z jej kosztu.
    ? Jak zdobyć lub zbadać technologię? Czy trzeba zapłacić i badania, i specjalizację? Czy można na nieaktywnym arkuszu?
    Działa od razu. „Raz na aktywację” znaczy raz w każdej rundzie, w której jej arkusz jest aktywny.
    ? Czy technologia działa od razu? Jak często mogę jej używać? Co znaczy raz na aktywację?
    Gdy technologię odblokowuje ci karta, skreśl ten koszt, który wolisz.
    ? Co skreślić za darmową technologię z karty?
topic-mecatol =
    Mecatol Rex
    Zdobądź ten układ na Nawigacji, aby zająć najwyższą wolną rubrykę arkusza Mecatol Rex. Głosy z rubryki dostajesz od razu, a jej PZ liczą się do Nawigacji.
    ? Co dostaję za dotarcie do Mecatol Rex? Czy wystarczy dolecieć, czy trzeba go zdobyć? Czy można po innym graczu?
    Gracze, którzy docierają w tym samym kroku, zajmują po jednej rubryce i wszyscy dostają najlepszą z ich nagród.
    ? Dwóch graczy dociera do Mecatol jednocześnie, w tej samej rundzie: kto jest pierwszy, kto bierze punkty?
    Możesz milczeć o tym do końca kroku. Jeśli zapomnisz o zgłoszeniu, liczy się chwila, w której to zrobisz.
    ? Kiedy trzeba ogłosić Mecatol? Zapomniałem powiedzieć, że tam dotarłem.
topic-objectives =
    Zadania
    Każdy arkusz ma jedno. Zgłoś je, gdy spełnisz warunek, a jego PZ doliczą się do tego arkusza.
    ? Jak działają karty zadań, celów? Gdzie wpisać punkty za zadanie?
    Kto zrealizuje je najwcześniej, dostaje wyższą wartość, a przy tym samym kroku dostają ją wszyscy ci gracze. Potem kartę się odwraca i następni dostają niższą.
    ? Ktoś już zrobił zadanie, cel: czy mogę jeszcze dostać punkty? Dwie osoby wykonały je jednocześnie: kto dostaje więcej?
    Ze zgłoszeniem możesz poczekać do końca kroku. Zapomniane zadanie liczy się od chwili zgłoszenia.
    ? Zapomniałem zgłosić zadania wykonanego wcześniej: czy już za późno?
    Nasza interpretacja: kroki 1 i 3 rundy to osobne kroki, a przed punktacją jest ostatnia szansa na zgłoszenia. Mówca może przenieść zgłoszenie do kroku, w którym padło.
    ? Czy karta i kości to osobne kroki dla zadania? Czy można je zgłosić na samym końcu?
topic-cards =
    Efekty kart
    Karta ma pierwszeństwo przed zasadami. Efekt ze słowem „możesz” jest dobrowolny; każdy inny wykonuje się na tyle, na ile się da.
    ? Karta jest sprzeczna z instrukcją: co ważniejsze? Czy efekt jest obowiązkowy?
    „Gdy aktywujesz arkusz” działa, zanim cokolwiek wydasz.
    ? Kiedy działa zdolność przy aktywacji arkusza?
    „Dowolny” znosi zwykłe ograniczenia wyboru i oznacza tylko jeden: zasoby na „dowolny arkusz” trafiają w całości na ten sam arkusz, aktywny lub nie.
    ? Co znaczy dowolny na karcie? Czy mogę podzielić darmowe zasoby między arkusze?
    Darmowych głosów i darmowych dóbr handlowych nie zakreśla się ani nie skreśla.
    ? Czy zakreślam darmowe głosy i darmowe dobra? Czy mogę je zachować?
topic-scoring =
    Punktacja
    Zsumuj PZ zakreślone na każdym arkuszu i jego zadanie. Przemysł dostaje też 1 PZ za każde dwa niewydane dobra handlowe.
    ? Jak liczyć punkty na koniec gry? Co wchodzi do końcowego wyniku?
    Wygrywa najwyższa suma. Remis rozstrzygają niewydane głosy, a jeśli i to nie wystarczy, zwycięstwo jest wspólne.
    ? Kto wygrywa, gdy mamy tyle samo punktów? Co rozstrzyga remis na koniec gry?
    Nasza interpretacja: PZ należą do arkusza, na którym są wydrukowane. Mecatol Rex i relikty liczą się do Nawigacji, populacja do Ekspansji, a tablica do Przemysłu. Wynik Wojskowości i suma mogą być ujemne.
    ? Na którym arkuszu liczą się te punkty? Czy wynik może być ujemny?

topic-navigation =
    Nawigacja: dostęp do układów
    Jeden surowiec lub jedne badania dają dostęp do układu: poprowadź do niego linię korytarzem nadprzestrzennym z dostępnego układu. Tamten nie musi być zdobyty.
    ? Jak się poruszać, rysować linie na mapie? Czy mogę przelecieć przez układ bez zakreślania go? Które kości odkrywają, eksplorują?
    Układ macierzysty jest zdobyty od początku, a układy na pomarańczowych liniach od początku dostępne.
    ? Skąd zaczynam na mapie? Czy pierwsze układy są już odkryte?
    Napęd grawitacyjny pozwala wejść w jeden tunel czasoprzestrzenny i wyjść dowolnym innym. Każdego tunelu używa się raz.
    ? Jak działają tunele czasoprzestrzenne? Czy potrzebuję technologii? Czy można użyć tego samego tunelu dwa razy?
    Nasza interpretacja: podróż zużywa oba tunele, więc aplikacja wybiera korytarz, jeśli taki istnieje.
    ? Czy tunel wyjściowy też się zużywa?
topic-claiming-systems =
    Nawigacja: zdobywanie
    Jeden wpływ zdobywa dostępny układ: zakreśl go, a jego kapitał jest twój.
    ? Jak wziąć nagrodę z układu? Czy dostaję ją za samo odkrycie? Czy mogę zająć układ, przez który już przeleciałem?
    Układu skreślonego przez kartę nie da się już zdobyć.
    ? Czy mogę zająć skreślony układ?
topic-expansion =
    Ekspansja
    Planeta jest zablokowana, dopóki nie wydasz na nią kapitału planetarnego. Potem każdy zasób skreśla na niej taki sam symbol.
    ? Czemu nie mogę skreślać na tej planecie? Jak odblokować planetę i ją rozwijać? Czy trzeba skreślać po kolei?
    Pełny rząd lub kolumna daje kapitał ze swojego końca. Jeden symbol może zamknąć oba naraz.
    ? Kiedy dostaję nagrodę z planety? Jedno skreślenie kończy rząd i kolumnę: czy dostaję oba?
    Stocznia kosmiczna daje swój kapitał za jeden kapitał planetarny albo za wszystkie swoje symbole zasobów. Gdy buduje ją karta, skreśl którykolwiek koszt.
    ? Jak zbudować stocznię kosmiczną? Ile kosztuje budowa stoczni, doku?
    Dla Motywatora neuronowego liczy się kapitał wydrukowany przy rzędzie lub kolumnie, także po jego skreśleniu.
    ? Co liczy technologia motywatorów?
    Licznik zasobów na tym arkuszu tylko wspiera pamięć.
    ? Do czego służy tor zasobów?
topic-industry =
    Przemysł: sieć
    Jeden surowiec likwiduje pole obok dowolnego oznaczonego pola. Jego kapitał przepada.
    ? Jak działa likwidowanie, złomowanie pól? Czy dostaję nagrodę z przekreślonego heksa? Czy mogę skreślić obok zakreślonego?
    Jeden wpływ lub jedne badania zdobywają pole obok zlikwidowanego. Sąsiedztwo zdobytego pola nie wystarcza.
    ? Które pole mogę zakreślić na Przemyśle? Czy obok innego zakreślonego, czy musi sąsiadować z krzyżykiem?
    Dwie specjalizacje można wydać jako kilka zasobów, jak pokazuje legenda. Wydaj te zasoby jeden po drugim, niczym ich nie przedzielając.
    ? Czy specjalizacja daje kilka akcji na Przemyśle?
    Pole z wykropkowanym X likwiduje tylko specjalizacja z jego etykietki, gdziekolwiek ono leży. Pusty sześciokąt w ogóle nie jest polem.
    ? Co to za wykropkowany X na Przemyśle? Czy mogę zaznaczyć puste pole?
    Serię zasobów ze specjalizacji można przerwać wcześniej.
    ? Czy muszę zużyć wszystkie zasoby ze specjalizacji?
topic-chart =
    Przemysł: tablica
    Każdy towar zdobyty na dowolnym arkuszu skreśla następny symbol w swoim rzędzie. Każdy radny podkreśla następny symbol „+1 głos”.
    ? Jak wypełnia się tabela na dole Przemysłu? Czy liczy się towar z innego arkusza?
    Dojdź do PZ w rzędzie, a są twoje. Wypełnij kolumnę, a odblokujesz „+1 dobro handlowe” pod nią.
    ? Jak zwiększyć dochód dóbr handlowych? Co daje pełna kolumna trzech towarów?
    Nie zdobędziesz więcej głosów ani dóbr handlowych, niż arkusz ma na nie kółek.
    ? Czy jest limit, maksimum dóbr handlowych lub głosów? Co gdy zabraknie kółek?
    Nasza interpretacja: wydany głos lub wydane dobro handlowe nadal zajmuje swoje kółko.
    ? Czy kółko po wydanym głosie można użyć ponownie?
topic-building =
    Wojskowość: budowanie
    Skreślaj koszt jednostki w dowolnej kolejności, przez dowolnie wiele rund. Możesz budować kilka naraz.
    ? Czy muszę opłacić statek naraz? Czy mogę budować jednostkę przez kilka rund, na raty, albo zacząć dwie?
    Ostatni symbol kończy budowę: zdobądź PZ jednostki i od razu ją wystaw. Jeśli nigdzie się nie mieści, PZ i tak dostajesz.
    ? Czy mogę poczekać z wystawieniem gotowego statku? Co jeśli się nie mieści, nie ma miejsca?
    Piechota kosztuje jeden dowolny zasób i nigdy się nie kończy. Dwa największe rodzaje jednostek są zablokowane, dopóki nie wydasz ich specjalizacji.
    ? Ile kosztuje piechota, czy jest limit? Jak odblokować pancerniki, słońca wojny i duże statki?
    Jednostka wystawiona przez kartę nie jest budowana. Nie wymaga odblokowania i nie zużywa żadnego z twoich egzemplarzy.
    ? Czy darmowa jednostka z karty daje punkty?
topic-deploying =
    Wojskowość: wystawianie
    Narysuj kształt jednostki na węzłach, dowolnie obrócony lub odbity, w całości na siatce i nad linią wystawienia.
    ? Czy mogę obrócić lub odbić lustrzanie kształt statku? Czy można rysować pod linią albo poza siatką?
    Musi dotykać pierwszego rzędu nad tą linią albo innej jednostki. Nie może przykryć anomalii ani innej jednostki.
    ? Gdzie mogę postawić jednostkę? Czy statki muszą się stykać? Czy mogą na siebie nachodzić albo leżeć na czerwonej anomalii?
    Przykryty kapitał zdobywasz. Anomalia przykryta dzięki zdolności liczy się jak każdy inny węzeł.
    ? Jak zdobyć bonusy z siatki wojennej?
    Jednostka może leżeć w kilku sekcjach. Logistyka floty liczy tylko te, które w całości mieszczą się w jednej.
    ? Czy statek może przecinać linię środkową albo wystawać do następnej sekcji? Czy liczy się po obu stronach?

topic-strategy =
    Wydarzenia strategiczne
    1. Wybierz aktywny arkusz na tę rundę i wydaj na nim zasoby z karty.
    ? Kiedy wybieram arkusz, przed rzutem czy po? Czy mogę wybrać tę samą planszę co w poprzedniej rundzie?
    2. Mówca rzuca wszystkimi sześcioma kośćmi.
    ? Kto rzuca kośćmi i iloma? Czy można przerzucić?
    3. Na tym samym arkuszu wydaj zasoby z czarnych kości i z odblokowanych tam kości intensyfikacji.
    ? Czy mogę zmienić arkusz po rzucie albo podzielić kości między dwa arkusze? Czy każdy dostaje trzy czarne kości?
    W krokach 1 i 3 możesz też wydawać kapitały ze wszystkich swoich arkuszy, nawet dopiero co zdobyte. Zaznaczasz za nie tylko na aktywnym arkuszu.
    ? Czy mogę użyć bonusu z innego arkusza? Czy mogę wydać kapitał od razu po zdobyciu, w tej samej rundzie?
topic-war =
    Wydarzenia wojenne
    Przesuń linię wystawienia na następną przerywaną linię. Walczysz z oboma sąsiadami, z każdym sekcją po jego stronie tuż pod linią.
    ? Z kim walczę w wojnie? Która strona liczy się przeciw któremu sąsiadowi? Kiedy przesuwam linię?
    Twoja siła to oznaczone węzły tej sekcji plus premie. Po policzeniu obu stron już się nie zmienia i nic nie przechodzi na następną wojnę.
    ? Jak policzyć siłę w wojnie? Czy jednostki z poprzednich wojen nadal się liczą?
    Silniejszy zakreśla kapitał nad swoim okienkiem, a słabszy karę pod swoim. Przy remisie nikt nic nie dostaje.
    ? Co się dzieje, gdy wygram lub przegram wojnę? Co gdy mamy z sąsiadem taką samą siłę, remis w wojnie?
    Efekt działający „podczas wojny” może dotyczyć każdej z tych dwóch.
    ? Czy zdolność wojenna działa przeciw obu sąsiadom?
topic-production =
    Wydarzenia produkcyjne
    Zakreśl na Przemyśle jedno dobro handlowe za każdy odblokowany na tablicy symbol „+1 dobro handlowe”.
    ? Co robimy przy karcie produkcji? Ile dostaję dóbr handlowych?
    W etapach II, III i IV jest po jednym takim wydarzeniu.
    ? Ile produkcji jest w grze?
topic-council =
    Wydarzenia rady
    Zakreśl jeden głos za każdy odblokowany symbol „+1 głos”. Pierwszy jest odblokowany od początku.
    ? Ile głosów dostaję na radzie? Czy dostaję jakiś bez radnych?
    Mówca czyta kartę polityki. Potajemnie oddaj dowolną liczbę swoich głosów na „Przyjęty” albo „Odrzucony” lub wstrzymaj się. Ujawniajcie je, zaczynając na lewo od mówcy.
    ? Jak wygląda głosowanie? Czy muszę głosować, czy mogę się wstrzymać? Czy jest tajne? Czy mogę podzielić głosy na za i przeciw?
    Wszyscy rozpatrują rozwiązanie z większą liczbą głosów. Remis rozstrzyga jedna czarna kość: surowiec oznacza przyjęcie. Oddane głosy są wydane bez względu na wynik.
    ? Co przy remisie w głosowaniu, gdy tyle samo za i przeciw? Czy głosy wracają, gdy przegram? Czy wynik dotyczy wszystkich?
    Jeśli rozwiązanie daje wybór temu, kto oddał najwięcej głosów, remisujący rzucają o to czarnymi kośćmi.
    ? Dwóch graczy oddało najwięcej głosów: kto wybiera?
    Nasza interpretacja: zupełny brak głosów to remis. W dogrywce wybiera ten, kto jako jedyny wyrzuci wpływ.
    ? Co jeśli nikt nie zagłosuje?

topic-assets =
    Kapitały
    Kapitał zdobywasz, zakreślając go.
    ? Jak zdobyć kapitał, bonus?
    Obwódka z kropek znaczy, że działa od razu. Potem się go nie skreśla, chyba że karta pozwala go wydać.
    ? Czym różni się obwódka kropkowana od kreskowanej? Które bonusy działają natychmiast?
    Obwódka z kresek znaczy, że go zachowujesz. Wydaj go w dowolnej rundzie strategicznej, z dowolnego arkusza, skreślając go.
    ? Czy mogę zachować zakreślony bonus na później? Czy muszę go użyć od razu?
topic-vp =
    Punkty zwycięstwa
    Na koniec gry są warte tyle, ile wynosi ich liczba, na arkuszu, na którym je zakreślono.
    ? Co to za liczba w sześciokącie?
topic-planet =
    Planeta
    Wydaj ją, gdy aktywna jest Ekspansja, aby odblokować planetę lub zbudować stocznię kosmiczną.
    ? Do czego służy symbol planety zakreślony na Nawigacji?
topic-trade-good =
    Dobro handlowe
    Wydaj je w rundzie strategicznej jako jeden wybrany zasób. Każde dwa pozostałe na koniec są warte 1 PZ.
    ? Do czego służą dobra handlowe, czy to joker? Czy mogę je wydać w czasie wojny? Ile punktów są warte niewydane dobra na koniec?
topic-vote =
    Głos
    Wydaj go na radzie. Głosy pozostałe na koniec rozstrzygają remis.
    ? Czy mogę zachować głosy na następną radę? Czy niewykorzystane głosy dają punkty na koniec?
topic-specialty =
    Specjalizacje
    Napęd, biotyka, cybernetyka i wojsko. Każda odblokowuje technologię z jej symbolem.
    ? Do czego służą kolorowe symbole technologii, specjalizacje?
    Na Wojskowości odblokowują lub opłacają niektóre jednostki. Na Przemyśle likwidują wykropkowany X albo liczą się jako kilka zasobów.
    ? Na co jeszcze mogę wydać specjalizację?
topic-focus =
    Intensyfikacja
    Wydaj ją, aby do końca gry odblokować pasującą kość intensyfikacji na aktywnym arkuszu.
    ? Jak odblokować kolorową kość? Czy to na stałe?
topic-commodity =
    Towary
    Skreśl następny symbol tego rodzaju na tablicy przemysłu, a za podwójny towar dwa następne.
    ? Co robię, gdy zakreślę towar? Co daje podwójny towar?
    Aplikacja odróżnia trzy rodzaje kształtem albo kolorami, które podasz w Moim pudełku.
    ? Jak aplikacja pokazuje kolory towarów?
topic-councilor =
    Radny
    Podkreśl następny symbol „+1 głos” na tablicy przemysłu. Da ci głos na każdej kolejnej radzie.
    ? Co daje radny? Jak mieć więcej głosów?
topic-population =
    Populacja
    Zakreśl najniższe wolne pole toru populacji na Ekspansji. Jego PZ są twoje.
    ? Co daje symbol ludzików? Jak punktuje populacja, ludność?
topic-faction =
    Rasa
    Rozpatrz drugą zdolność swojej rasy, ilekroć zdobywasz ten kapitał. Pierwszą zdolność masz od początku.
    ? Kiedy używam mocy swojej rasy, frakcji? Co robi symbol rasy? Ile razy?
topic-relic =
    Relikt
    Dobierz kartę reliktu i wpisz jej PZ obok układu. Jeśli nie każe zagrać się od razu, trzymaj ją w tajemnicy aż do zagrania. Każda działa raz.
    ? Jak zdobyć relikt i kiedy go zagrać? Czy jest tajny, czy muszę go pokazać? Czy można użyć go ponownie?
topic-neighbor =
    Sąsiad
    Dodaje 1 do twojej siły w każdej kolejnej wojnie po stronie wskazanej strzałką. Kilka takich kapitałów się sumuje.
    ? Co daje czerwona strzałka? Czy +1 do siły działa w każdej wojnie?

topic-ai =
    SI
    Przy jednym lub dwóch graczach gra też rewers arkusza Mecatol Rex. Ma sześć torów, po jednym na każdy wynik kości intensyfikacji. Każdy rzut skreśla następny symbol na trzech z nich.
    ? Jak działa bot w grze solo lub we dwóch? Co skreślam automie po rzucie?
    Gdy tor celów dojdzie do celu, SI zajmuje rubrykę Mecatol Rex albo odwraca dane zadanie. Sama nie punktuje, a jeśli dotrzesz tam w tej samej rundzie, remisujesz z nią.
    ? Czy bot może zająć Mecatol lub zadanie przede mną? Czy zdobywa punkty?
    Gdy tor celów się zapełni, jego wynik liczy się jak ten pokazany na jego końcu.
    ? Co gdy tor bota jest pełny?
    Poziom średni zaczyna się z jednym skreślonym symbolem na każdym torze celów i po jednym w etapach II i III toru siły. Trudny ma po dwa na torach celów i po jednym w tych etapach na torze siły i na torze głosów.
    ? Jak ustawić poziom trudności w grze solo?
topic-ai-events =
    Wojny i rady przeciwko SI
    SI jest twoim sąsiadem po każdej stronie, po której nie ma gracza. Jej siła to liczba nad ostatnim skreśleniem w danym etapie. Resztę tej sekcji potem się przekreśla.
    ? Z kim walczę w wojnie solo lub we dwóch? Jaką siłę ma bot?
    Na radzie jedna karta polityki daje swój „Przyjęty”, a druga, z gwiazdką po przeciwnej stronie, swój „Odrzucony”. Głosujesz bez wskazywania rozwiązania: jeśli oddasz więcej głosów niż SI, rozpatrujesz to z gwiazdką, a inaczej to drugie.
    ? Jak działa rada, głosowanie solo lub we dwóch? Co przy remisie z botem?
    SI oddaje tyle głosów, ile wskazuje jej tor, plus jedna czarna kość: 0 za surowiec, 1 za wpływ, 2 za badania.
    ? Ile głosów ma bot?
    Nasza interpretacja: sekcja bez skreśleń jest warta 0, a pełna przekazuje skreślenia dalej. Każdego gracza rozlicza się osobno.
    ? Co gdy bot nie ma skreśleń w tym etapie?
topic-ranks =
    Wygrana z SI
    Do wygranej trzeba 40 PZ na poziomie łatwym, 60 na średnim i 80 na trudnym. Przy dwóch graczach wygrać może tylko wyższy wynik.
    ? Ile punktów potrzeba, żeby wygrać solo, samemu z botem?
    Kolejne tytuły zaczynają się od 40, 60, 80, 100 i 120 PZ. Na łatwym najwyższy jest ten za 80, a na średnim ten za 100.
    ? Jaki wynik jest dobry? Jaką mam rangę?
    W pudełku aplikacji par to najlepszy z 200 wyników, które bot osiąga w twoim rozdaniu. Dzisiejsze wyzwanie to jedno rozdanie dla wszystkich w danym dniu.
    ? Co oznacza par? Czym jest codzienne wyzwanie?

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
    Na arkuszu T: następne ułożenie jednostki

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
rules-inscription = Inscription
rules-imperium = Imperium
