# What Twilight Imperium's strategy cards, agendas, technologies and abilities do, in our own words.

ti-primary = { $card ->
    [1] Gain 3 command tokens, and buy any more for 3 influence each.
    [2] Lock rivals out of a system with your planet, but not Mecatol's. Ready 2 planets.
    [3] Name another Speaker, draw 2 action cards, and sort the next 2 agendas.
    [4] Build a space dock or a PDS on a planet of yours, and then one more PDS.
    [5] Gain 3 trade goods and refill your commodities. Choose who follows for free.
    [6] Take one of your tokens off the board, gain a token, and rearrange your pools.
    [7] Research a technology for free, and a second for 6 resources.
   *[8] Score a public objective. Gain a point if you hold Mecatol Rex, or else draw a secret.
}
ti-primary-diplomacy-base = Lock rivals out of a system with your planet, but not Mecatol's. Ready your planets there.
ti-secondary = { $card ->
    [1] Followers spend no token, and buy tokens for 3 influence each.
    [2] Followers spend a strategy token to ready 2 planets.
    [3] Followers spend a strategy token to draw 2 action cards.
    [4] Followers put a strategy token in a system, and build a dock or a PDS on their planet there.
    [5] Followers spend a strategy token to refill their commodities.
    [6] Followers spend a strategy token to produce at one dock in their home system.
    [7] Followers spend a strategy token and 4 resources to research one.
   *[8] Followers spend a strategy token to draw a secret objective.
}
ti-agenda-passed = { $card ->
    [anti-intellectual-revolution] Whoever researches then destroys one of their own ships, other than a fighter.
    [archived-secret] The elected player draws a secret objective.
    [arms-reduction] Everyone destroys what they have beyond 2 dreadnoughts and 4 cruisers.
    [classified-document-leaks] The elected secret becomes a public objective. If none has been scored, draw another agenda.
    [colonial-redistribution] All units on the planet are destroyed. Its owner picks a player with the fewest points, who may put an infantry there.
    [committee-formation] Its holder may discard it before a player is elected, and names that player without a vote.
    [compensated-disarmament] All ground forces on the planet are destroyed, and its owner gains a trade good for each.
    [conventions-of-war] Cultural planets cannot be bombarded.
    [core-mining] The planet has 2 more resources, and loses an infantry now.
    [demilitarized-zone] All units on the planet are destroyed, and none may land, be produced or be placed there.
    [economic-equality] Everyone has exactly 5 trade goods.
    [enforced-travel-ban] Ships cannot move through alpha and beta wormholes.
    [executive-sanctions] Nobody holds more than 3 action cards.
    [fleet-regulations] A fleet pool holds at most 4 tokens.
    [holy-planet-of-ixth] The planet is worth a point to whoever holds it, and nothing can be produced there.
    [homeland-defense-act] Your planets may hold any number of PDS.
    [imperial-arbiter] Its holder may discard it as a strategy phase ends, to swap a strategy card with a rival.
    [incentive-program] An extra stage I objective is revealed.
    [ixthian-artifact] The Speaker rolls a die. On 6 or more, everyone may research twice. Otherwise all units in Mecatol's system are destroyed, and each player loses 3 in each system next to it.
    [judicial-abolishment] The elected law is repealed. With no law in play, draw another agenda.
    [minister-of-commerce] After its holder refills commodities, they gain a trade good for each neighbour.
    [minister-of-exploration] Its holder gains a trade good for each planet that they take.
    [minister-of-industry] When its holder builds a space dock, their units in that system may produce.
    [minister-of-peace] When a player activates a system with another's units, its holder may discard it to end that turn.
    [minister-of-policy] Its holder draws an action card at the end of each status phase.
    [minister-of-sciences] Its holder pays no resources to research with the Technology card.
    [minister-of-war] After an action, its holder may discard it to take a token off the board and act again.
    [miscount-disclosed] The elected law is voted on again. With no law in play, draw another agenda.
    [mutiny] Everyone who voted For gains a point.
    [new-constitution] All laws are repealed, and everyone starts the next round with their home planets exhausted. With no law in play, draw another agenda.
    [prophecy-of-ixth] Its holder's fighters add 1 in combat. It is discarded when they produce fewer than 2 fighters.
    [public-execution] The elected player discards all action cards and votes no more in this phase. If they are the Speaker, that passes to their left.
    [publicize-weapon-schematics] Once anyone has a war sun technology, those need no prerequisites. War suns cannot sustain damage.
    [regulated-conscription] Fighters and infantry cost 1 each, and not 1 for two.
    [representative-government] Planets give no votes, and each player has one vote on each agenda. With the expansion, nothing adds to that.
    [research-team-biotic] The planet's owner may exhaust this card to skip a biotic prerequisite.
    [research-team-cybernetic] The planet's owner may exhaust this card to skip a cybernetic prerequisite.
    [research-team-propulsion] The planet's owner may exhaust this card to skip a propulsion prerequisite.
    [research-team-warfare] The planet's owner may exhaust this card to skip a warfare prerequisite.
    [seed-of-an-empire] Whoever has the most points gains one.
    [senate-sanctuary] The planet has 2 more influence.
    [shard-of-the-throne] It is worth a point to its holder, and goes to whoever beats them in a combat.
    [shared-research] All ships may move through nebulae.
    [swords-to-plowshares] Everyone destroys half of their infantry on each planet, rounded up, and gains a trade good for each.
    [terraforming-initiative] The planet has 1 more resource and 1 more influence.
    [the-crown-of-emphidia] It is worth a point to its holder, and goes to whoever takes a planet in their home system.
    [the-crown-of-thalnos] Its holder may reroll combat dice. A unit whose reroll scores no hit is destroyed.
    [unconventional-measures] Everyone who voted For draws 2 action cards.
    [wormhole-reconstruction] All systems with an alpha or a beta wormhole are adjacent to each other.
    [wormhole-research] Everyone with a ship at a wormhole may research. Then all ships at alpha and beta wormholes are destroyed.
    [armed-forces-standardization] The elected player's pools become 3 tactic, 3 fleet and 2 strategy.
    [articles-of-war] Mechs lose every printed ability but sustaining damage.
    [checks-and-balances] Each strategy card that is picked goes to a rival who still lacks one, if there is any.
    [clandestine-operations] Everyone loses 2 command tokens, from any pools.
    [covert-legislation] The Speaker draws the next agenda in secret and names only its outcomes. The vote is on those.
    [galactic-crisis-pact] Everyone may use the elected card's secondary ability without spending a token.
    [minister-of-antiques] The elected player gains a relic.
    [nexus-sovereignty] Ships cannot move through the nexus's alpha and beta wormholes.
    [political-censure] Its holder has a point for as long as they hold it, and cannot play action cards.
    [rearmament-agreement] Everyone puts a mech on a planet of their home system.
    [research-grant-reallocation] The elected player gains any technology, and loses a fleet token for each of its prerequisites.
    [search-warrant] The elected player draws 2 secret objectives, and keeps all of theirs face up.
   *[other] { "" }
}
ti-agenda-against = { $card ->
    [anti-intellectual-revolution] As the next round opens, everyone exhausts a planet for each technology that they have.
    [arms-reduction] The next round opens with every planet that has a specialty exhausted.
    [conventions-of-war] Everyone who voted Against discards all action cards.
    [economic-equality] Everyone loses all trade goods.
    [enforced-travel-ban] Every PDS at a wormhole or next to one is destroyed.
    [executive-sanctions] Everyone discards a random action card.
    [fleet-regulations] Everyone gains a fleet token.
    [homeland-defense-act] Everyone destroys one of their PDS.
    [incentive-program] An extra stage II objective is revealed.
    [ixthian-artifact] Nothing happens.
    [new-constitution] Nothing happens.
    [regulated-conscription] Nothing happens.
    [mutiny] Everyone who voted For loses a point.
    [publicize-weapon-schematics] Everyone with a war sun technology discards all action cards.
    [representative-government] Those who voted Against start the next round with their cultural planets exhausted.
    [seed-of-an-empire] Whoever has the fewest points gains one.
    [shared-research] Everyone puts a token from their reinforcements in their home system.
    [swords-to-plowshares] Everyone puts an infantry on each of their planets.
    [unconventional-measures] Everyone who voted For discards all action cards.
    [wormhole-reconstruction] Everyone puts a token from their reinforcements at each wormhole where they have a ship.
    [wormhole-research] Everyone who voted Against loses a command token, from any pool.
    [articles-of-war] Everyone who voted For gains 3 trade goods.
    [checks-and-balances] After this phase, each player readies only 3 planets.
    [clandestine-operations] Everyone loses a fleet token.
    [nexus-sovereignty] Mecatol's system gets a gamma wormhole.
    [rearmament-agreement] Every mech is replaced with an infantry.
   *[other] { "" }
}
ti-technology-does = { $card ->
    [neural-motivator] Draw 2 action cards in the status phase.
    [psychoarchaeology] Your specialties count without exhausting their planets. In the action phase, exhaust such a planet for a trade good.
    [bio-stims] After your turn, exhaust it to ready a planet with a specialty, or another technology.
    [dacxive-animators] After winning a ground combat, add an infantry there.
    [hyper-metabolism] Gain 3 command tokens in the status phase.
    [x-89-bacterial-weapon] As an action, exhaust it to destroy all infantry on a planet that your ship could bombard. The codices revise it.
    [antimass-deflectors] Your ships may enter and cross asteroid fields. Space cannons roll at −1 against you.
    [dark-energy-tap] After a tactical action, explore a frontier token where you have a ship. You may retreat to any adjacent system without rivals' units.
    [gravity-drive] In each tactical action, one ship moves 1 further.
    [sling-relay] As an action, exhaust it to produce one ship at any of your docks.
    [fleet-logistics] Take 2 actions in each of your turns.
    [light-wave-deflector] Your ships may move through rivals' ships.
    [sarween-tools] Each production costs 1 less.
    [scanlink-drone-network] When you activate a system, explore a planet there that has your unit.
    [graviton-laser-system] Exhaust it before your space cannons fire, and their hits fall on ships other than fighters first.
    [predictive-intelligence] After your turn, exhaust it to rearrange your pools. It adds 3 votes, and is exhausted if your outcome then loses.
    [transit-diodes] As your turn starts, exhaust it to move up to 4 ground forces to your planets.
    [integrated-economy] After taking a planet, produce there for up to its resources.
    [ai-development-algorithm] Exhaust it to skip a prerequisite of a unit upgrade, or to take 1 off a production for each upgrade that you own.
    [plasma-scoring] Roll one more die in each bombardment or space cannon roll.
    [magen-defense-grid] Behind a planetary shield, exhaust it so that the foe rolls no dice in one round of ground combat. The codices revise it.
    [self-assembly-routines] After producing, exhaust it to place a mech in that system. Gain a trade good when your mech is destroyed.
    [duranium-armor] In each round of combat, repair a unit that was damaged before that round.
    [assault-cannon] If you start a space combat with 3 ships other than fighters, the foe destroys one such ship.
    [fighter-ii] They move by themselves. Those beyond capacity count against your fleet pool.
    [infantry-ii] When one is destroyed, roll a die. On 6 or more it returns to a home planet on your next turn.
    [letani-warrior-ii] When one is destroyed, roll a die. On 6 or more it returns to a home planet on your next turn.
    [spec-ops-ii] When one is destroyed, roll a die. On 5 or more it returns to a home planet on your next turn.
    [pds-ii] It also fires into adjacent systems.
    [space-dock-ii] It produces 4 more units than its planet has resources. Three fighters there need no capacity.
    [dreadnought-ii] Direct Hit cannot destroy it.
    [super-dreadnought-ii] Direct Hit cannot destroy it.
    [war-sun] Rivals' planetary shields do not work in its system.
    [prototype-war-sun-ii] Rivals' planetary shields do not work in its system.
    [bioplasmosis] After the status phase, move infantry between your planets in the same or adjacent systems.
    [aerie-hololattice] Rivals cannot move through systems with your structures. Each planet with one produces 1 unit.
    [strike-wing-alpha-ii] Each 9 or 10 of its barrage also destroys an enemy infantry in space.
    [l4-disruptors] Space cannons cannot fire at you during an invasion.
    [non-euclidean-shielding] Sustaining damage absorbs 2 hits.
    [chaos-mapping] Rivals cannot activate asteroid fields with your ships. As your turn starts, produce 1 unit where you can produce.
    [floating-factory-ii] It lies in space, moves and retreats like a ship, and is destroyed by a blockade.
    [iihq-modernization] You are a neighbour of everyone in or next to Mecatol's system. You gain Custodia Vigilia, and cannot lose it.
    [agency-supply-network] After each production, produce once more in any system.
    [magmus-reactor] Your ships may enter supernovas. Gain a trade good for producing with a war sun there, or next to a supernova. The codices revise it.
    [production-biomes] As an action, exhaust it and spend a strategy token: gain 4 trade goods, and a rival gains 2.
    [quantum-datahub-node] After the strategy phase, spend a strategy token and give a rival 3 trade goods to swap strategy cards with them.
    [voidwatch] A rival who moves ships to your units gives you a promissory note.
    [aetherstream] When you or a neighbour activate a system next to an anomaly, you may let those ships move 1 further.
    [wormhole-generator] As the status phase starts, place or move a wormhole token to your planet's system, or to one that is no home and has no rival ships. The codices revise it.
    [dimensional-splicer] As a space combat at a wormhole starts, score a hit and assign it.
    [inheritance-systems] When you research, exhaust it and pay 2 resources to skip all prerequisites.
    [genetic-recombination] Exhaust it before a player votes, and name an outcome. They vote for it, or lose a fleet token.
    [crimson-legionnaire-ii] When one is destroyed, gain a commodity or turn one into a trade good. It returns to a home planet on your next turn.
    [salvage-operations] Gain a trade good after winning or losing a space combat. After a win, also produce a ship of a kind that was destroyed.
    [mirror-computing] Each of your trade goods pays 2 resources or 2 influence.
    [neuroglaive] A rival who activates a system with your ship loses a fleet token.
    [hybrid-crystal-fighter-ii] They move by themselves. Each beyond capacity counts as half a ship against your fleet pool.
    [pre-fab-arcologies] Ready a planet after you explore it.
    [supercharge] Exhaust it to add 1 to your rolls in one round of combat.
    [valefar-assimilator-x] In place of copying a technology, mark a rival's faction technology. This card then works as that one.
    [valefar-assimilator-y] In place of copying a technology, mark a rival's faction technology. This card then works as that one.
    [temporal-command-suite] Exhaust it to ready any agent that was just exhausted. If that is a rival's, you may make a deal with them.
    [memoria-ii] It may count as adjacent to every system with your mech.
    [valkyrie-particle-weave] In a round of ground combat in which the foe hits, you score one more hit.
    [exotrireme-ii] Direct Hit cannot destroy it. After a round of space combat, give it up to destroy 2 ships.
    [hel-titan-ii] It is a structure and a ground force, and is never transported. It also fires into adjacent systems.
    [spacial-conduit-cylinder] Exhaust it when you activate a system with your unit. That is then adjacent to all others with your units.
    [e-res-siphons] Gain 4 trade goods when a rival activates a system with your ship.
    [vortex] As an action, exhaust it and pick a rival's unit next to your dock, but no structure. Capture one like it from their reinforcements.
    [dimensional-tear-ii] Its system is a gravity rift, for which your ships do not roll. Twelve fighters there need no capacity.
    [lazax-gate-folding] Until you hold Mecatol Rex, its system has alpha and beta wormholes for you. Then, as an action, exhaust it to put an infantry there.
    [hegemonic-trade-policy] When you produce, exhaust it to swap one planet's resources and influence.
    [instinct-training] Exhaust it and spend a strategy token to cancel a rival's action card.
    [nullification-field] When a rival activates a system with your ship, exhaust it and spend a strategy token to end their turn.
    [yin-spinner] After producing, put an infantry on your planet in that system. The codices revise it.
    [impulse-core] As a space combat starts, give up a cruiser or a destroyer for a hit on a ship other than a fighter.
    [transparasteel-plating] Players who have passed cannot play action cards during your turns.
    [mageon-implants] As an action, exhaust it to see a rival's action cards and take one.
   *[other] { "" }
}
ti-ability-does = { $card ->
    [mitosis] Your docks produce no infantry. As the status phase starts, put an infantry on one of your planets.
    [zeal] You vote first. If you cast any votes, add one for each player.
    [raid-formation] Each barrage hit beyond the foe's fighters damages a ship that can sustain damage.
    [munitions-reserves] Pay 2 trade goods as a round of space combat starts, to reroll any of your dice in it.
    [armada] A system holds 2 more of your ships than your fleet pool has tokens.
    [scavenge] Gain a trade good for each planet that you take.
    [nomadic] You can score objectives without your home planets.
    [the-tribunii] Take the home and the pieces of Mentak, Xxcha or Argent, if nobody plays them. That decides your hero.
    [council-patronage] As each round opens, refill your commodities and gain a trade good.
    [laws-order] As your turn starts, pay 1 influence to ignore all laws in it.
    [star-forge] As an action, spend a strategy token to put a destroyer or 2 fighters beside your war sun.
    [gashlai-physiology] Your ships may move through supernovas.
    [masters-of-trade] You follow Trade without a token.
    [guild-ships] You may make deals with players who are not your neighbours.
    [arbiters] Your deals may include action cards.
    [voidborn] Nebulae do not hinder your ships.
    [aetherpassage] You may let a rival's ships move through yours.
    [dark-whispers] You start with 2 faction promissory notes.
    [orbital-drop] As an action, spend a strategy token to put 2 infantry on one of your planets.
    [versatile] Gain one more command token in the status phase.
    [quantum-entanglement] For you, all systems with an alpha or a beta wormhole are adjacent, whatever any card says.
    [slipstream] Ships that start at home, or at an alpha or a beta wormhole, move 1 further.
    [creuss-gate] Tile 17 takes your home's place on the board. Your home, tile 51, lies beside you.
    [assimilate] When you take a planet, its PDS and space docks become yours.
    [harrow] Your ships may bombard again after each round of ground combat.
    [edict] After winning a combat, add one of the loser's tokens to your fleet pool, once for each rival. It is never moved.
    [imperia] You may use the unlocked commander of each rival whose token is in your fleet pool.
    [hubris] You have no Alliance note, and cannot be given one.
    [ambush] As a space combat starts, up to 2 of your cruisers or destroyers roll a die each to hit.
    [pillage] When a neighbour with 3 trade goods or more gains some or makes a deal, take a trade good or a commodity from them.
    [telepathic] You have the token with the 0, and are first in initiative.
    [foresight] When a rival moves to your ships, put a strategy token in an adjacent system without rival ships, and flee there.
    [distant-suns] When you explore a planet with your mech, draw 2 cards and keep one.
    [fabrication] As an action, purge 2 fragments of a kind for a relic, or 1 for a command token.
    [galactic-threat] You never vote. Once in each agenda phase, predict an outcome. If you are right, copy a technology of someone who voted for it.
    [technological-singularity] Once in each combat, copy one of the foe's technologies when a unit of theirs is destroyed.
    [propagation] You never research, and gain 3 command tokens each time instead.
    [the-company] You start with 3 agents.
    [future-sight] Gain a trade good when an outcome wins that you voted for or predicted.
    [unrelenting] Add 1 to all your combat rolls.
    [terragenesis] After exploring a planet without a sleeper, place or move one there.
    [awaken] When you activate a system, your sleepers there may become PDS.
    [coalescence] Units that Awaken or your flagship puts beside a rival's must fight them.
    [fragile] Take 1 off all your combat rolls.
    [brilliant] When you follow Technology, use its primary ability instead.
    [analytical] Skip one prerequisite of any technology but a unit upgrade.
    [devour] Capture the enemy units that are destroyed in your combats, but no structures.
    [amalgamation] Return a captured unit to produce one of its kind for free.
    [riftmeld] Return a captured unit to research its upgrade without prerequisites.
    [blood-ties] You remove the custodians without paying influence.
    [reclamation] After the action in which you take Mecatol Rex, put a space dock and a PDS there.
    [peace-accords] After playing or following Diplomacy, take an empty planet in a system next to one of yours, but not Mecatol Rex.
    [quash] Spend a strategy token to replace an agenda that has just been revealed.
    [indoctrination] As a ground combat starts, pay 2 influence to replace an enemy infantry with your own.
    [devotion] After a round of space combat, give up a cruiser or a destroyer for a hit that you assign.
    [stall-tactics] As an action, discard an action card.
    [scheming] Whenever you draw action cards, draw one more and then discard one.
    [crafty] You may hold any number of action cards, whatever any card says.
   *[other] { "" }
}
