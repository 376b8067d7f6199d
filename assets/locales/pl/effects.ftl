# Model-written translation of ../en/effects.ftl.

list-or = { $first } lub { $last }
ability-cost = skreśl 1 × { $asset }, a w zamian { $effect }
ability-may = jeśli chcesz, { $effect }
ability-if = o ile masz { $condition }, { $effect }
when-now = { $effect }.
when-becomes-active = Gdy aktywujesz arkusz { $sheet }: { $effect }.
when-per-active = Raz na rundę na arkuszu { $sheet }: { $effect }.
when-claim = Za każdy zdobyty kapitał „{ $asset }”: { $effect }.
when-build = Gdy budujesz jednostkę inną niż piechota: { $effect }.
when-war = W każdej wojnie: { $effect }.
when-war-won = Za każdą wygraną wojnę: { $effect }.
when-production = Przy każdej produkcji: { $effect }.
when-council = Na każdej radzie: { $effect }.

at-least = { $what } (co najmniej { $least })
count-claimed = zdobyte kapitały „{ $asset }”
count-held = niewydane kapitały „{ $asset }”
count-filled = wypełnione pola – { $track }
count-technologies = technologie
count-wars-won = wygrane wojny
count-systems-explored = dostępne układy
count-systems-claimed = zdobyte układy
count-planets-unlocked = odblokowane planety
count-planets-developed = w pełni rozwinięte planety
count-space-docks = stocznie kosmiczne
count-spaces-scrapped = zlikwidowane pola Przemysłu
count-spaces-claimed = zdobyte pola Przemysłu
count-units = jednostki inne niż piechota
count-units-in-section = jednostki inne niż piechota w całości w tej sekcji
count-marked-nodes = oznaczone węzły

where-active = aktywny arkusz
where-any = jeden dowolny arkusz
effect-resources = wydaj za darmo { $count } × { $resource } ({ $sheet })
effect-trade-goods = wydaj { $count ->
    [one] 1 darmowe dobro handlowe
    [few] { $count } darmowe dobra handlowe
   *[many] { $count } darmowych dóbr handlowych
} ({ $sheet })
effect-votes = oddaj { $count ->
    [one] 1 darmowy głos
    [few] { $count } darmowe głosy
   *[many] { $count } darmowych głosów
}
effect-claim = zdobądź { $count } × { $asset }
effect-lose = skreśl { $count } × { $asset }
effect-vp = zdobądź { $vp } PZ na arkuszu { $sheet }
effect-strength = dolicz { $bonus } do siły
effect-wormholes = uzyskuj dostęp przez tunele czasoprzestrzenne
effect-anomalies = wystawiaj jednostki na anomaliach

mark-explore = uzyskaj dostęp do { $count ->
    [one] 1 układu
   *[other] { $count } układów
}
mark-claim-system = zdobądź { $count ->
    [one] dostępny układ
    [few] { $count } dostępne układy
   *[many] { $count } dostępnych układów
}
mark-claim-small-system = zdobądź { $count ->
    [one] mały dostępny układ
    [few] { $count } małe dostępne układy
   *[many] { $count } małych dostępnych układów
}
mark-cross-out-system = skreśl { $count ->
    [one] dostępny, niezdobyty układ
    [few] { $count } dostępne, niezdobyte układy
   *[many] { $count } dostępnych, niezdobytych układów
}
mark-unlock-planet = odblokuj { $count ->
    [one] planetę
    [few] { $count } planety
   *[many] { $count } planet
}
mark-build-dock = zbuduj { $count ->
    [one] stocznię kosmiczną
    [few] { $count } stocznie kosmiczne
   *[many] { $count } stoczni kosmicznych
}
mark-scrap = zlikwiduj { $count ->
    [one] pole
    [few] { $count } pola
   *[many] { $count } pól
}
mark-scrap-any = zlikwiduj { $count ->
    [one] dowolne pole
    [few] { $count } dowolne pola
   *[many] { $count } dowolnych pól
}
mark-claim-space = zdobądź { $count ->
    [one] pole
    [few] { $count } pola
   *[many] { $count } pól
} Przemysłu
mark-unlock-unit = odblokuj { $count ->
    [one] rodzaj jednostki
    [few] { $count } rodzaje jednostek
   *[many] { $count } rodzajów jednostek
}
mark-unlock-technology = odblokuj { $count ->
    [one] technologię
    [few] { $count } technologie
   *[many] { $count } technologii
}
mark-unlock-focus-die = odblokuj { $count ->
    [one] kość
   *[other] { $count } kości
} intensyfikacji na dowolnym arkuszu
mark-deploy = wystaw { $count } × { $unit }
mark-reinforce = wystaw { $count } × { $unit } obok innych jednostek, po dowolnej stronie linii
mark-cross-out-line-asset = skreśl kapitał { $count ->
    [one] jednego rzędu lub kolumny
    *[other] { $count } rzędów lub kolumn
    } na odblokowanych planetach
mark-claim-line-asset = zdobądź kapitał { $count ->
    [one] jednego rzędu lub kolumny
    *[other] { $count } rzędów lub kolumn
    } na odblokowanych planetach
