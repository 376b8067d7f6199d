# Model-written translation of ../en/effects.ftl.

list-or = { $first } ou { $last }
ability-cost = barrer un avantage { $asset } pour { $effect }
ability-may = vous pouvez { $effect }
ability-if = avec { $condition }, { $effect }
when-now = { $effect }.
when-becomes-active = Quand la fiche { $sheet } devient active : { $effect }.
when-per-active = Une fois par round sur { $sheet } : { $effect }.
when-claim = Pour chaque avantage { $asset } que vous revendiquez : { $effect }.
when-build = Quand vous construisez une unité hors infanterie : { $effect }.
when-war = À chaque guerre : { $effect }.
when-war-won = Pour chaque guerre que vous gagnez : { $effect }.
when-production = À chaque production : { $effect }.
when-council = À chaque conseil : { $effect }.

at-least = { $least ->
    [one] des { $what } (au moins { $least })
   *[other] au moins { $least } { $what }
}
count-claimed = avantages { $asset } revendiqués
count-held = avantages { $asset } non dépensés
count-filled = cases de la { $track }
count-technologies = technologies
count-wars-won = guerres gagnées
count-systems-explored = systèmes explorés
count-systems-claimed = systèmes revendiqués
count-planets-unlocked = planètes débloquées
count-planets-developed = planètes entièrement développées
count-space-docks = docks spatiaux
count-spaces-scrapped = cases Industrie détruites
count-spaces-claimed = cases Industrie revendiquées
count-units = unités hors infanterie
count-units-in-section = unités hors infanterie entièrement dans sa section
count-marked-nodes = nœuds marqués

where-active = votre fiche active
where-any = une fiche au choix
effect-resources = dépenser gratuitement { $count } { $resource } sur { $sheet }
effect-trade-goods = dépenser { $count ->
    [one] { $count } marchandise gratuite
   *[other] { $count } marchandises gratuites
} sur { $sheet }
effect-votes = émettre { $count ->
    [one] { $count } vote gratuit
   *[other] { $count } votes gratuits
}
effect-claim = revendiquer { $count ->
    [one] un avantage { $asset }
   *[other] { $count } avantages { $asset }
}
effect-lose = barrer { $count ->
    [one] un avantage { $asset }
   *[other] { $count } avantages { $asset }
}
effect-vp = compter { $vp } PV sur { $sheet }
effect-strength = recevoir { $bonus } en force
effect-wormholes = explorer par les trous de ver
effect-anomalies = déployer des unités sur les anomalies

mark-explore = explorer { $count ->
    [one] un système
   *[other] { $count } systèmes
}
mark-claim-system = revendiquer { $count ->
    [one] un système exploré
   *[other] { $count } systèmes explorés
}
mark-claim-small-system = revendiquer { $count ->
    [one] un petit système exploré
   *[other] { $count } petits systèmes explorés
}
mark-cross-out-system = barrer { $count ->
    [one] un système exploré non revendiqué
   *[other] { $count } systèmes explorés non revendiqués
}
mark-unlock-planet = débloquer { $count ->
    [one] une planète
   *[other] { $count } planètes
}
mark-build-dock = construire { $count ->
    [one] un dock spatial
   *[other] { $count } docks spatiaux
}
mark-scrap = détruire { $count ->
    [one] une case
   *[other] { $count } cases
}
mark-scrap-any = détruire { $count ->
    [one] une case
   *[other] { $count } cases
} n'importe où
mark-claim-space = revendiquer { $count ->
    [one] une case Industrie
   *[other] { $count } cases Industrie
}
mark-unlock-unit = débloquer { $count ->
    [one] un type d'unité
   *[other] { $count } types d'unités
}
mark-unlock-technology = débloquer { $count ->
    [one] une technologie
   *[other] { $count } technologies
}
mark-unlock-focus-die = débloquer { $count ->
    [one] un dé Point Fort
   *[other] { $count } dés Point Fort
} sur une fiche au choix
mark-deploy = déployer { $count } × { $unit }
mark-reinforce = déployer { $count } × { $unit } à côté d'autres unités, d'un côté ou de l'autre de la ligne
mark-cross-out-line-asset = barrer l'avantage { $count ->
    [one] d'une ligne ou colonne
    *[other] de { $count } lignes ou colonnes
    } sur des planètes débloquées
mark-claim-line-asset = revendiquer l'avantage { $count ->
    [one] d'une ligne ou colonne
    *[other] de { $count } lignes ou colonnes
    } sur des planètes débloquées
