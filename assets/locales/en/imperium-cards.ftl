# What Twilight Imperium's cards need and do, in our own words.

ti-need-told = { $what ->
    [alpha-beta] Have ships at an alpha wormhole and at a beta one
    [ship-systems] Have ships in { $n } systems
    [at-dock] Have a ship where a rival has a space dock
    [sink-great] Destroy a flagship or a war sun
    [pds] Have { $n } PDS on the board
    [discard] Discard { $n } action cards
    [docks] Have { $n } space docks on the board
    [dreadnoughts] Have { $n } dreadnoughts on the board
    [by-anomaly] Have ships in { $n } systems next to an anomaly
    [bombard-last] Bombard away the last ground force on a planet
    [hold-mecatol] Hold Mecatol Rex, with { $n } ships in its system
    [beat-leader] Win a combat against the leader on points
    [by-home] Have a ship next to a rival's home system
    [cannon-last] Destroy a player's last ship in a system with space cannon
    [flagship-win] Win a space combat with your flagship, and keep it
    [by-mecatol] Have ships in { $n } systems next to Mecatol Rex
    [lose-home] Lose a planet in a home system
    [beat-friend] Win a combat against a player whose note was in your play area
    [win-anomaly] Win a combat in an anomaly
    [win-home] Win a combat in a rival's home system
    [nexus] Have a unit in the wormhole nexus
    [survivors] End a space combat with { $n } ships there, fighters apart
    [fragments] Purge { $n } relic fragments
    [elected] Be elected, or have one of your planets elected
    [barrage-last] Destroy a player's last fighter in a system with barrage
    [neighbours] Be the neighbour of every other player
    [mech-planets] Have mechs on { $n } planets
    [garrison] Have { $n } ground forces on one planet without your space dock
    [production] Have production of { $n } in one system
    [pass-last] Be the last to pass in a round
    [note] Have a rival's promissory note in your play area
    [structures] Have { $n } structures on the board
    [great] Have your flagship or a war sun on the board
    [empty] Have units in { $n } systems with no planet
    [outposts] Have structures on { $n } planets outside your home
    [landmarks] Have units in { $n } systems with a legendary planet, Mecatol Rex or an anomaly
    [edge] Have units in { $n } systems on the board's edge, your home apart
    [outnumber] Have more planets than each of { $n } neighbours
    [fleet] Have { $n } ships in one system, fighters apart
    [great-abroad] Have your flagship or a war sun at a rival's home or at Mecatol Rex
    [ground] Have { $n } ground forces on your planets
    [gunners] Have { $n } units with barrage, space cannon or bombardment
    [keleres] Pay a trade good after playing an action card as a component action
    [build-sun] Produce a war sun
    [wormholes] Have units in { $n } systems with an alpha or beta wormhole
    [rival-tokens] Have { $n } rivals' tokens in your fleet pool
    [cruisers] Have { $n } cruisers on the board
    [fighters] Have { $n } fighters on the board
    [mech-systems] Have mechs in { $n } systems
    [rifts] Have units in { $n } gravity rifts
    [winnu] Hold Mecatol Rex, or fight in its system
    [yin] Use Indoctrination
    [hand] Hold { $n } action cards
    *[other] See the card
    }
ti-need-counted = { $what ->
    [PlanetsOfOneTrait] Hold { $n } planets of one trait
    [OutlyingPlanets] Hold { $n } planets outside home systems
    [SpecialtyPlanets] Hold { $n } planets with a technology specialty
    [LegendaryPlanets] Hold a legendary planet
    [AttachedPlanets] Hold { $n } planets with attachments
    [RivalHomePlanets] Hold a planet in a rival's home system
    [SharedSystems] Hold a planet in a system where a rival holds one
    [RivalHomesReached] Hold planets in or next to the homes of { $n } rivals
    [Resources] Hold planets with { $n } resources in all
    [Influence] Hold planets with { $n } influence in all
    [Technologies] Own { $n } technologies
    [FactionTechnologies] Own { $n } of your faction's technologies
    [Upgrades] Own { $n } unit upgrades
    [TechnologiesOfOneColour] Own { $n } technologies of one colour
    [ColourPairs] Own 2 technologies in each of { $n } colours
    [TradeGoods] Have { $n } trade goods
    [Secrets] Score a secret objective
    *[Laws] Have { $n } laws in play
    }
ti-spent = { $kind ->
    [0] { $n ->
    [one] 1 resource
   *[other] { $n } resources
  }
    [1] { $n } influence
    [2] { $n } trade goods
   *[3] { $n } tactic or strategy tokens
}
ti-rider-reward = { $rider ->
    [Construction] a space dock on one of their planets
    [Diplomacy] every rival puts a token in a system with one of their planets
    [Imperial] a point
    [Leadership] 3 command tokens
    [Politics] 3 action cards, and the Speaker's token
    [Technology] one research
    [Trade] 5 trade goods
    [Warfare] a dreadnought beside their ships
    [Keleres] an action card and 2 trade goods
    [Sanction] each who voted for it loses a fleet token
    *[Galactic] a technology of someone who voted for it
    }
ti-symbols = { $colour ->
    [0] { $count } propulsion
    [1] { $count } biotic
    [2] { $count } cybernetic
    *[3] { $count } warfare
    }
ti-technology-kind = { $colour ->
    [0] Propulsion
    [1] Biotic
    [2] Cybernetic
    [3] Warfare
    *[4] Unit upgrade
    }
ti-need-spend = Spend { $what }
ti-need-trait = Hold { $n } { $kind } planets
ti-technology-needs = { $kind }; needs { $needs }
ti-commander-needs = To unlock the commander: { $need }
ti-start-units = { $units }, and a space dock
ti-start-commodities = Commodities: { $count }
