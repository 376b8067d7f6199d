# Model-written translation of ../en/guide.ftl.

guide = Samouczek
guide-title = Pierwsza gra z samouczkiem
guide-help = Cztery rundy uczą po jednym arkuszu, a reszta zasad pojawia się wtedy, gdy jest potrzebna. Nie ma zadań, a grę można skończyć po etapie III.
guide-count = { $nth } z { $count }
guide-next = Dalej
guide-back = Wstecz
guide-done = Jasne
guide-stop = Zakończ i podlicz
guide-go-on = Graj dalej
guide-finish-setup = Rozdaj rasy
guide-prepare-sheet = { $players ->
        [one] Weź arkusz Nawigacji, stroną B do góry, i marker.
       *[other] Daj każdemu arkusz Nawigacji, stroną B do góry, i marker.
    } Na pozostałe arkusze przyjdzie czas.
guide-prepare-screen = Arkusze wypełnia się na ekranie lub w telefonach. Niczego nie trzeba rozkładać.
guide-prepare-events = Ułóż te wydarzenia, od wierzchu: { $events }.
guide-prepare-rest = Ułóż pozostałe wydarzenia od etapu V w górę, rewersami na przemian, z niebieską kartą etapu II na wierzchu.
guide-prepare-factions = { $players ->
        [one] Weź jedną z tych ras
       *[other] Rozdaj graczom po jednej z tych ras
    }: { $factions }.
guide-prepare-dotted = Rozpatrz wszystkie zakreślone dotąd kapitały otoczone kropkami.
guide-this-sheet = Arkusz tej rundy to { $sheet }.
guide-black-only = Kolorowe kości jeszcze się nie liczą.
log-settled = Reszta gry jest przygotowana.
refusal-no-objectives = W grze z samouczkiem nie ma zadań.

lesson-welcome =
    Zbuduj imperium
    { $players ->
        [one] Wypełniasz cztery arkusze i zakreślasz jak najwięcej punktów zwycięstwa (PZ). Do pokonania SI trzeba 40.
       *[other] Wszyscy naraz wypełniacie po cztery arkusze. Wygrywa ten, kto zakreśli najwięcej punktów zwycięstwa (PZ).
    }
    W każdej z czterech pierwszych rund poznasz jeden arkusz. Żaden wybór w tych rundach nie zepsuje ci gry.
lesson-resources =
    Trzy zasoby
    Surowiec, wpływ i badania. { $players ->
        [one] Dają je karty i kości.
       *[other] Dają je karty i kości, wszystkim takie same.
    }
    Każdy zasób od razu wydajesz na oznaczenie.
lesson-on-screen =
    Zaznaczanie na ekranie
    { $players ->
        [one] Twoje arkusze otworzą się z pierwszą kartą.
       *[other] Otwórz arkusze swoim numerem u góry albo w telefonie.
    } To, co możesz zaznaczyć, świeci: kliknij to.
    Pomyłkę naprawi Cofnij.
lesson-round =
    Runda ma trzy kroki
    Wydaj zasoby z karty. Potem jest rzut kośćmi. Wydaj zasoby z czarnych kości.
    Wszystko trafia na jeden, aktywny arkusz. W tej rundzie jest nim Nawigacja.
lesson-claim-system =
    Wpływ zdobywa układ
    Układy na pomarańczowych liniach są już dostępne. Wydaj jeden wpływ, aby zakreślić któryś z nich i zdobyć jego kapitał.
    Zdobądź teraz planetę: przyda się w następnej rundzie.
lesson-dice =
    Wydaj czarne kości
    { $players ->
        [one] Dostajesz wszystkie trzy, cokolwiek na nich wypadło.
       *[other] Każdy dostaje wszystkie trzy, cokolwiek na nich wypadło.
    } Kolorowe kości na razie pomiń.
    { $players ->
        [one] Gdy skończysz, przejdź do następnego wydarzenia.
       *[other] Gdy skończysz, odłóż marker.
    }
lesson-explore =
    Surowiec lub badania dają dostęp
    Poprowadź linię po kropkowanym korytarzu, od dostępnego układu do następnego. Ten układ można potem zdobyć.
    Tunele czasoprzestrzenne są na razie zamknięte.
lesson-unlock-planet =
    Ekspansja: odblokuj planetę
    W tej rundzie aktywny jest arkusz Ekspansji.
    Skreśl kapitał planetarny na Nawigacji, aby odblokować tu dowolną planetę.
lesson-develop =
    Wypełnij rząd lub kolumnę
    Każdy zasób skreśla taki sam symbol na odblokowanej planecie. Pełny rząd lub kolumna daje kapitał ze swojego końca.
    Stocznie kosmiczne działają tak samo i nie trzeba ich odblokowywać.
lesson-technology =
    Badania odblokowują technologie
    Każdy arkusz ma dwie. Skreśl wszystkie symbole badań jednej z nich, a zyskasz jej zdolność. Napęd grawitacyjny na Nawigacji otwiera tunele czasoprzestrzenne.
    Specjalizacja opłaca całą technologię naraz, więc warto je zbierać.
lesson-scrap =
    Przemysł: surowiec likwiduje
    W tej rundzie aktywny jest arkusz Przemysłu.
    Skreśl pole obok dowolnego oznaczonego. Tracisz jego kapitał, ale sięgasz dalej.
lesson-claim-space =
    Wpływ lub badania zdobywają
    Zakreśl pole obok zlikwidowanego: kółka stawia się przy krzyżykach.
    Tablicę pod siecią na razie pomiń.
lesson-build =
    Wojskowość: zbuduj jednostkę
    W tej rundzie aktywny jest arkusz Wojskowości.
    Skreśl cały koszt jednostki, aby ją zbudować. Piechota kosztuje jeden dowolny zasób.
lesson-deploy =
    Narysuj ją na siatce
    Zacznij od pomarańczowej linii albo obok innej jednostki. Obracaj kształt, jak chcesz, i omijaj anomalie.
    Przykryj kapitał, aby go zdobyć.
lesson-strength =
    Pilnuj obu stron
    Każdy przykryty węzeł to 1 siły. { $players ->
        [one] SI atakuje osobno lewą i prawą połowę.
       *[other] Lewa połowa walczy z graczem po twojej lewej, a prawa z graczem po prawej.
    }
    Wojna już blisko.
lesson-dashed =
    Kapitały w kreskach czekają
    Planety, specjalizacje, intensyfikacja, dobra handlowe i głosy czekają, aż je wydasz.
    Możesz je wydawać z dowolnego arkusza, tak jak pierwszą planetę.
lesson-dotted =
    Kapitały w kropkach działają od razu
    Na papierze rozpatrz te zakreślone do tej pory. Towar i radny wypełniają tablicę przemysłu, a populacja tor na Ekspansji. Czerwona strzałka to 1 siły więcej po tej stronie.
    W notesie i na ekranie aplikacja już je policzyła.
lesson-factions =
    Twoja rasa
    Pierwszą zdolność masz zawsze. Druga działa, ilekroć zdobywasz kapitał rasy, więc rozpatrz ją teraz za każdy, który już masz.
lesson-focus =
    Kolorowe kości
    Wydaj kapitał intensyfikacji, aby odblokować jego kość na aktywnym arkuszu. Odtąd korzystasz też z niej, ilekroć ten arkusz jest aktywny.
lesson-mecatol =
    Wyścig do Mecatol Rex
    Wieże to Mecatol Rex, daleko na arkuszu Nawigacji. Im wcześniej go zdobędziesz, tym więcej dostaniesz PZ i głosów. Grając na papierze, kliknij wtedy tutaj jego panel.
    Klepsydra to relikt: tajna karta, również warta PZ.
lesson-ai =
    SI wchodzi do gry
    Odtąd kolorowe kości przesuwają też SI po jej torach. Wyznaczają one jej siłę i głosy, a SI może dotrzeć do Mecatol Rex przed tobą.
lesson-choose =
    Teraz ty wybierasz
    Aktywuj dowolny z czterech arkuszy na całą rundę. Do wygranej mogą wystarczyć dwa lub trzy mocne arkusze.
    Wszystkie zasady są pod F1.
lesson-war =
    Wojna
    Linia wystawienia przesuwa się w górę. Twoja siła po każdej stronie to przykryte węzły tuż pod nią.
    { $players ->
        [one] Przebij wynik SI, aby zdobyć nagrodę.
       *[other] Przebij wynik sąsiada, aby zdobyć nagrodę.
    } Jeśli masz mniej, tracisz PZ.
lesson-production =
    Produkcja
    Każda pełna kolumna tablicy przemysłu daje dobra handlowe.
    Dobro handlowe to później jeden dowolny zasób albo pół PZ na koniec.
lesson-council =
    Rada
    Dostajesz jeden głos i po jednym za każdego radnego. Oddaj je potajemnie na „Przyjęty” lub „Odrzucony” albo zachowaj na następną radę.
    Rozwiązanie z większą liczbą głosów obowiązuje wszystkich.
lesson-council-ai =
    Rada
    Dostajesz jeden głos i po jednym za każdego radnego. Oddaj ich więcej niż SI, aby uzyskać dobre rozwiązanie, albo zachowaj je i przyjmij złe.
lesson-stop =
    Znasz już wszystkie zasady
    To był etap III. Podlicz punkty teraz albo rozegraj dwa ostatnie etapy: jeszcze około dziesięciu rund.
lesson-scoring =
    Policz punkty
    Liczą się PZ zakreślone na wszystkich czterech arkuszach. Każde dwa niewydane dobra handlowe dają jeszcze 1.
    { $players ->
        [one] Mając 40 lub więcej, pokonujesz SI.
       *[other] Wygrywa najwyższa suma, a remis rozstrzygają niewydane głosy.
    }
learn-question = Czy gra pudełkowa leży na stole?
learn-printed = Tak
learn-printed-help = Zaznaczasz na jej arkuszach, a aplikacja mówi, co robić.
learn-screen = Nie
learn-screen-help = Zaznaczasz na ekranie arkusze aplikacji. Nic więcej nie trzeba.
learn-together = Uczcie się w kilka osób
