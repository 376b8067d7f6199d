# Model-written translation of ../en/imperium.ftl.

ti = Twilight Imperium
ti-setup-expansion = Dodatek
ti-base-game = Gra podstawowa
ti-setup-target = Punkty do wygranej
ti-setup-objectives = Zadania
ti-setup-objectives-help = Gdy talię prowadzi aplikacja, podaje ona, które karty wyjąć z pudełka.
speaker = Mówca
ti-speaker-random = Losowo
ti-speaker-starred = Miejsce z gwiazdką
ti-faction = Rasa
ti-deal-any = Rozdaj rasy
ti-deal-first-game = Rozdaj rasy na pierwszą grę
ti-search = Wpisz, aby szukać

ti-phase = { $phase ->
   *[0] Przygotowanie
    [1] Faza strategii
    [2] Faza akcji
    [3] Faza statusu
    [4] Faza statusu
    [5] Faza polityki
    [6] Koniec gry
}
ti-position = Runda { $round } · { $phase }

ti-checklist =
    Weź arkusz, żetony, technologie i karty planet ojczystych swojej rasy oraz figurki i weksle w swoim kolorze.
    Zbuduj galaktykę i połóż żeton strażników na Mecatol Rex.
    Potasuj karty akcji, karty polityki i trzy talie zadań. Rozłóż pulę ogólną i osiem kart strategii.
    Wystaw początkowe jednostki i technologie. Połóż 3 żetony dowodzenia w puli taktyki, 3 w puli floty i 2 w puli strategii.
ti-checklist-deck = Każdy bierze tajne zadanie. Wyłóż pięć zakrytych zadań etapu I i pięć etapu II. Dwa pierwsze odkrywa się na początku gry.
ti-checklist-app = Każdy bierze tajne zadanie. Aplikacja podaje każde jawne zadanie, gdy zostaje odkryte.
ti-checklist-prophecy =
    Weź też trzech liderów, kartę mecha i mechy, arkusz liderów oraz ewentualne dodatkowe żetony swojej rasy.
    Użyj poprawionych kart strategii. Połóż splot tuneli stroną, na której widać tylko tunel gamma.
    Połóż żeton pogranicza w każdym układzie bez planet, który nie jest ojczysty. Potasuj relikty i cztery talie eksploracji.
ti-checklist-removed = Usuń te karty polityki z talii gry podstawowej: { $agendas }.

ti-next-start = Zacznij rundę 1
ti-next-pick = Kliknij kartę
ti-next-reveal = Odkryj zadanie
ti-next-end = Zakończ grę
ti-next-agenda-phase = Do fazy polityki
ti-next-round = Następna runda
ti-next-skip = Dalej bez głosowania
ti-next-abstain = { $name } wstrzymuje się
ti-next-resolve = Rozpatrz głosowanie
ti-next-second = Druga karta

ti-picks = Wybiera { $name }
ti-then = Potem { $name }
ti-goods = { $count ->
    [one] 1 dobro handlowe
    [few] { $count } dobra handlowe
   *[many] { $count } dóbr handlowych
}
ti-your-turn = Twoja tura
ti-turn-of = Tura: { $name }
ti-tactical = Akcja taktyczna
ti-component = Akcja elementu
ti-pass = Pasuj
ti-passed = Pas
ti-play = Zagraj: { $card }
ti-tactical-steps = Aktywacja układu · Ruch, potem działo kosmiczne · Walka w kosmosie · Inwazja · Produkcja
ti-follows = { $name } zagrywa kartę { $card }. Kto dołącza?
ti-follow = Dołącz: { $card }
ti-follower = { $name } dołącza
ti-new-speaker = Wybierz nowego mówcę
ti-imperial-point = Punkt za Mecatol Rex
ti-zero = Inicjatywa 0
ti-pause = Zatrzymaj zegar
ti-resume = Wznów zegar
ti-paused = Pauza

ti-scoring-title = 1. Realizacja celów
ti-scoring-help = Po jednym jawnym i jednym tajnym. Jawne wymaga wszystkich planet twojego układu ojczystego.
ti-upkeep-title = Reszta fazy statusu
ti-upkeep =
    2. Odkryj następne jawne zadanie.
    3. Każdy gracz dobiera kartę akcji.
    4. Zdejmij swoje żetony dowodzenia z planszy.
    5. Weź dwa żetony dowodzenia i rozdziel żetony między pule.
    6. Przygotuj wszystkie swoje wyczerpane karty.
    7. Napraw swoje uszkodzone jednostki.
    8. Zwróć karty strategii.
ti-objectives = Zadania
ti-objective-unnamed = { $points ->
    [1] Etap I, karta { $number }
   *[other] Etap II, karta { $number }
}
ti-name-objective = Podaj kartę
ti-reveal-extra = { $points ->
    [1] Odkryj dodatkowe zadanie etapu I
   *[other] Odkryj dodatkowe zadanie etapu II
}
ti-secret = Tajne
ti-secret-of = { $name }: tajne zadanie
ti-timing = { $timing ->
   *[0] Faza statusu
    [1] Faza akcji
    [2] Faza polityki
}

ti-agenda-title = { $nth ->
    [1] Pierwsza karta polityki
   *[other] Druga karta polityki
}
ti-agenda-help = Mówca dobiera ją i czyta na głos. Podaj ją tutaj, aby policzyć głosy.
ti-name-agenda = Podaj kartę polityki
ti-other-agenda = Inna karta
ti-law = Prawo
ti-directive = Dyrektywa
ti-election = { $election ->
   *[0] Za lub przeciw
    [1] Wybór gracza
    [2] Wybór planety
    [3] Wybór planety innej niż ojczysta i Mecatol Rex
    [4] Wybór prawa
    [5] Wybór zapunktowanego tajnego zadania
    [6] Wybór karty strategii
    [7] Głosowanie według ukrytej karty polityki
}
ti-election-trait = Wybór planety: { $kind }
ti-for = Za
ti-against = Przeciw
ti-votes-now = Głosuje { $name }
ti-other-choice = Wybierz
ti-tie = Remis. Rozstrzyga { $name } jako mówca.
ti-decide = Rozstrzygnij: { $choice }
ti-outcome = Wynik: { $choice }
ti-now-law = To prawo odtąd obowiązuje.
ti-laws = Prawa w grze ({ $count })
ti-no-laws = Nie obowiązuje żadne prawo.
ti-repeal = Uchyl

ti-points = Punkty
ti-source = { $kind ->
   *[0] Jawne zadanie
    [1] Tajne zadanie
    [2] Strażnicy
    [3] Imperial
    [4] Karta polityki
    [5] Relikt
    [6] Weksel
    [7] Inne
}
ti-gain = Zdobądź punkt
ti-lose = Strać
ti-move = Przekaż
ti-move-to = Przekaż graczowi
ti-no-points = Na razie brak punktów.
ti-result = Z wynikiem { $total } na { $target } PZ, w rundzie { $round }.
ti-by-source = Punkty według źródła
ti-time = Czas tur w minutach

ti-planets = Planety
ti-planets-help = Opcjonalnie. Dodaj swoje planety, aby zsumować ich zasoby i głosy. Kliknij planetę, aby ją wyczerpać lub przygotować.
ti-add-planet = Dodaj planetę
ti-planet-totals = Gotowe: zasoby { $resources } z { $allResources }, wpływ { $influence } z { $allInfluence }
ti-planet-details = Szczegóły: { $planet }
ti-exhausted = wyczerpana
ti-explore = Planeta { $planet } była niczyja: dobierz kartę z talii eksploracji ({ $kind }).
ti-trait = { $kind ->
   *[0] kulturalna
    [1] niebezpieczna
    [2] przemysłowa
}
ti-attached-resources = Inne zasoby
ti-attached-influence = Inny wpływ
ti-legendary = Legendarna zdolność
ti-remove = Usuń
ti-purge = Usuń z gry
ti-counters = Liczniki
ti-counters-help = Opcjonalne. Po pierwszej zmianie tury, karty strategii, zakupy i karty polityki aktualizują je same.
ti-counter = { $counter ->
   *[0] Pula taktyki
    [1] Pula floty
    [2] Pula strategii
    [3] Dobra handlowe
    [4] Towary
}
ti-fragments = Fragmenty: talia { $kind }
ti-forge = Wymień 3 na relikt
ti-leaders = Liderzy i relikty
ti-leader = { $leader ->
   *[0] Agent
    [1] Dowódca
    [2] Bohater
}
ti-standing = { $standing ->
   *[0] Zablokowany
    [1] Gotowy
    [2] Wyczerpany
    [3] Poza grą
}
ti-gain-relic = Zdobądź relikt
ti-captives = Pojmane jednostki
ti-capture = Pojmij jednostkę
ti-release = Zwróć
ti-nexus = Splot tuneli jest aktywny
ti-unit = { $unit ->
   *[0] Myśliwiec
    [1] Niszczyciel
    [2] Krążownik
    [3] Transportowiec
    [4] Pancernik
    [5] Okręt flagowy
    [6] Słońce wojny
    [7] Piechota
    [8] Mech
    [9] SOP
}
ti-make-speaker = Mianuj mówcą
ti-give-turn = Przekaż turę
ti-give-card = Daj kartę
ti-override = Pomiń zasady
ti-overriding = Zasady nie są sprawdzane. Kliknij, aby znów je sprawdzać.

ti-tab-turn = Tura
ti-tab-own = Moje
ti-secrets-held = Twoje tajne zadania. Nikt inny ich nie widzi.
ti-score = Punktuj

ti-log-began = Zaczyna się: { $phase }.
ti-log-picked = { $name } wybiera kartę { $card }.
ti-log-acted = { $name }: { $action }.
ti-log-speaker = { $name } jest mówcą.
ti-log-zero = Inicjatywa 0: { $name }.
ti-log-revealed = Odkryto: { $objective }.
ti-log-scored = { $name }: { $points } ({ $source }).
ti-log-agenda = Pod obrady trafia: { $agenda }.
ti-log-voted = { $name }: { $votes } na „{ $choice }”.
ti-log-repealed = Uchylono: { $law }.
ti-log-tracked = { $name }: { $what }.
ti-log-step = Gra toczy się dalej.

ti-refusal-seat-count = Potrzeba od 3 do 6 graczy, a z Prophecy of Kings do 8.
ti-refusal-unknown = W tej grze nie ma takiego miejsca, karty ani wpisu.
ti-refusal-too-long = Przekroczono limit znaków: { $max }.
ti-refusal-not-in-game = Niedostępne w tej grze: { $name }.
ti-refusal-taken = Już zajęte: { $name }.
ti-refusal-prophecy = To wymaga Prophecy of Kings.
ti-refusal-turn = Teraz kolej ma { $name }.
ti-refusal-card = Ta karta strategii nie należy do tego gracza albo już ją zagrano.
ti-refusal-unused = Nie można spasować przed zagraniem wszystkich swoich kart strategii.
ti-refusal-own-secondary = Nie można dołączyć do własnej karty.
ti-refusal-scored = To zadanie już zapunktowano.
ti-refusal-one-of-each = W fazie statusu każdy gracz punktuje najwyżej jedno jawne i jedno tajne zadanie.
ti-refusal-phase = To zadanie punktuje się w innej fazie.
ti-refusal-secrets = Gracz ma najwyżej trzy tajne cele, zrealizowane lub nie. Najpierw oddaj jeden.
ti-refusal-custodians = Strażników już nie ma.
ti-refusal-not-held = Ten gracz tego nie ma.
ti-refusal-amount = Taka liczba nie jest możliwa.
ti-refusal-outcome = Tego wyniku nie można teraz wybrać.
ti-refusal-tie = Mówca wybiera jeden z remisujących wyników.
ti-refusal-exhausted = Karta { $name } jest wyczerpana.
ti-refusal-leader = Lidera trzeba odblokować przed usunięciem z gry, a usunięty już do niej nie wraca.
ti-refusal-fragments = Relikt wymaga trzech fragmentów jednego rodzaju.

cli-game = W którą grę grają boty
cli-prophecy = Z Prophecy of Kings
cli-other-game = { $option } to opcja drugiej gry.
cli-ti-simulated = Gry w Twilight Imperium: { $games }, graczy przy stole: { $players }, średnia liczba rund: { $rounds }

topic-ti-round =
    Imperium: runda
    Fazy strategii, akcji i statusu. Gdy strażnicy opuszczą Mecatol Rex, dochodzi po nich faza polityki, już w tej samej rundzie.
    ? Jakie są fazy i w jakiej kolejności? Kiedy zaczyna się głosowanie?
    Kto pierwszy zdobędzie 10 punktów, a w długiej grze 14, natychmiast wygrywa.
    ? Ile punktów trzeba do wygranej?
    Jeśli trzeba odkryć zadanie, a żadne nie zostało, wygrywa gracz z największą liczbą punktów. Remis rozstrzyga wcześniejsza inicjatywa.
    ? Kiedy kończy się gra, gdy nikt tyle nie ma? Kto wygrywa przy tej samej liczbie punktów?
topic-ti-strategy =
    Imperium: faza strategii
    Od mówcy, zgodnie z ruchem wskazówek zegara, każdy bierze kartę strategii i leżące na niej dobra handlowe. Przy trzech lub czterech graczach są dwie kolejki.
    ? Kto wybiera pierwszy? Ile kart strategii bierze gracz?
    Na każdą pozostałą kartę trafia dobro handlowe.
    ? Co z kartami, których nikt nie wziął?
    Twoja najniższa karta to twoja inicjatywa. Żeton Naalu liczy się jako 0.
    ? Kto zaczyna? Jaka jest kolejność tur?
topic-ti-action =
    Imperium: faza akcji
    W kolejności inicjatywy wykonujecie po jednej akcji na turę: taktyczną, strategiczną lub elementu. Trwa to, aż wszyscy spasują.
    ? Co mogę zrobić w swojej turze?
    W akcji strategicznej rozpatrz główną zdolność swojej karty. Każdy inny gracz może potem użyć jej zdolności drugorzędnej, nawet po spasowaniu.
    ? Czy mogę użyć drugorzędnej zdolności po spasowaniu?
    Nie możesz spasować, dopóki masz niezagraną kartę strategii.
    ? Kiedy wolno spasować?
topic-ti-tactical =
    Imperium: akcja taktyczna
    1. Aktywuj układ żetonem z puli taktyki. Nie może w nim być twojego żetonu dowodzenia.
    ? Czy mogę aktywować ten sam układ dwa razy?
    2. Przesuń do niego statki. Potem strzelają działa kosmiczne.
    ? Kiedy strzela działo kosmiczne?
    3. Walka w kosmosie: raz ostrzał przeciwmyśliwski, potem rundy złożone z ogłaszania odwrotu, rzutów, przydzielania trafień i odwrotu.
    ? Jak przebiega bitwa kosmiczna? Kiedy mogę się wycofać?
    4. Inwazja: bombardowanie, desant, obrona działami kosmicznymi, walka lądowa i przejęcie kontroli.
    ? Jak najechać i przejąć planetę?
    5. Produkuj w swoich stoczniach kosmicznych w tym układzie.
    ? Kiedy buduję statki?
    Na pola asteroid i do supernowych nie można wlatywać. Mgławica zatrzymuje statki i daje obrońcy +1. Szczelina grawitacyjna dodaje 1 do ruchu i niszczy statek przy wyniku od 1 do 3.
    ? Czy mogę przelecieć przez anomalię?
topic-ti-status =
    Imperium: faza statusu
    W kolejności inicjatywy punktujecie najwyżej po jednym jawnym i jednym tajnym zadaniu. Do jawnego musisz kontrolować wszystkie planety swojego układu ojczystego.
    ? Ile celów mogę zaliczyć w rundzie? Czy mogę punktować bez planet ojczystych?
    Odkryj zadanie: najpierw pięć etapu I, potem pięć etapu II.
    ? Kiedy pojawia się nowy cel?
    Dobierz kartę akcji, zdejmij swoje żetony z planszy, weź dwa żetony i rozdziel żetony między pule, przygotuj karty, napraw jednostki i zwróć karty strategii.
    ? Ile żetonów dowodzenia dostaję? Kiedy naprawiam statki?
topic-ti-agenda =
    Imperium: faza polityki
    Kto pierwszy ląduje na Mecatol Rex, płaci sześć wpływu, aby usunąć strażników, i zdobywa punkt.
    ? Ile kosztuje pierwsze zajęcie Mecatol Rex?
    Głosuje się nad dwiema kartami polityki. Od gracza na lewo od mówcy każdy wyczerpuje planety dla ich wpływu i głosuje na jeden wynik albo się wstrzymuje. Remisy rozstrzyga mówca.
    ? Jak się głosuje, kto pierwszy? Co przy remisie w głosowaniu?
    Prawo zostaje w grze, jeśli wygrało „Za” albo coś w nim wybrano. Planety przygotowuje się dopiero po drugiej karcie.
    ? Czy mogę głosować tymi samymi planetami dwa razy? Czy prawo zostaje?
topic-ti-prophecy =
    Imperium: Prophecy of Kings
    Agenta wyczerpuje się, aby go użyć, i przygotowuje w fazie statusu. Dowódcy i bohaterowie są na początku zablokowani. Bohater działa raz. To, co usunięto z gry, już nie wraca.
    ? Jak działają przywódcy?
    Gdy zajmujesz niczyją planetę, dobierasz kartę z talii eksploracji jej cechy. Żetony pogranicza wymagają Dark Energy Tap. Dołączone karty zostają przy planecie, gdy zmienia ona właściciela.
    ? Kiedy eksploruję planetę?
    Trzy fragmenty jednego rodzaju usuwa się z gry w zamian za relikt. Legendarna planeta daje kartę zdolności, która pozostaje wyczerpana, jeśli przejęto ją wyczerpaną.
    ? Jak zdobyć relikt?
    Pojmany statek lub mech wraca dzięki umowie, zdolności albo gdy jego właściciel zablokuje stocznię kosmiczną gracza, który go pojmał. Pojmane myśliwce i piechota są niczyje.
    ? Jak odzyskać przechwycone jednostki?
    Splot ma tylko tunel gamma, dopóki nie wleci do niego jednostka albo ktoś nie zajmie Mallice.
    ? Kiedy odwraca się nexus?
topic-ti-missed =
    Imperium: częste przeoczenia
    Limit tajnych zadań to trzy, wliczając zapunktowane. Limit kart akcji to siedem.
    ? Jaki jest limit kart na ręce? Ile mogę mieć tajnych celów?
    Możesz produkować w aktywnym układzie, niczego nie przesuwając. Siły lądowe wysadza się tylko tam.
    ? Czy mogę produkować bez ruchu? Czy mogę zostawić piechotę po drodze?
    W trakcie walki wolno przekroczyć ładowność. To, co się po niej nie mieści, zostaje zniszczone.
    ? Co z myśliwcami, gdy zginie lotniskowiec?
    Na planecie mogą być najwyżej dwa SOP i jedna stocznia kosmiczna. Ulepszony SOP może strzelać przez tunel czasoprzestrzenny.
    ? Ile budowli mieści planeta?
    Ulepszenia jednostek nie spełniają wymagań technologii. Zdobytą planetę dostajesz wyczerpaną.
    ? Czy mogę użyć planety, którą właśnie zająłem?
    W transakcji każda strona daje najwyżej jeden weksel, także taki otrzymany od kogoś innego.
    ? Ile weksli można wymienić?
ti-hold-secret = Zapisz tu tajny cel
ti-score-secret = Zapunktuj po nazwie
ti-pool = { $pool ->
    [0] Taktyka
    [1] Flota
    *[2] Strategia
    }
ti-colour = { $colour ->
    [0] Niebieski
    [1] Czerwony
    [2] Zielony
    [3] Żółty
    [4] Fioletowy
    [5] Pomarańczowy
    [6] Turkusowy
    *[7] Różowy
    }
ti-log-eliminated = { $out ->
    [0] { $name } wraca do gry.
    *[1] { $name } odpada z gry.
    }
ti-unit-price = { $per ->
    [1] { $unit } (po { $price })
    *[other] { $unit } ({ $price } za { $per })
    }
ti-take-planet = Zajmij planetę
ti-just-acted = { $name }, przed chwilą
ti-attach = Dołącz kartę
ti-pick-system = Kliknij układ. Odznaka pokazuje, kto ma tam planetę.
ti-planet-by-name = Znajdź po nazwie
ti-back-to-map = Wróć do mapy
ti-taken-from = { $name } traci planetę { $planet }.
ti-produce = Produkcja
ti-discount = Inne zniżki
ti-cost = Koszt: { $cost }.
ti-over-limit = Jednostki: { $units }, ponad limit tej stoczni ({ $limit }).
ti-within-limit = Jednostki: { $units } z { $limit }.
ti-limit-unknown = Jednostki: { $units }. Stocznia produkuje o 2 więcej, niż jej planeta ma zasobów.
ti-dock = Stocznia jest na
ti-pay-with = Zapłać: { $what }
ti-too-few-goods = Planety i dobra handlowe nie pokrywają kosztu.
ti-fleet-limit = W układzie mieści się tyle twoich statków, ile masz żetonów floty, nie licząc myśliwców.
ti-fleet-limit-of = Statki w układzie, bez myśliwców: najwyżej { $count }.
ti-played-earlier = Zagrane wcześniej
ti-follows-free = { $name } za darmo
ti-count-tokens = Licz żetony i dobra
ti-counting = Żetony wszystkich są liczone. Można to cofnąć.
ti-new-tokens = Nowe żetony są w puli taktyki. Przenieś je według uznania.
ti-shift-token = { $from } → { $to }
ti-technologies = Technologie
ti-technologies-help = Opcjonalne. Wpisz swoje technologie, by widzieć, co możesz zbadać.
ti-research = Zbadaj
ti-gain-technology = Zdobądź technologię
ti-first-technology = Wybierz technologię początkową
ti-pick-home = Wybierz układ macierzysty
ti-exhausts = Wyczerpuje: { $planets }
ti-colours = Kolor
ti-eliminated = Poza grą
ti-own-faction = Własna: { $name }
ti-loss-award = Wynik nie został jeszcze rozliczony: { $what }.
ti-loss-speaker = Zagrano Politics, a nie wybrano nowego Mówcy.
ti-withdraw = Usuń ze stołu
ti-return-one = Możesz mieć najwyżej { $limit }. Oddaj jeden.
ti-votes-available = Głosy: { $votes }
ti-extra-votes = Frakcja dodaje { $votes } do oddanych głosów.
ti-no-vote = Bez głosu
ti-riders = Przewidywania
ti-riders-help = Kto przewiduje wynik, nie głosuje w tej sprawie.
ti-predict = { $rider }: jaki wynik?
ti-predicts = { $name } przewiduje: { $choice } ({ $rider }).
ti-predicted-right = { $name } trafia kartą { $rider }: { $reward }.
ti-score-public = Zrealizuj cel jawny
ti-next-crown = Koronuj: { $name }
ti-pending-win = { $name } osiąga cel. Wpisz punkty graczy z wcześniejszą inicjatywą, bo wygraliby pierwsi.
ti-log-seated = Miejsce { $number } to teraz { $name } ({ $faction }).
ti-log-withdrawn = Usunięto ze stołu: { $objective }.
ti-refusal-scoring-step = Cel jawny realizuje się w pierwszym kroku fazy statusu albo raz kartą Imperial.
ti-refusal-home = Cel jawny wymaga wszystkich planet układu macierzystego, a jedną ma rywal.
ti-refusal-eliminated = Ten gracz odpadł z gry.
ti-refusal-cannot-vote = Ten gracz nie głosuje w tej sprawie.
ti-refusal-has-voted = Ten gracz już głosował, więc nie może przewidywać.
ti-refusal-research = Ta frakcja zamiast badań dostaje 3 żetony dowodzenia.
ti-refusal-prerequisites = Brakuje wymagań: { $needs }.
ti-refusal-own-support = Nikt nie dostaje punktu za własne Support for the Throne.
ti-gain-tokens = Żetony +{ $count }
ti-holds-mecatol = Mecatol Rex ma { $name }.
ti-loss-eliminated = { $name } nie wykona już żadnej tury i zajmie ostatnie miejsce.
ti-paid = Zapłacono
ti-reason = Powód (opcjonalnie)
ti-if-for = Za: { $effect }
ti-if-against = Przeciw: { $effect }
ti-by-hand = Aplikacja tego nie rozlicza. Zmień planety, liczniki i karty ręcznie.
ti-apply = Rozlicz wynik
ti-loss-technology = { $name }: brak wyboru technologii początkowej. Można to zrobić jeszcze w rundzie 1.
ti-loss-home = { $name }: brak wyboru układu macierzystego, a więc i planet.
ti-cards = Karty
ti-use = Użyj
ti-use-on = { $card }: na którym rywalu?
ti-with-card = Dzięki { $card }
ti-copy-technology = Skopiuj technologię
ti-exhaust-for-a-good = Wyczerp za dobro handlowe
ti-tokens = Żetony dowodzenia
ti-buy-tokens = Kup żetony
ti-move-tokens = Przenieś żetony
ti-ready-planets = Przygotuj planety
ti-none-exhausted = Żadna z tych planet nie jest wyczerpana.
ti-for-free = Dołącza za darmo
ti-no-token = Bez wydawania żetonu.
ti-produce-at-home = Produkuj w domu
ti-take-back = Cofnij: { $what }
ti-last-purchase = ostatni zakup
ti-rest-untracked = Resztę płaci się planetami lub dobrami, których się tu nie śledzi.
ti-paid-in-full = To pokrywa koszt.
ti-from-planets = { $what }: { $count }
ti-goods-of = Dobra handlowe, z { $count }
ti-from-strategy = Żetony z puli strategii
ti-takes-one-off = { $card } obniża koszt o 1.
ti-attach-short = Dołącz kartę
ti-nothing-explored = Żadnej planety właśnie nie eksplorowano. Ołówek przy planecie dołącza kartę w każdej chwili.
ti-scored-by = Zapunktowali: { $names }
ti-stock = Żetony { $tokens } · Dobra { $goods } · Towary { $commodities }
ti-status-gains = { $name }, łącznie: karty akcji +{ $cards }, żetony +{ $tokens }.
ti-status-discards = Potem odrzuć { $count }.
ti-clock-stands = Czeka
ti-game-time = Gra { $time }
hours-and-minutes = { $hours } h { $minutes }
ti-map-help = Zapis mapy, jeśli go masz
ti-map-homes = Układy macierzyste w zapisie mapy: { $homes }. Gracze: { $players }.
ti-map-needs-prophecy = Zapis mapy zawiera kafle z Prophecy of Kings.
ti-log-waived = { $name } może dołączyć do Trade za darmo.
ti-log-not-waived = { $name } płaci żeton za dołączenie do Trade.
ti-log-not-following = { $name } nie dołącza do { $card }.
ti-refusal-too-few = { $counter }: jest ich za mało. Jeśli to błąd, zmień liczniki gracza.
ti-refusal-no-units = Najpierw dodaj jednostkę.
ti-refusal-not-following = To wymaga zagrania karty { $card } lub dołączenia do niej.
ti-refusal-done = To już zrobiono. Cofnij to, by zrobić inaczej.
ti-refusal-no-research = Technology nie daje więcej badań. Dla innej karty dodaj technologię bez badania.
ti-refusal-two-planets = Diplomacy przygotowuje dwie planety. Najpierw odznacz jedną.
ti-refusal-fleet-capped = Fleet Regulations pozwala na 4 żetony w puli floty.
ti-refusal-one-vote = Representative Government daje każdemu jeden głos.
ti-refusal-own-foe = Ten gracz jest drugą stroną.
ti-refusal-watching = Tę bitwę toczą dwaj inni gracze.
ti-refusal-traders-choice = O darmowym dołączeniu decyduje gracz z kartą Trade.
ti-spare-goods = To zużywa więcej dóbr handlowych, niż trzeba.
ti-custodians-hold = Strażnicy wciąż są na Mecatol Rex.
ti-paid-with = zakup opłacony przez: { $what }
ti-secret-drawn = Dobrano tajny cel
ti-secret-returned = Odłożono tajny cel
ti-loss-readied = Planetę { $planet } przygotowano tą kartą, a potem wydano. To, za co zapłaciła, zostaje.
ti-refusal-later-research = Najpierw cofnij drugie badanie. Jego koszt zależy od tego.
ti-refusal-spent-since = To, co dzięki temu zyskano, zostało już wydane. Najpierw to przywróć: { $counter }.
ti-imperial-is-late = Faza statusu już trwa, więc liczyłoby się to jako jej jedyny cel. Najpierw cofnij ostatni pas.
ti-refusal-no-tokens = Frakcja ma tylko { $count } żetonów dowodzenia.
ti-loss-unmet = Według tego, co tu zapisano, { $name } ma tylko { $has } z { $needs } wymaganych przez ten cel.
