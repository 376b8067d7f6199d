# What cards do. An effect is a phrase in the imperative, which the other messages wrap.

list-or = { $first } or { $last }
ability-cost = cross out one { $asset } to { $effect }
ability-may = you may { $effect }
ability-if = with { $condition }, { $effect }
when-now = { $effect }.
when-becomes-active = When { $sheet } becomes active: { $effect }.
when-per-active = Once each round on { $sheet }: { $effect }.
when-claim = For each { $asset } that you claim: { $effect }.
when-build = When you build a unit other than infantry: { $effect }.
when-war = In each war: { $effect }.
when-war-won = For each war that you win: { $effect }.
when-production = At each production: { $effect }.
when-council = At each council: { $effect }.

at-least = { $least } or more { $what }
count-claimed = { $asset } assets claimed
count-held = unspent { $asset } assets
count-filled = spaces of the { $track }
count-technologies = technologies
count-wars-won = wars won
count-systems-explored = systems explored
count-systems-claimed = systems claimed
count-planets-unlocked = planets unlocked
count-planets-developed = planets fully developed
count-space-docks = space docks
count-spaces-scrapped = Industry spaces scrapped
count-spaces-claimed = Industry spaces claimed
count-units = units other than infantry
count-units-in-section = units other than infantry wholly in its section
count-marked-nodes = marked nodes

where-active = your active sheet
where-any = any one sheet
effect-resources = spend { $count } free { $resource } on { $sheet }
effect-trade-goods = spend { $count ->
    [one] 1 free trade good
   *[other] { $count } free trade goods
} on { $sheet }
effect-votes = cast { $count ->
    [one] 1 free vote
   *[other] { $count } free votes
}
effect-claim = claim { $count ->
    [one] one { $asset }
   *[other] { $count } × { $asset }
}
effect-lose = cross out { $count ->
    [one] one { $asset }
   *[other] { $count } × { $asset }
}
effect-vp = score { $vp } VP on { $sheet }
effect-strength = take { $bonus } strength
effect-wormholes = explore through wormholes
effect-anomalies = deploy units over anomalies

mark-explore = explore { $count ->
    [one] a system
   *[other] { $count } systems
}
mark-claim-system = claim { $count ->
    [one] an explored system
   *[other] { $count } explored systems
}
mark-claim-small-system = claim { $count ->
    [one] a small explored system
   *[other] { $count } small explored systems
}
mark-cross-out-system = cross out { $count ->
    [one] an explored, unclaimed system
   *[other] { $count } explored, unclaimed systems
}
mark-unlock-planet = unlock { $count ->
    [one] a planet
   *[other] { $count } planets
}
mark-build-dock = build { $count ->
    [one] a space dock
   *[other] { $count } space docks
}
mark-scrap = scrap { $count ->
    [one] a space
   *[other] { $count } spaces
}
mark-scrap-any = scrap any { $count ->
    [one] one space
   *[other] { $count } spaces
}
mark-claim-space = claim { $count ->
    [one] an Industry space
   *[other] { $count } Industry spaces
}
mark-unlock-unit = unlock { $count ->
    [one] a unit type
   *[other] { $count } unit types
}
mark-unlock-technology = unlock { $count ->
    [one] a technology
   *[other] { $count } technologies
}
mark-unlock-focus-die = unlock { $count ->
    [one] a focus die
   *[other] { $count } focus dice
} on any sheet
mark-deploy = deploy { $count } { $unit }
mark-reinforce = deploy { $count } { $unit } beside other units, on either side of the line
mark-cross-out-line-asset = cross out the asset of { $count ->
    [one] a row or column
    *[other] { $count } rows or columns
    } on unlocked planets
mark-claim-line-asset = claim the asset of { $count ->
    [one] a row or column
    *[other] { $count } rows or columns
    } on unlocked planets
