# Twilight Imperium: bitwy.

battle = Bitwa
battle-attacker = Atakujący
battle-defender = Obrońca
battle-space = Bitwa kosmiczna
battle-ground = Inwazja
battle-nebula = Mgławica
battle-nebula-help = Obrońca dodaje 1 do każdego rzutu w walce.
battle-clear = Wyczyść obie strony
battle-upgrade = Ulepszenie
battle-damaged = Uszkodzone
battle-carried = { $unit }, na pokładzie
battle-modifier = Modyfikator walki
battle-order = Kolejność strat
battle-order-help = Trafienia przydziela się od góry. Jednostka, która może wytrzymać trafienie, zawsze robi to przed zniszczeniem.
battle-earlier = Wcześniej: { $what }
battle-values = Wartości
battle-values-help = Każda frakcja ma własne. Przepisz je ze swojego arkusza lub karty.
battle-hits-on = Trafia od
battle-dice = Kości
battle-capacity = Ładowność
battle-sustain = Wytrzymałość
battle-destroy = Zniszcz
battle-percent = { $value }%
battle-wins = { $side } wygrywa
battle-draw = Remis
battle-endless = W { $chance } bitew żadna z pozostałych jednostek nie może trafić.
battle-survivors = Szansa w % na wygraną z tyloma jednostkami
battle-shielded = Tarcza planetarna blokuje bombardowanie. Słońce wojny by ją zniosło.
battle-not-modelled = Nieuwzględnione: zdolności frakcji, liderzy, karty akcji, projekty, technologie inne niż ulepszenia, tekst okrętów flagowych i mechów oraz odwroty.
battle-begin = Rozegraj bitwę
battle-close = Zakończ bitwę
battle-step = { $step ->
   *[0] Działo kosmiczne
    [1] Ostrzał przeciwmyśliwski
    [2] Bombardowanie
    [3] Obrona działami kosmicznymi
    [4] Walka
    [5] Ładowność
    [6] Koniec bitwy
}
battle-round = Walka, runda { $round }
battle-roll = Rzuć
battle-working = Trwa obliczanie szans…
battle-assign = Przydziel po kolei
battle-hits = Trafienia: { $count }
battle-owed = Trafienia do przydzielenia: { $count }
battle-count-damaged = uszkodzone: { $count }
battle-retreat = Ogłoś odwrót
battle-no-retreat = Nikt się nie wycofuje
battle-retreated = Wykonał odwrót
battle-excess = Bez miejsca: { $count }
battle-spare = Zachowaj je
battle-spare-help = Gdy mieści je stocznia kosmiczna lub zdolność
battle-invade = Inwazja pozostałymi siłami
battle-rift = Rozdarcie grawitacyjne
battle-rift-help = Jedna kość za każdy statek, który opuszcza rozdarcie lub przez nie przelatuje. Wynik 1, 2 lub 3 niszczy ten statek.
battle-rift-ships = Statki
battle-rift-result = Wyniki: { $faces }. Stracone statki: { $lost }.

battle-fault-unreadable = Nie można odczytać { $part }. Podaj liczbę i jednostkę, na przykład „3 destroyer2”. Jednostki to fighter, destroyer, cruiser, carrier, dreadnought, flagship, warsun, infantry, mech i pds.
battle-fault-upgrade = { $part }: ta jednostka nie ma ulepszenia.
battle-fault-mixed = { $unit }: jednostki jednego rodzaju po jednej stronie mają te same wartości.
battle-fault-large = Ta flota jest za duża. Limit jednostek na stronę to { $units }, a statków innych niż myśliwce { $ships }.
battle-fault-values = Wartości okrętu flagowego zależą od frakcji. Wpisz te ze swojego arkusza.
battle-fault-impossible = Żadna jednostka nie ma takich wartości. Kość trafia od wyniku 1–10, a jednostka rzuca 1–6 kośćmi.
battle-fault-no-ships = Atakujący nie ma jeszcze statków.
battle-fault-no-forces = Atakujący nie ma jeszcze sił lądowych.

cli-odds = Oblicza dokładne szanse w bitwie Twilight Imperium
cli-fleet = Na przykład "1 warsun, 3 destroyer2, 1 pds"; 2 po nazwie oznacza ulepszenie
cli-ground = Inwazja, w której statki atakującego bombardują
cli-as-json = Wypisuje JSON
cli-flagship-hint = Jeśli trafia od 7 dwiema kośćmi, wpisz "1 flagship 7x2".
cli-ground-hint = Dla inwazji dodaj --ground.
battle-fault-ambiguous = { $part } jest niejednoznaczne. Dla dwóch jednostek podaj liczbę na początku: „2 cruiser”. Dla ulepszenia napisz „1 cruiser2”.
