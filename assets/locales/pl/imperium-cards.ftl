# What Twilight Imperium's cards need and do, in our own words.

ti-need-told = { $what ->
    [alpha-beta] Miej statki przy tunelu alfa i przy tunelu beta
    [ship-systems] Miej statki w { $n } układach
    [at-dock] Miej statek tam, gdzie rywal ma stocznię
    [sink-great] Zniszcz okręt flagowy lub słońce wojny
    [pds] Miej na planszy systemy PDS: { $n }
    [discard] Odrzuć karty akcji: { $n }
    [docks] Miej na planszy stocznie: { $n }
    [dreadnoughts] Miej na planszy pancerniki: { $n }
    [by-anomaly] Miej statki w { $n } układach obok anomalii
    [bombard-last] Zniszcz bombardowaniem ostatnie siły lądowe na planecie
    [hold-mecatol] Kontroluj Mecatol Rex i miej w jego układzie statki: { $n }
    [beat-leader] Wygraj walkę z liderem punktacji
    [by-home] Miej statek obok układu macierzystego rywala
    [cannon-last] Zniszcz działem kosmicznym ostatni statek gracza w układzie
    [flagship-win] Wygraj walkę w kosmosie okrętem flagowym i go nie strać
    [by-mecatol] Miej statki w { $n } układach obok Mecatol Rex
    [lose-home] Strać planetę w układzie macierzystym
    [beat-friend] Wygraj walkę z graczem, którego weksel był w twoim obszarze gry
    [win-anomaly] Wygraj walkę w anomalii
    [win-home] Wygraj walkę w układzie macierzystym rywala
    [nexus] Miej jednostkę w węźle tuneli
    [survivors] Zakończ walkę w kosmosie, mając tam statki poza myśliwcami: { $n }
    [fragments] Usuń z gry fragmenty reliktów: { $n }
    [elected] Zostań wybrany albo miej wybraną planetę
    [barrage-last] Zniszcz ogniem zaporowym ostatni myśliwiec gracza w układzie
    [neighbours] Sąsiaduj z każdym innym graczem
    [mech-planets] Miej mechy na { $n } planetach
    [garrison] Miej na jednej planecie bez swojej stoczni siły lądowe: { $n }
    [production] Miej w jednym układzie produkcję: { $n }
    [pass-last] Spasuj w rundzie jako ostatni
    [note] Miej weksel rywala w swoim obszarze gry
    [structures] Miej na planszy budowle: { $n }
    [great] Miej na planszy okręt flagowy lub słońce wojny
    [empty] Miej jednostki w { $n } układach bez planet
    [outposts] Miej budowle na { $n } planetach poza domem
    [landmarks] Miej jednostki w { $n } układach z legendarną planetą, Mecatol Rex lub anomalią
    [edge] Miej jednostki w { $n } układach na skraju planszy, poza domem
    [outnumber] Miej więcej planet niż każdy z { $n } sąsiadów
    [fleet] Miej w jednym układzie statki poza myśliwcami: { $n }
    [great-abroad] Miej okręt flagowy lub słońce wojny w domu rywala lub przy Mecatol Rex
    [ground] Miej na swoich planetach siły lądowe: { $n }
    [gunners] Miej jednostki z ogniem zaporowym, działem lub bombardowaniem: { $n }
    [keleres] Zapłać dobro handlowe po zagraniu karty akcji jako akcji elementu
    [build-sun] Wyprodukuj słońce wojny
    [wormholes] Miej jednostki w { $n } układach z tunelem alfa lub beta
    [rival-tokens] Miej w puli floty żetony rywali: { $n }
    [cruisers] Miej na planszy krążowniki: { $n }
    [fighters] Miej na planszy myśliwce: { $n }
    [mech-systems] Miej mechy w { $n } układach
    [rifts] Miej jednostki w { $n } szczelinach grawitacyjnych
    [winnu] Kontroluj Mecatol Rex lub walcz w jego układzie
    [yin] Użyj zdolności Indoctrination
    [hand] Miej na ręce karty akcji: { $n }
    *[other] Zobacz kartę
    }
ti-need-counted = { $what ->
    [PlanetsOfOneTrait] Kontroluj planety jednego typu: { $n }
    [OutlyingPlanets] Kontroluj planety poza układami macierzystymi: { $n }
    [SpecialtyPlanets] Kontroluj planety ze specjalizacją: { $n }
    [LegendaryPlanets] Kontroluj legendarną planetę
    [AttachedPlanets] Kontroluj planety z dołączonymi kartami: { $n }
    [RivalHomePlanets] Kontroluj planetę w układzie macierzystym rywala
    [SharedSystems] Kontroluj planetę w układzie, w którym ma ją też rywal
    [RivalHomesReached] Kontroluj planety w domach { $n } rywali lub obok nich
    [Resources] Kontroluj planety o łącznych zasobach: { $n }
    [Influence] Kontroluj planety o łącznym wpływie: { $n }
    [Technologies] Posiadaj technologie: { $n }
    [FactionTechnologies] Posiadaj technologie swojej frakcji: { $n }
    [Upgrades] Posiadaj ulepszenia jednostek: { $n }
    [TechnologiesOfOneColour] Posiadaj technologie jednego koloru: { $n }
    [ColourPairs] Posiadaj po 2 technologie w { $n } kolorach
    [TradeGoods] Miej dobra handlowe: { $n }
    [Secrets] Zrealizuj tajny cel
    *[Laws] Miej w grze prawa: { $n }
    }
ti-spent = { $kind ->
    [0] zasoby ({ $n })
    [1] wpływ ({ $n })
    [2] dobra handlowe ({ $n })
    *[3] żetony taktyki lub strategii ({ $n })
    }
ti-rider-reward = { $rider ->
    [Construction] stocznia na własnej planecie
    [Diplomacy] każdy rywal kładzie żeton w układzie z jego planetą
    [Imperial] punkt
    [Leadership] 3 żetony dowodzenia
    [Politics] 3 karty akcji i żeton Mówcy
    [Technology] jedno badanie
    [Trade] 5 dóbr handlowych
    [Warfare] pancernik przy własnych statkach
    [Keleres] karta akcji i 2 dobra handlowe
    [Sanction] każdy, kto tak głosował, traci żeton floty
    *[Galactic] technologia kogoś, kto tak głosował
    }
ti-symbols = { $colour ->
    [0] napędowe: { $count }
    [1] biotyczne: { $count }
    [2] cybernetyczne: { $count }
    *[3] wojenne: { $count }
    }
ti-technology-kind = { $colour ->
    [0] Napędowa
    [1] Biotyczna
    [2] Cybernetyczna
    [3] Wojenna
    *[4] Ulepszenie jednostki
    }
ti-need-spend = Wydaj: { $what }
ti-need-trait = Kontroluj planety typu „{ $kind }”: { $n }
ti-technology-needs = { $kind }; wymaga: { $needs }
ti-commander-needs = Odblokowanie dowódcy: { $need }
ti-start-units = { $units } oraz stocznia
ti-start-commodities = Towary: { $count }
