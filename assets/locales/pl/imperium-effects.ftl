# Działanie kart i zdolności Twilight Imperium, naszymi słowami.

ti-primary = { $card ->
    [1] Weź 3 żetony dowodzenia i dokup dowolnie wiele po 3 wpływu.
    [2] Zamknij rywalom układ ze swoją planetą, poza Mecatolem. Przygotuj 2 planety.
    [3] Wskaż innego mówcę, dobierz 2 karty akcji i ułóż 2 następne karty polityki.
    [4] Postaw stocznię lub PDS na swojej planecie, a potem jeszcze jeden PDS.
    [5] Weź 3 dobra handlowe i uzupełnij towary. Wskaż, kto dołącza za darmo.
    [6] Zdejmij swój żeton z planszy, weź żeton i rozdziel żetony między pule.
    [7] Zbadaj technologię za darmo, a drugą za 6 zasobów.
   *[8] Zapunktuj jawne zadanie. Weź punkt za Mecatol Rex, a bez niego dobierz tajne zadanie.
}
ti-primary-diplomacy-base = Zamknij rywalom układ ze swoją planetą, poza Mecatolem. Przygotuj tam swoje planety.
ti-secondary = { $card ->
    [1] Dołączający nie wydają żetonu i kupują żetony po 3 wpływu.
    [2] Dołączający wydają żeton strategii, by przygotować 2 planety.
    [3] Dołączający wydają żeton strategii, by dobrać 2 karty akcji.
    [4] Dołączający kładą żeton strategii w układzie i stawiają tam stocznię lub PDS na swojej planecie.
    [5] Dołączający wydają żeton strategii, by uzupełnić towary.
    [6] Dołączający wydają żeton strategii, by produkować w jednej stoczni układu macierzystego.
    [7] Dołączający wydają żeton strategii i 4 zasoby, by zbadać jedną.
   *[8] Dołączający wydają żeton strategii, by dobrać tajne zadanie.
}
ti-agenda-passed = { $card ->
    [anti-intellectual-revolution] Kto prowadzi badanie, niszczy potem swój statek inny niż myśliwiec.
    [archived-secret] Wybrany gracz dobiera tajne zadanie.
    [arms-reduction] Każdy niszczy wszystko ponad 2 pancerniki i 4 krążowniki.
    [classified-document-leaks] Wybrane tajne zadanie staje się jawne. Jeśli żadnego nie zapunktowano, dobierz inną kartę.
    [colonial-redistribution] Wszystkie jednostki na planecie giną. Jej właściciel wskazuje gracza z najmniejszą liczbą punktów, który może tam postawić piechotę.
    [committee-formation] Posiadacz może ją odrzucić przed wyborem gracza i wskazać go bez głosowania.
    [compensated-disarmament] Siły lądowe na planecie giną, a jej właściciel dostaje dobro handlowe za każdą.
    [conventions-of-war] Planet kulturalnych nie wolno bombardować.
    [core-mining] Planeta ma 2 zasoby więcej i od razu traci jedną piechotę.
    [demilitarized-zone] Jednostki na planecie giną i żadna nie może tam lądować, powstać ani zostać postawiona.
    [economic-equality] Każdy ma dokładnie 5 dóbr handlowych.
    [enforced-travel-ban] Statki nie mogą latać tunelami alfa i beta.
    [executive-sanctions] Nikt nie trzyma więcej niż 3 karty akcji.
    [fleet-regulations] Pula floty mieści najwyżej 4 żetony.
    [holy-planet-of-ixth] Planeta daje punkt temu, kto ją ma, i nie można na niej produkować.
    [homeland-defense-act] Na twoich planetach może stać dowolnie wiele PDS.
    [imperial-arbiter] Posiadacz może ją odrzucić na koniec fazy strategii, by wymienić się kartą strategii z rywalem.
    [incentive-program] Odkrywa się dodatkowe zadanie etapu I.
    [ixthian-artifact] Mówca rzuca kością. Przy 6 lub więcej każdy może zbadać dwie technologie. Inaczej giną wszystkie jednostki w układzie Mecatola, a każdy traci po 3 w każdym sąsiednim.
    [judicial-abolishment] Wybrane prawo zostaje uchylone. Jeśli nie ma praw, dobierz inną kartę.
    [minister-of-commerce] Po uzupełnieniu towarów posiadacz dostaje dobro handlowe za każdego sąsiada.
    [minister-of-exploration] Posiadacz dostaje dobro handlowe za każdą zajętą planetę.
    [minister-of-industry] Gdy posiadacz stawia stocznię, jego jednostki w tym układzie mogą produkować.
    [minister-of-peace] Gdy gracz aktywuje układ z cudzymi jednostkami, posiadacz może ją odrzucić i zakończyć tę turę.
    [minister-of-policy] Posiadacz dobiera kartę akcji na koniec każdej fazy statusu.
    [minister-of-sciences] Posiadacz nie płaci zasobów za badania z karty Technology.
    [minister-of-war] Po akcji posiadacz może ją odrzucić, by zdjąć żeton z planszy i wykonać kolejną akcję.
    [miscount-disclosed] Nad wybranym prawem głosuje się ponownie. Jeśli nie ma praw, dobierz inną kartę.
    [mutiny] Każdy, kto głosował za, zyskuje punkt.
    [new-constitution] Wszystkie prawa zostają uchylone, a każdy zaczyna następną rundę z wyczerpanymi planetami macierzystymi. Jeśli nie ma praw, dobierz inną kartę.
    [prophecy-of-ixth] Myśliwce posiadacza mają +1 w walce. Kartę odrzuca się, gdy wyprodukuje mniej niż 2 myśliwce.
    [public-execution] Wybrany gracz odrzuca karty akcji i nie głosuje już w tej fazie. Jeśli jest mówcą, rola przechodzi w lewo.
    [publicize-weapon-schematics] Gdy ktoś ma technologię słońca wojny, nie mają one wymagań. Słońca wojny tracą wytrzymałość.
    [regulated-conscription] Myśliwce i piechota kosztują 1 za sztukę, a nie 1 za dwie.
    [representative-government] Planety nie dają głosów, a każdy ma jeden głos na kartę. Z dodatkiem nic go nie zwiększa.
    [research-team-biotic] Właściciel planety może wyczerpać tę kartę, by pominąć wymaganie biotyczne.
    [research-team-cybernetic] Właściciel planety może wyczerpać tę kartę, by pominąć wymaganie cybernetyczne.
    [research-team-propulsion] Właściciel planety może wyczerpać tę kartę, by pominąć wymaganie napędowe.
    [research-team-warfare] Właściciel planety może wyczerpać tę kartę, by pominąć wymaganie wojenne.
    [seed-of-an-empire] Kto ma najwięcej punktów, zyskuje jeden.
    [senate-sanctuary] Planeta ma 2 wpływu więcej.
    [shard-of-the-throne] Daje punkt posiadaczowi i przechodzi na tego, kto pokona go w walce.
    [shared-research] Wszystkie statki mogą przelatywać przez mgławice.
    [swords-to-plowshares] Każdy niszczy połowę swojej piechoty na każdej planecie, w górę, i dostaje dobro handlowe za każdą.
    [terraforming-initiative] Planeta ma 1 zasób i 1 wpływ więcej.
    [the-crown-of-emphidia] Daje punkt posiadaczowi i przechodzi na tego, kto zajmie planetę w jego układzie macierzystym.
    [the-crown-of-thalnos] Posiadacz może przerzucać kości walki. Jednostka, której przerzut nie trafi, ginie.
    [unconventional-measures] Każdy, kto głosował za, dobiera 2 karty akcji.
    [wormhole-reconstruction] Wszystkie układy z tunelem alfa lub beta sąsiadują ze sobą.
    [wormhole-research] Kto ma statek przy tunelu, może zbadać technologię. Potem giną wszystkie statki przy tunelach alfa i beta.
    [armed-forces-standardization] Pule wybranego gracza wynoszą odtąd: taktyka 3, flota 3, strategia 2.
    [articles-of-war] Mechy tracą wszystkie zdolności poza wytrzymałością.
    [checks-and-balances] Każda wybrana karta strategii trafia do rywala, któremu jej brakuje, o ile taki jest.
    [clandestine-operations] Każdy traci 2 żetony z dowolnych pul.
    [covert-legislation] Mówca potajemnie dobiera następną kartę i podaje tylko możliwe wyniki. Głosuje się nad nimi.
    [galactic-crisis-pact] Każdy może użyć drugorzędnej zdolności wybranej karty bez wydawania żetonu.
    [minister-of-antiques] Wybrany gracz dostaje relikt.
    [nexus-sovereignty] Statki nie mogą latać tunelami alfa i beta splotu.
    [political-censure] Posiadacz ma punkt, dopóki ją trzyma, i nie może zagrywać kart akcji.
    [rearmament-agreement] Każdy stawia mecha na planecie swojego układu macierzystego.
    [research-grant-reallocation] Wybrany gracz dostaje dowolną technologię i traci żeton floty za każde jej wymaganie.
    [search-warrant] Wybrany gracz dobiera 2 tajne zadania i trzyma wszystkie swoje odkryte.
   *[other] { "" }
}
ti-agenda-against = { $card ->
    [anti-intellectual-revolution] Na początku następnej rundy każdy wyczerpuje planetę za każdą swoją technologię.
    [arms-reduction] Następna runda zaczyna się z wyczerpanymi wszystkimi planetami ze specjalizacją.
    [conventions-of-war] Każdy, kto głosował przeciw, odrzuca wszystkie karty akcji.
    [economic-equality] Każdy traci wszystkie dobra handlowe.
    [enforced-travel-ban] Każdy PDS przy tunelu lub w sąsiednim układzie zostaje zniszczony.
    [executive-sanctions] Każdy odrzuca losową kartę akcji.
    [fleet-regulations] Każdy dostaje żeton floty.
    [homeland-defense-act] Każdy niszczy jeden swój PDS.
    [incentive-program] Odkrywa się dodatkowe zadanie etapu II.
    [ixthian-artifact] Nic się nie dzieje.
    [new-constitution] Nic się nie dzieje.
    [regulated-conscription] Nic się nie dzieje.
    [mutiny] Każdy, kto głosował za, traci punkt.
    [publicize-weapon-schematics] Kto ma technologię słońca wojny, odrzuca wszystkie karty akcji.
    [representative-government] Głosujący przeciw zaczynają następną rundę z wyczerpanymi planetami kulturalnymi.
    [seed-of-an-empire] Kto ma najmniej punktów, zyskuje jeden.
    [shared-research] Każdy kładzie żeton z posiłków w swoim układzie macierzystym.
    [swords-to-plowshares] Każdy stawia piechotę na każdej swojej planecie.
    [unconventional-measures] Każdy, kto głosował za, odrzuca wszystkie karty akcji.
    [wormhole-reconstruction] Każdy kładzie żeton z posiłków przy każdym tunelu, gdzie ma statek.
    [wormhole-research] Każdy, kto głosował przeciw, traci żeton z dowolnej puli.
    [articles-of-war] Każdy, kto głosował za, dostaje 3 dobra handlowe.
    [checks-and-balances] Po tej fazie każdy przygotowuje tylko 3 planety.
    [clandestine-operations] Każdy traci żeton floty.
    [nexus-sovereignty] Układ Mecatola dostaje tunel gamma.
    [rearmament-agreement] Każdego mecha zastępuje się piechotą.
   *[other] { "" }
}
ti-technology-does = { $card ->
    [neural-motivator] Dobierasz 2 karty akcji w fazie statusu.
    [psychoarchaeology] Specjalizacje liczą się bez wyczerpywania planet. W fazie akcji wyczerp taką planetę za dobro handlowe.
    [bio-stims] Po swojej turze wyczerp ją, by przygotować planetę ze specjalizacją lub inną technologię.
    [dacxive-animators] Po wygranej walce lądowej dodaj tam piechotę.
    [hyper-metabolism] Dostajesz 3 żetony w fazie statusu.
    [x-89-bacterial-weapon] Jako akcję wyczerp ją, by zniszczyć całą piechotę na planecie, którą twój statek może bombardować. Kodeksy ją zmieniają.
    [antimass-deflectors] Twoje statki wlatują w pola asteroid i przez nie. Działa kosmiczne mają przeciw tobie −1.
    [dark-energy-tap] Po akcji taktycznej zbadaj żeton pogranicza tam, gdzie masz statek. Możesz się wycofać do każdego sąsiedniego układu bez cudzych jednostek.
    [gravity-drive] W każdej akcji taktycznej jeden statek ma ruch +1.
    [sling-relay] Jako akcję wyczerp ją, by wyprodukować statek w dowolnej swojej stoczni.
    [fleet-logistics] Wykonujesz 2 akcje w każdej turze.
    [light-wave-deflector] Twoje statki przelatują przez układy ze statkami rywali.
    [sarween-tools] Każda produkcja kosztuje o 1 mniej.
    [scanlink-drone-network] Gdy aktywujesz układ, zbadaj w nim planetę ze swoją jednostką.
    [graviton-laser-system] Wyczerp ją przed strzałem dział, a trafienia idą najpierw w statki inne niż myśliwce.
    [predictive-intelligence] Po turze wyczerp ją, by rozdzielić żetony. Dodaje 3 głosy i wyczerpuje się, jeśli twój wynik przegra.
    [transit-diodes] Na początku tury wyczerp ją, by przenieść do 4 sił lądowych na swoje planety.
    [integrated-economy] Po zajęciu planety produkuj na niej najwyżej za jej zasoby.
    [ai-development-algorithm] Wyczerp ją, by pominąć wymaganie ulepszenia albo obniżyć koszt produkcji o 1 za każde swoje ulepszenie.
    [plasma-scoring] Rzucasz kością więcej przy każdym bombardowaniu i strzale z dział.
    [magen-defense-grid] Za tarczą planetarną wyczerp ją, a wróg nie rzuca kośćmi w jednej rundzie walki lądowej. Kodeksy ją zmieniają.
    [self-assembly-routines] Po produkcji wyczerp ją, by postawić mecha w tym układzie. Gdy twój mech ginie, dostajesz dobro handlowe.
    [duranium-armor] W każdej rundzie walki napraw jednostkę uszkodzoną przed tą rundą.
    [assault-cannon] Jeśli zaczynasz walkę kosmiczną z 3 statkami innymi niż myśliwce, wróg niszczy jeden taki statek.
    [fighter-ii] Latają same. Te ponad ładowność liczą się do puli floty.
    [infantry-ii] Gdy ginie, rzuć kością. Przy 6 lub więcej wraca na planetę macierzystą w twojej następnej turze.
    [letani-warrior-ii] Gdy ginie, rzuć kością. Przy 6 lub więcej wraca na planetę macierzystą w twojej następnej turze.
    [spec-ops-ii] Gdy ginie, rzuć kością. Przy 5 lub więcej wraca na planetę macierzystą w twojej następnej turze.
    [pds-ii] Strzela także do sąsiednich układów.
    [space-dock-ii] Produkuje o 4 jednostki więcej, niż planeta ma zasobów. Trzy myśliwce nie zajmują tam ładowności.
    [dreadnought-ii] Direct Hit go nie niszczy.
    [super-dreadnought-ii] Direct Hit go nie niszczy.
    [war-sun] Tarcze planetarne rywali nie działają w jego układzie.
    [prototype-war-sun-ii] Tarcze planetarne rywali nie działają w jego układzie.
    [bioplasmosis] Po fazie statusu przenieś piechotę między swoimi planetami w tym samym lub sąsiednim układzie.
    [aerie-hololattice] Rywale nie przelatują przez układy z twoimi budowlami. Każda planeta z budowlą produkuje 1 jednostkę.
    [strike-wing-alpha-ii] Każde 9 lub 10 w jego ostrzale niszczy też wrogą piechotę w kosmosie.
    [l4-disruptors] Podczas inwazji działa kosmiczne nie mogą do ciebie strzelać.
    [non-euclidean-shielding] Wytrzymałość pochłania 2 trafienia.
    [chaos-mapping] Rywale nie aktywują pól asteroid z twoimi statkami. Na początku tury wyprodukuj 1 jednostkę tam, gdzie możesz produkować.
    [floating-factory-ii] Stoi w kosmosie, porusza się i wycofuje jak statek, a blokada ją niszczy.
    [iihq-modernization] Sąsiadujesz z każdym w układzie Mecatola lub obok niego. Dostajesz Custodia Vigilia i nie możesz jej stracić.
    [agency-supply-network] Po każdej produkcji produkujesz jeszcze raz w dowolnym układzie.
    [magmus-reactor] Twoje statki wlatują w supernowe. Dostajesz dobro handlowe za produkcję przy słońcu wojny lub obok supernowej. Kodeksy ją zmieniają.
    [production-biomes] Jako akcję wyczerp ją i wydaj żeton strategii: dostajesz 4 dobra handlowe, a rywal 2.
    [quantum-datahub-node] Po fazie strategii wydaj żeton strategii i daj rywalowi 3 dobra handlowe, by wymienić się z nim kartą strategii.
    [voidwatch] Rywal, który wlatuje do układu z twoimi jednostkami, daje ci weksel.
    [aetherstream] Gdy ty lub sąsiad aktywujecie układ obok anomalii, możesz dać tym statkom ruch +1.
    [wormhole-generator] Na początku fazy statusu połóż lub przenieś żeton tunelu do układu ze swoją planetą albo niemacierzystego bez statków rywali. Kodeksy ją zmieniają.
    [dimensional-splicer] Na początku walki kosmicznej przy tunelu zadaj trafienie i sam je przydziel.
    [inheritance-systems] Przy badaniu wyczerp ją i zapłać 2 zasoby, by pominąć wszystkie wymagania.
    [genetic-recombination] Wyczerp ją przed głosem gracza i wskaż wynik. Głosuje na niego albo traci żeton floty.
    [crimson-legionnaire-ii] Gdy ginie, weź towar albo zamień towar na dobro handlowe. Wraca na planetę macierzystą w twojej następnej turze.
    [salvage-operations] Po wygranej lub przegranej walce kosmicznej weź dobro handlowe. Po wygranej wyprodukuj też statek zniszczonego typu.
    [mirror-computing] Każde twoje dobro handlowe jest warte 2 zasoby lub 2 wpływu.
    [neuroglaive] Rywal, który aktywuje układ z twoim statkiem, traci żeton floty.
    [hybrid-crystal-fighter-ii] Latają same. Każdy ponad ładowność liczy się do puli floty jako pół statku.
    [pre-fab-arcologies] Po eksploracji planety przygotuj ją.
    [supercharge] Wyczerp ją, by dodać 1 do swoich rzutów w jednej rundzie walki.
    [valefar-assimilator-x] Zamiast kopiować technologię, oznacz technologię rasową rywala. Ta karta działa wtedy jak ona.
    [valefar-assimilator-y] Zamiast kopiować technologię, oznacz technologię rasową rywala. Ta karta działa wtedy jak ona.
    [temporal-command-suite] Wyczerp ją, by przygotować właśnie wyczerpanego agenta. Jeśli należy do rywala, możesz zawrzeć z nim transakcję.
    [memoria-ii] Może sąsiadować z każdym układem z twoim mechem.
    [valkyrie-particle-weave] W rundzie walki lądowej, w której wróg trafia, zadajesz trafienie więcej.
    [exotrireme-ii] Direct Hit go nie niszczy. Po rundzie walki kosmicznej poświęć go, by zniszczyć 2 statki.
    [hel-titan-ii] Jest budowlą i siłą lądową, i nie da się go przewozić. Strzela także do sąsiednich układów.
    [spacial-conduit-cylinder] Wyczerp ją, aktywując układ ze swoją jednostką. Sąsiaduje on wtedy ze wszystkimi układami z twoimi jednostkami.
    [e-res-siphons] Dostajesz 4 dobra handlowe, gdy rywal aktywuje układ z twoim statkiem.
    [vortex] Jako akcję wyczerp ją i wskaż jednostkę rywala obok swojej stoczni, ale nie budowlę. Pojmij taką samą z jego posiłków.
    [dimensional-tear-ii] Jego układ jest rozdarciem grawitacyjnym, za które twoje statki nie rzucają. Dwanaście myśliwców nie zajmuje tam ładowności.
    [lazax-gate-folding] Póki nie masz Mecatol Rex, jego układ ma dla ciebie tunele alfa i beta. Potem jako akcję wyczerp ją, by postawić tam piechotę.
    [hegemonic-trade-policy] Przy produkcji wyczerp ją, by zamienić zasoby i wpływ jednej planety.
    [instinct-training] Wyczerp ją i wydaj żeton strategii, by anulować kartę akcji rywala.
    [nullification-field] Gdy rywal aktywuje układ z twoim statkiem, wyczerp ją i wydaj żeton strategii, by zakończyć jego turę.
    [yin-spinner] Po produkcji postaw piechotę na swojej planecie w tym układzie. Kodeksy ją zmieniają.
    [impulse-core] Na początku walki kosmicznej poświęć krążownik lub niszczyciel, by trafić statek inny niż myśliwiec.
    [transparasteel-plating] Gracze, którzy spasowali, nie zagrywają kart akcji w twoich turach.
    [mageon-implants] Jako akcję wyczerp ją, by obejrzeć karty akcji rywala i zabrać jedną.
   *[other] { "" }
}
ti-ability-does = { $card ->
    [mitosis] Twoje stocznie nie produkują piechoty. Na początku fazy statusu postaw piechotę na swojej planecie.
    [zeal] Głosujesz pierwszy. Jeśli oddajesz głosy, dodaj po jednym za każdego gracza.
    [raid-formation] Każde trafienie ostrzału ponad liczbę myśliwców wroga uszkadza statek z wytrzymałością.
    [munitions-reserves] Zapłać 2 dobra handlowe na początku rundy walki kosmicznej, by przerzucić w niej dowolne kości.
    [armada] W układzie mieszczą się 2 twoje statki więcej, niż masz żetonów floty.
    [scavenge] Dostajesz dobro handlowe za każdą zajętą planetę.
    [nomadic] Punktujesz zadania nawet bez planet macierzystych.
    [the-tribunii] Weź układ macierzysty i żetony rasy Mentak, Xxcha lub Argent, jeśli nikt nią nie gra. To wyznacza twojego bohatera.
    [council-patronage] Na początku każdej rundy uzupełnij towary i weź dobro handlowe.
    [laws-order] Na początku tury zapłać 1 wpływ, by pomijać w niej wszystkie prawa.
    [star-forge] Jako akcję wydaj żeton strategii, by postawić niszczyciel lub 2 myśliwce przy swoim słońcu wojny.
    [gashlai-physiology] Twoje statki przelatują przez supernowe.
    [masters-of-trade] Dołączasz do Trade bez żetonu.
    [guild-ships] Możesz zawierać transakcje z graczami, którzy nie są twoimi sąsiadami.
    [arbiters] Twoje transakcje mogą obejmować karty akcji.
    [voidborn] Mgławice nie hamują twoich statków.
    [aetherpassage] Możesz przepuścić statki rywala przez układy ze swoimi statkami.
    [dark-whispers] Zaczynasz z 2 wekslami rasowymi.
    [orbital-drop] Jako akcję wydaj żeton strategii, by postawić 2 piechoty na swojej planecie.
    [versatile] Dostajesz żeton więcej w fazie statusu.
    [quantum-entanglement] Dla ciebie wszystkie układy z tunelem alfa lub beta sąsiadują, bez względu na karty.
    [slipstream] Statki startujące z domu albo z tunelu alfa lub beta mają ruch +1.
    [creuss-gate] Kafel 17 zajmuje na planszy miejsce twojego domu. Twój dom, kafel 51, leży obok ciebie.
    [assimilate] Gdy zajmujesz planetę, jej PDS i stocznie stają się twoje.
    [harrow] Twoje statki mogą bombardować po każdej rundzie walki lądowej.
    [edict] Po wygranej walce dodaj żeton przegranego do swojej puli floty, raz na rywala. Nie wolno go przenosić.
    [imperia] Używasz odblokowanego dowódcy każdego rywala, którego żeton masz w puli floty.
    [hubris] Nie masz weksla Alliance i nie możesz go dostać.
    [ambush] Na początku walki kosmicznej do 2 twoich krążowników lub niszczycieli rzuca po kości na trafienie.
    [pillage] Gdy sąsiad z co najmniej 3 dobrami handlowymi zyskuje je lub zawiera transakcję, zabierz mu dobro lub towar.
    [telepathic] Masz żeton 0 i jesteś pierwszy w inicjatywie.
    [foresight] Gdy rywal wlatuje do twoich statków, połóż żeton strategii w sąsiednim układzie bez statków rywali i ucieknij tam.
    [distant-suns] Eksplorując planetę ze swoim mechem, dobierz 2 karty i zatrzymaj jedną.
    [fabrication] Jako akcję usuń 2 fragmenty jednego rodzaju za relikt albo 1 za żeton dowodzenia.
    [galactic-threat] Nigdy nie głosujesz. Raz w fazie polityki przewidź wynik. Jeśli trafisz, skopiuj technologię kogoś, kto na niego głosował.
    [technological-singularity] Raz na walkę skopiuj technologię wroga, gdy ginie jego jednostka.
    [propagation] Nigdy nie prowadzisz badań, a zamiast każdego dostajesz 3 żetony.
    [the-company] Zaczynasz z 3 agentami.
    [future-sight] Dostajesz dobro handlowe, gdy wygra wynik, na który głosujesz lub który przewidujesz.
    [unrelenting] Dodajesz 1 do wszystkich rzutów walki.
    [terragenesis] Po eksploracji planety bez śpiącego połóż tam lub przenieś śpiącego.
    [awaken] Gdy aktywujesz układ, twoi śpiący mogą się w nim stać PDS.
    [coalescence] Jednostki postawione przez Awaken lub okręt flagowy obok jednostek rywala muszą z nimi walczyć.
    [fragile] Odejmujesz 1 od wszystkich rzutów walki.
    [brilliant] Dołączając do Technology, używasz jej głównej zdolności.
    [analytical] Pomijasz jedno wymaganie każdej technologii poza ulepszeniami.
    [devour] Pojmujesz wrogie jednostki zniszczone w twoich walkach, poza budowlami.
    [amalgamation] Zwróć pojmaną jednostkę, by wyprodukować taką samą za darmo.
    [riftmeld] Zwróć pojmaną jednostkę, by zbadać jej ulepszenie bez wymagań.
    [blood-ties] Usuwasz Strażników bez płacenia wpływu.
    [reclamation] Po akcji, w której zajmujesz Mecatol Rex, postaw tam stocznię i PDS.
    [peace-accords] Po zagraniu Diplomacy lub dołączeniu zajmij pustą planetę w układzie obok swojej, ale nie Mecatol Rex.
    [quash] Wydaj żeton strategii, by wymienić właśnie odkrytą kartę polityki.
    [indoctrination] Na początku walki lądowej zapłać 2 wpływu, by zastąpić wrogą piechotę swoją.
    [devotion] Po rundzie walki kosmicznej poświęć krążownik lub niszczyciel za trafienie, które sam przydzielasz.
    [stall-tactics] Jako akcję odrzuć kartę akcji.
    [scheming] Ilekroć dobierasz karty akcji, dobierz jedną więcej, a potem jedną odrzuć.
    [crafty] Trzymasz dowolnie wiele kart akcji, bez względu na karty.
   *[other] { "" }
}
