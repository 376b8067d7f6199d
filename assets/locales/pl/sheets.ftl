# Model-written translation of ../en/sheets.ftl.

sheet-view = Pokaż: { $sheet }
sheet-overview = Cztery arkusze
sheet-active = aktywny
sheet-activate = Aktywuj: { $sheet }
sheet-pick = Pierwsze oznaczenie aktywuje dany arkusz.
sheet-house = Arkusz aplikacji, nie z pudełka
sheet-zoom-in = Powiększ (lub przewiń)
sheet-zoom-out = Pomniejsz
sheet-points = Punkty
sheet-entries = Wpisy
sheet-left = Do wydania
sheet-pay-with = Zapłać: { $pay }
sheet-pay-hint = { $pay }. Kliknij, by płacić tylko tym.
sheet-no-use = Reszty nie da się użyć.
sheet-stock = W zapasie
sheet-by-hand = Ręcznie
sheet-by-hand-help = Swobodne zaznaczanie dla karty, której aplikacja nie zna: dowolne pole dowolnego arkusza, bez kosztu. Kliknij oznaczenie, by je zetrzeć; jego kapitał zostaje we wpisach, dopóki go nie wykreślisz.
sheet-hand-unit = Wystaw ręcznie: { $unit }
sheet-turn = Obróć jednostkę, także prawym przyciskiem
sheet-take = Użyj
sheet-leave = Pomiń
sheet-stop = Zakończ
sheet-use = Użyj: { $card }
sheet-strength = { $left } z lewej i { $right } z prawej.
sheet-relics-in-hand = { $count ->
    [one] Zagraj relikt
   *[other] Zagraj relikt ({ $count })
}
faction-choose = Wybierz rasę
sheet-open = Otwórz: { $sheet }
sheet-open-one = Najpierw otwórz jeden arkusz.
sheet-other-payment = Koszt: { $price }. Kliknij wybraną zapłatę, aby ją odznaczyć.
sheet-ai-strength = Siła SI wynosi { $strength }.
sheet-ai-votes = SI odda od { $least } do { $most } głosów.
sheet-enter-dice = Kości na stole

act-explore = Uzyskaj dostęp
act-claim = Zdobądź
act-scrap = Zlikwiduj
act-cross = Skreśl
act-deploy = Wystaw
act-erase = Zetrzyj
way-with = { $act } za { $pay }
way-with-trade-good = { $act } za dobro handlowe
price-any = dowolny zasób
price-effect = efekt

art-or = lub
art-explore = dostęp
art-claim = zdobycie
art-scrap = likwidacja
art-infantry = dowolny zasób: kliknij węzeł
art-trade-goods = Dobra handl.
art-votes = Głosy

## Cells

cell = { $site }: { $what }{ $mark ->
   *[0] {""}
    [1] , uzyskano dostęp
    [2] , zdobyto
    [3] , skreślono
    [4] , przykryto
}
cell-home = macierzysty
cell-large = { $asset }, duży układ
cell-empty = pusto
cell-wormhole = tunel czasoprzestrzenny
cell-lock = blokada, koszt: { $price }
cell-cost = symbol { $nth }, { $price }
cell-finished = ukończenie
cell-breach = wykropkowany X, { $asset }
cell-run = { $asset } jako { $count } × { $resource }
cell-anomaly = anomalia

site-sheet = Arkusz
site-dice = Kość intensyfikacji
site-technology = Technologia { $number }
site-system = Układ { $id }
site-lane = Korytarz { $number }
site-planet-column = { $name }, kolumna { $column }
site-planet-row = { $name }, rząd { $row }
site-on-planet = { $name }, rząd { $row }, kolumna { $column }
site-dock = Stocznia kosmiczna { $number }
site-grid = Rząd { $row }, kolumna { $column }
site-legend = Legenda
site-chart = Tablica
site-wars = Sekcje wojen

## Why a mark is forbidden

rule-not-there = Tu nic się nie zaznacza. Pole zaznaczy się samo, gdy na to zapracujesz.
rule-marked = To jest już zaznaczone.
rule-no-lane = Dostęp uzyskuje się korytarzem nadprzestrzennym z dostępnego układu.
rule-gravity-drive = Z dostępnych układów nie prowadzi tam żaden korytarz, a tunele wymagają Napędu grawitacyjnego.
rule-no-wormhole-left = Potrzebny jest nieużyty tunel przy dostępnym układzie. Każdego używa się tylko raz.
rule-not-explored = Przed zdobyciem układu trzeba uzyskać do niego dostęp.
rule-crossed-out = Skreślonego układu nie można zdobyć.
rule-planet-locked = Ta planeta jest zablokowana. Najpierw wydaj kapitał planetarny na jej blokadę.
rule-unit-locked = Ten rodzaj jednostki jest zablokowany. Najpierw wydaj jego specjalizację.
rule-complete = To jest już zbudowane lub odblokowane.
rule-scrap = Pole likwiduje się tylko obok zlikwidowanego lub zdobytego.
rule-claim-space = Pole zdobywa się tylko obok zlikwidowanego.
rule-breach = Wykropkowany X można tylko zlikwidować, za jego specjalizację.
rule-wrong-shape = Cały kształt jednostki musi leżeć na siatce.
rule-below-the-line = Cała jednostka musi leżeć nad linią wystawienia.
rule-anomaly = Jednostka nie może przykryć anomalii.
rule-occupied = Jednostka nie może przykryć innej.
rule-detached = Jednostka musi dotykać pierwszego rzędu nad linią wystawienia albo innej jednostki.
rule-not-beside-a-unit = Ten efekt wystawia obok innej jednostki.
rule-not-built = Tę jednostkę trzeba najpierw zbudować.
rule-not-strategy = Zasoby i kapitały wydaje się tylko w rundzie strategicznej.
rule-one-active-sheet = Zaznacza się tylko aktywny arkusz, ten sam przez całą rundę. Aby go zmienić, użyj Cofnij.
rule-resolve-first = Najpierw dokończ trwający efekt.
rule-not-the-effect = Trwający efekt na to nie pozwala.
rule-must-resolve = Ten efekt jest obowiązkowy: wykonaj tyle, ile się da.
rule-once-per-active = Tego używa się raz na rundę, gdy dany arkusz jest aktywny.
rule-cannot-pay = Koszt: { $price }. Nie masz czym zapłacić.

refusal-no-sheets = Ten gracz nie zaznacza arkuszy na ekranie.
refusal-no-layout = Tryb Arkusze wymaga szablonu każdego arkusza, a w tym pudełku nie ma go dla arkusza { $sheet }. Odwzoruj go w Moim pudełku albo wybierz pudełko aplikacji.
refusal-black-dice-missing = Najpierw kliknij trzy czarne kości: wymaga ich arkusz gracza.
refusal-faction-in-force = Zdolności tej rasy już działają. Użyj Cofnij, aby wybrać inną.

## Faults in a layout or a card

fault-too-large = Przekroczono limit: { $cells } pól na arkuszu, { $side } w rzędzie lub na liście, 20 pól na torze, 8 na 8 dla jednostki.
fault-off-sheet = Leży poza arkuszem 230 na 180 mm albo jego pola mają niemożliwy rozmiar.
fault-unknown-code = Kod „{ $code }” nie może tu wystąpić.
fault-repeated-id = Tego identyfikatora lub tej nazwy użyto dwa razy.
fault-unknown-system = Żaden układ nie ma identyfikatora „{ $id }”.
fault-unreachable = Nie da się tu dotrzeć od startu.
fault-count = Jest: { $found }, a arkusz wymaga: { $expected }.
fault-homes = Układ macierzysty musi być dokładnie jeden, a tu ich liczba to { $found }.
fault-missing = Czegoś tu jeszcze nie wprowadzono.
fault-no-start = Żadne pole nie jest zlikwidowane na starcie. Oznacz jedno znakiem *.
fault-mecatol = Mecatol Rex to jeden układ na arkuszu Nawigacji i nie występuje nigdzie indziej.
fault-nothing-to-mark = Nie ma tu nic do zaznaczenia.
fault-fits-nowhere = Ten kształt nie mieści się nigdzie na siatce.
flaw-deck-too-large = Limit kart w talii: { $max }.
flaw-too-many-effects = Limit zdolności na karcie: { $max }, efektów w zdolności: { $max }, zdobyczy w efekcie: { $max }.
flaw-wrong-trigger = Ten efekt, koszt lub warunek nie pasuje do momentu działania.
flaw-loop = Efekty się zapętlają: to, co karta zdobywa, uruchamia ją ponownie.
rule-no-active-sheet = To wydaje się na aktywnym arkuszu, a teraz żaden nie jest aktywny.
refusal-goal-not-met = Arkusze tego gracza go nie spełniają. Zostanie zgłoszony, gdy go spełnią.
refusal-too-few-free-votes = Darmowe głosy z twoich kart: { $given }. Dla karty, której aplikacja nie zna, skoryguj swoje głosy.
sheet-more = Więcej
sheet-last-call = Zagraj pozostałe relikty. Aplikacja sama zgłosi to, co osiągnięto na arkuszach.
sheet-stock-empty = Nic w zapasie
site-technologies = Technologie
help-vp = Liczy się na koniec gry.
help-commodity = Wypełnia swój rząd tablicy przemysłu, co daje PZ. Pełne kolumny dają dobra handlowe przy każdej produkcji.
help-councilor = Jeden głos więcej na każdej radzie, a czasem PZ.
help-population = Wspina się po torze na Ekspansji, którego pola dają coraz więcej PZ.
help-relic = Tajna karta warta PZ, którą można raz zagrać.
help-specialty = Zachowaj ją i wydaj tam, gdzie jest jej symbol: na technologię, jednostkę albo na Przemyśle.
help-mecatol = Im wcześniej go zdobędziesz, tym więcej dostaniesz PZ i głosów.
help-unit = Gotowa jednostka { $unit } od razu trafia na siatkę. Przykryte węzły: { $nodes }.
help-home = Twój układ ojczysty. Stąd zaczynasz.
help-system = Dotrzyj tu korytarzem za surowiec lub badania, a potem zdobądź układ za wpływ.
help-wormhole = Z Napędem grawitacyjnym wlatujesz jednym tunelem, a wylatujesz innym.
help-die = Koszt: { $price }. Dostaniesz tę kolorową kość, ilekroć ten arkusz będzie aktywny.
help-lock = Koszt: { $price }. Potem można skreślać odblokowane symbole.
help-planet-icon = Koszt: { $price }. Pełny rząd lub kolumna daje kapitał ze swojego końca.
help-either-cost = Koszt: { $price }. Zapłać wszystkie zasoby albo ten jeden kapitał.
help-unit-cost = Koszt: { $price }. Ostatni symbol w rzędzie buduje jednostkę.
help-prize = Dostajesz to, gdy skreślisz prowadzące tu symbole.
help-start = Jest zlikwidowane od początku, więc obok można zdobywać i likwidować.
help-space = Zdobądź je obok krzyżyka za wpływ lub badania. Albo zlikwiduj je za surowiec obok dowolnego znaku, tracąc jego kapitał.
help-breach = Wydaj specjalizację z etykiety, aby zlikwidować je z dowolnego miejsca. To otwiera pola wokół.
help-run = Ta specjalizacja to { $count } × { $resource } na tym arkuszu.
help-anomaly = Jednostka nie może przykryć anomalii, chyba że pozwala na to karta.
help-node = Przykryty jednostką daje 1 siły po tej stronie w wojnie tej sekcji. Piechota kosztuje jeden dowolny zasób.
sheet-strengths = Lewa { $left } · Prawa { $right }
