# The Speaker's table for Twilight Imperium 4.

ti = Twilight Imperium
ti-setup-expansion = Expansion
ti-base-game = Base game
ti-setup-target = Points to win
ti-setup-objectives = Objectives
ti-setup-objectives-help = With the app's deck, it names the cards to take out of the box.
speaker = Speaker
ti-speaker-random = At random
ti-speaker-starred = The starred seat
ti-faction = Faction
ti-deal-any = Deal factions
ti-deal-first-game = Deal first-game factions
ti-search = Type to search

ti-phase = { $phase ->
   *[0] Setting up
    [1] Strategy phase
    [2] Action phase
    [3] Status phase
    [4] Status phase
    [5] Agenda phase
    [6] Game over
}
ti-position = Round { $round } · { $phase }

ti-checklist =
    Take your faction's sheet, tokens, technologies and home planet cards, and the pieces and promissory notes of your colour.
    Build the galaxy, and put the custodians token on Mecatol Rex.
    Shuffle the action cards, the agendas and the three objective decks. Lay out the supply and the eight strategy cards.
    Place your starting units and technology. Put 3 command tokens in tactic, 3 in fleet and 2 in strategy.
ti-checklist-deck = Everyone takes a secret objective. Lay five stage I and five stage II objectives face down. The first two are revealed as the game starts.
ti-checklist-app = Everyone takes a secret objective. The app names each public objective as it is revealed.
ti-checklist-prophecy =
    Also take your three leaders, your mech card and mechs, a leader sheet, and any extra tokens of your faction.
    Use the revised strategy cards. Lay out the wormhole nexus with only its gamma wormhole showing.
    Put a frontier token in each system that has no planet and is no home. Shuffle the relics and the four exploration decks.
ti-checklist-removed = Take these agendas out of the base game's deck: { $agendas }.

ti-next-start = Start round 1
ti-next-pick = Tap a card
ti-next-reveal = Reveal an objective
ti-next-end = End the game
ti-next-agenda-phase = To the agendas
ti-next-round = Next round
ti-next-skip = Go on without a vote
ti-next-abstain = { $name } abstains
ti-next-resolve = Resolve the vote
ti-next-second = Second agenda

ti-picks = { $name } picks
ti-then = Then { $name }
ti-goods = { $count ->
    [one] 1 trade good
   *[other] { $count } trade goods
}
ti-your-turn = Your turn
ti-turn-of = { $name }'s turn
ti-tactical = Tactical action
ti-component = Component action
ti-pass = Pass
ti-passed = Passed
ti-play = Play { $card }
ti-tactical-steps = Activate a system · Move, then space cannon · Space combat · Invasion · Production
ti-follows = { $name } played { $card }. Who follows?
ti-follow = Follow { $card }
ti-follower = { $name } follows
ti-new-speaker = Choose a new Speaker
ti-imperial-point = A point for Mecatol Rex
ti-zero = Initiative 0
ti-pause = Pause the clock
ti-resume = Restart the clock
ti-paused = Paused

ti-scoring-title = 1. Score objectives
ti-scoring-help = One public and one secret each. A public one needs every planet of your home system.
ti-upkeep-title = The rest of the status phase
ti-upkeep =
    2. Reveal the next public objective.
    3. Each player draws an action card.
    4. Take your command tokens off the board.
    5. Gain two command tokens, then rearrange your pools.
    6. Ready all of your exhausted cards.
    7. Repair your damaged units.
    8. Return the strategy cards.
ti-objectives = Objectives
ti-objective-unnamed = { $points ->
    [1] Stage I, card { $number }
   *[other] Stage II, card { $number }
}
ti-name-objective = Name the card
ti-reveal-extra = { $points ->
    [1] Reveal an extra stage I objective
   *[other] Reveal an extra stage II objective
}
ti-secret = Secret
ti-secret-of = { $name }: a secret objective
ti-timing = { $timing ->
   *[0] Status phase
    [1] Action phase
    [2] Agenda phase
}

ti-agenda-title = { $nth ->
    [1] First agenda
   *[other] Second agenda
}
ti-agenda-help = The Speaker draws it and reads it aloud. Name it here to count the votes.
ti-name-agenda = Name the agenda
ti-other-agenda = Another agenda
ti-law = Law
ti-directive = Directive
ti-election = { $election ->
   *[0] For or against
    [1] Elect a player
    [2] Elect a planet
    [3] Elect a planet that is neither a home nor Mecatol Rex
    [4] Elect a law
    [5] Elect a scored secret objective
    [6] Elect a strategy card
    [7] Vote as the hidden agenda says
}
ti-election-trait = Elect a planet: { $kind }
ti-for = For
ti-against = Against
ti-votes-now = { $name } votes
ti-other-choice = Choose
ti-tie = A tie. { $name }, the Speaker, decides.
ti-decide = Decide: { $choice }
ti-outcome = Outcome: { $choice }
ti-now-law = It is now a law in play.
ti-laws = Laws in play ({ $count })
ti-no-laws = No law is in play.
ti-repeal = Repeal

ti-points = Points
ti-source = { $kind ->
   *[0] Public objective
    [1] Secret objective
    [2] Custodians
    [3] Imperial
    [4] Agenda
    [5] Relic
    [6] Promissory note
    [7] Other
}
ti-gain = Gain a point
ti-lose = Lose
ti-move = Move
ti-move-to = Move it to
ti-no-points = No points yet.
ti-result = With { $total } of { $target } points, in round { $round }.
ti-by-source = Points by source
ti-time = Minutes spent on turns

ti-planets = Planets
ti-planets-help = Optional. List your planets to have their resources and votes totalled. Tap one to exhaust or ready it.
ti-add-planet = Add a planet
ti-planet-totals = Ready: { $resources } of { $allResources } resources, { $influence } of { $allInfluence } influence
ti-planet-details = More about { $planet }
ti-exhausted = exhausted
ti-explore = { $planet } had no owner: draw from the { $kind } exploration deck.
ti-trait = { $kind ->
   *[0] cultural
    [1] hazardous
    [2] industrial
}
ti-attached-resources = Other resources
ti-attached-influence = Other influence
ti-legendary = Legendary ability
ti-remove = Remove
ti-purge = Purge
ti-counters = Counters
ti-counters-help = Optional. Once one is changed, turns, strategy cards, purchases and agendas keep them up to date.
ti-counter = { $counter ->
   *[0] Tactic pool
    [1] Fleet pool
    [2] Strategy pool
    [3] Trade goods
    [4] Commodities
}
ti-fragments = Fragments: { $kind }
ti-forge = Purge 3 for a relic
ti-leaders = Leaders and relics
ti-leader = { $leader ->
   *[0] Agent
    [1] Commander
    [2] Hero
}
ti-standing = { $standing ->
   *[0] Locked
    [1] Ready
    [2] Exhausted
    [3] Purged
}
ti-gain-relic = Gain a relic
ti-captives = Captured units
ti-capture = Capture a unit
ti-release = Return
ti-nexus = The wormhole nexus is active
ti-unit = { $unit ->
   *[0] Fighter
    [1] Destroyer
    [2] Cruiser
    [3] Carrier
    [4] Dreadnought
    [5] Flagship
    [6] War sun
    [7] Infantry
    [8] Mech
    [9] PDS
}
ti-make-speaker = Make Speaker
ti-give-turn = Give the turn
ti-give-card = Give a card
ti-override = Override the rules
ti-overriding = The rules are not checked. Tap to check them again.

ti-tab-turn = Turn
ti-tab-own = Mine
ti-secrets-held = Your secret objectives. Nobody else sees them.
ti-score = Score

ti-log-began = { $phase } begins.
ti-log-picked = { $name } picks { $card }.
ti-log-acted = { $name }: { $action }.
ti-log-speaker = { $name } is the Speaker.
ti-log-zero = Initiative 0: { $name }.
ti-log-revealed = Revealed: { $objective }.
ti-log-scored = { $name }: { $points } for { $source }.
ti-log-agenda = On the agenda: { $agenda }.
ti-log-voted = { $name }: { $choice } ({ $votes })
ti-log-repealed = Repealed: { $law }.
ti-log-tracked = { $name }: { $what }.
ti-log-step = The table moves on.

ti-refusal-seat-count = It takes 3 to 6 players, or up to 8 with Prophecy of Kings.
ti-refusal-unknown = This game has no such seat, card or entry.
ti-refusal-too-long = That is longer than { $max } characters.
ti-refusal-not-in-game = { $name } is not available in this game.
ti-refusal-taken = { $name } is taken already.
ti-refusal-prophecy = That needs Prophecy of Kings.
ti-refusal-turn = The table is waiting for { $name }.
ti-refusal-card = That strategy card is not theirs, or has been played.
ti-refusal-unused = Nobody passes before playing all of their strategy cards.
ti-refusal-own-secondary = Nobody follows their own card.
ti-refusal-scored = That objective has been scored already.
ti-refusal-one-of-each = In a status phase, each player scores one public and one secret objective at most.
ti-refusal-phase = That objective is scored in another phase.
ti-refusal-secrets = A player keeps at most three secret objectives, scored or not. Give one back first.
ti-refusal-custodians = The custodians are gone already.
ti-refusal-not-held = That player does not have it.
ti-refusal-amount = That amount is not possible.
ti-refusal-outcome = That is not an outcome which can be chosen now.
ti-refusal-tie = The Speaker decides between the tied outcomes.
ti-refusal-exhausted = { $name } is exhausted.
ti-refusal-leader = A leader is unlocked before it is purged, and a purged one is out of the game.
ti-refusal-fragments = A relic takes three fragments of one kind.

cli-game = Which game the bots play
cli-prophecy = With Prophecy of Kings
cli-other-game = { $option } is an option of the other game.
cli-ti-simulated = { $games ->
    [one] 1 game
   *[other] { $games } games
} of Twilight Imperium, { $players } at the table, { $rounds } rounds on average

topic-ti-round =
    Imperium: a round
    Strategy, action and status phase. Once the custodians have left Mecatol Rex, an agenda phase follows, starting in that same round.
    ? What are the phases, in which order? When does voting start?
    The first player to reach 10 points, or 14 in a long game, wins at once.
    ? How many points do I need to win?
    If an objective must be revealed and none is left, the most points win. A tie goes to the earlier in initiative.
    ? When does the game end if nobody gets there? Who wins with the same score?
topic-ti-strategy =
    Imperium: strategy phase
    From the Speaker, clockwise, each player takes a strategy card and the trade goods on it. Three or four players go round twice.
    ? Who picks first? How many strategy cards does each player take?
    Each card that is left gets a trade good.
    ? What happens to cards that nobody picked?
    Your lowest card is your initiative. The Naalu token counts as 0.
    ? Who goes first? What is the turn order?
topic-ti-action =
    Imperium: action phase
    In initiative order, take one action a turn: tactical, strategic or component. This repeats until everyone has passed.
    ? What can I do on my turn?
    For a strategic action, resolve your card's primary ability. Every other player may then use its secondary one, even after passing.
    ? Can I follow a strategy card after I have passed?
    You cannot pass while you hold a card that you have not played.
    ? When am I allowed to pass?
topic-ti-tactical =
    Imperium: tactical action
    1. Activate a system with a tactic token. It must not hold one of yours.
    ? Can I activate the same system twice?
    2. Move ships into it. Space cannons then fire.
    ? When does a PDS shoot at moving ships?
    3. Space combat: anti-fighter barrage once, then rounds of announcing retreats, rolling, taking hits and retreating.
    ? How does a space battle go? When can I retreat?
    4. Invasion: bombard, land, space cannon defense, ground combat, and taking control.
    ? How do I invade and take a planet?
    5. Produce at your space docks there.
    ? When do I build ships?
    Asteroid fields and supernovas cannot be entered. A nebula stops ships, and gives its defender +1. A gravity rift adds 1 to a move, and destroys the ship on a roll of 1 to 3.
    ? Can I fly through an anomaly?
topic-ti-status =
    Imperium: status phase
    In initiative order, score up to one public and one secret objective. For a public one you must control every planet of your home system.
    ? How many objectives can I score in a round? Can I score without my home planets?
    Reveal an objective: five of stage I, then five of stage II.
    ? When does a new objective come out?
    Draw an action card, take your tokens off the board, gain two tokens and rearrange them, ready your cards, repair your units, and return the strategy cards.
    ? How many command tokens do I get back? When are ships repaired?
topic-ti-agenda =
    Imperium: agenda phase
    The first to land on Mecatol Rex pays six influence to remove the custodians, and gains a point.
    ? What does it cost to take Mecatol Rex first?
    Two agendas are voted on. From the Speaker's left, exhaust planets for their influence and vote for one outcome, or abstain. The Speaker breaks ties.
    ? How does voting work, who votes first? What if the vote is tied?
    A law stays in play if it was voted for, or elected something. Planets are readied only after the second agenda.
    ? Can I vote with the same planets on both agendas? Does a law stay?
topic-ti-prophecy =
    Imperium: Prophecy of Kings
    An agent is exhausted to be used, and readied in the status phase. Commanders and heroes start locked. A hero works once. What is purged leaves the game.
    ? How do leaders work?
    Take a planet from nobody, and you draw from its trait's exploration deck. Frontier tokens need Dark Energy Tap. Attachments stay with a planet when it changes hands.
    ? When do I explore a planet?
    Three fragments of one kind are purged for a relic. A legendary planet brings an ability card, which stays exhausted if it is taken exhausted.
    ? How do I get a relic?
    A captured ship or mech comes back by a deal, by an ability, or when its owner blockades the captor's space dock. Captured fighters and infantry belong to nobody.
    ? How do I get captured units back?
    The nexus shows only gamma until a unit enters it, or Mallice is taken.
    ? When does the wormhole nexus flip?
topic-ti-missed =
    Imperium: often missed
    Three secret objectives is the limit, and scored ones count. Seven action cards is the limit too.
    ? What is the hand limit? How many secrets can I hold?
    You may produce in the active system without moving anything. Ground forces are dropped only there.
    ? Can I build without moving? Can I drop infantry on the way?
    Capacity may be exceeded during combat. What does not fit afterwards is destroyed.
    ? What happens to fighters when their carrier dies?
    A planet holds at most two PDS and one space dock. An upgraded PDS can fire through a wormhole.
    ? How many structures fit on a planet?
    Unit upgrades meet no prerequisites. A planet that you gain comes exhausted.
    ? Can I spend a planet that I just took? Do upgrades count as a colour?
    A transaction takes one promissory note from each side at most, and it may be one that you were given.
    ? How many promissory notes can I trade?
ti-hold-secret = Keep a secret objective here
ti-score-secret = Score one by its name
ti-pool = { $pool ->
    [0] Tactic
    [1] Fleet
    *[2] Strategy
    }
ti-colour = { $colour ->
    [0] Blue
    [1] Red
    [2] Green
    [3] Yellow
    [4] Purple
    [5] Orange
    [6] Teal
    *[7] Pink
    }
ti-log-eliminated = { $out ->
    [0] { $name } is back in the game.
    *[1] { $name } is eliminated.
    }
ti-unit-price = { $per ->
    [1] { $unit } ({ $price } each)
    *[other] { $unit } ({ $price } for { $per })
    }
ti-take-planet = Take a planet
ti-just-acted = { $name }, just now
ti-attach = Attach a card
ti-pick-system = Tap the system. A badge shows who has a planet there.
ti-planet-by-name = Find it by name
ti-back-to-map = Back to the map
ti-taken-from = { $planet } is taken from { $name }.
ti-produce = Produce
ti-discount = Other discounts
ti-cost = Cost: { $cost }.
ti-over-limit = Units: { $units }, which is over this dock's limit of { $limit }.
ti-within-limit = Units: { $units } of { $limit }.
ti-limit-unknown = Units: { $units }. A dock makes 2 more than its planet has resources.
ti-dock = The dock is on
ti-pay-with = Pay with { $what }
ti-too-few-goods = The planets and trade goods do not cover the cost.
ti-fleet-limit = A system holds as many of your ships as your fleet pool has tokens, fighters apart.
ti-fleet-limit-of = Ships in a system, fighters apart: at most { $count }.
ti-played-earlier = Played earlier
ti-follows-free = { $name } for free
ti-count-tokens = Count tokens and goods
ti-counting = Everyone's tokens are counted. Undo takes that back.
ti-new-tokens = The new tokens are in the tactic pool. Move them as you like.
ti-shift-token = { $from } → { $to }
ti-technologies = Technologies
ti-technologies-help = Optional. List your technologies to see what you can research.
ti-research = Research
ti-gain-technology = Gain a technology
ti-first-technology = Choose a starting technology
ti-pick-home = Choose a home system
ti-exhausts = Exhausts { $planets }
ti-colours = Colour
ti-eliminated = Eliminated
ti-own-faction = Our own: { $name }
ti-loss-award = The outcome has not been applied yet: { $what }.
ti-loss-speaker = Politics was played, and no new Speaker has been chosen.
ti-withdraw = Take it off the table
ti-return-one = You keep at most { $limit }. Give one back.
ti-votes-available = Votes: { $votes }
ti-extra-votes = The faction adds { $votes } to any that are cast.
ti-no-vote = No vote
ti-riders = Riders
ti-riders-help = Whoever predicts the outcome does not vote on this agenda.
ti-predict = { $rider }: which outcome?
ti-predicts = { $name } predicts { $choice } ({ $rider }).
ti-predicted-right = { $name } was right with { $rider }: { $reward }.
ti-score-public = Score a public objective
ti-next-crown = Crown { $name }
ti-pending-win = { $name } has reached the target. Enter the points of those earlier in initiative, who would win first.
ti-log-seated = Seat { $number } is now { $name } ({ $faction }).
ti-log-withdrawn = Taken off the table: { $objective }.
ti-refusal-scoring-step = A public objective is scored in the status phase's first step, or once with Imperial.
ti-refusal-home = A public objective needs every planet of the home system, and a rival has one.
ti-refusal-eliminated = That player has been eliminated.
ti-refusal-cannot-vote = That player does not vote on this agenda.
ti-refusal-has-voted = That player has voted, and so cannot predict.
ti-refusal-research = That faction gains 3 command tokens in place of research.
ti-refusal-prerequisites = Prerequisites are lacking: { $needs }.
ti-refusal-own-support = Nobody has a point for their own Support for the Throne.
ti-gain-tokens = Tokens +{ $count }
ti-holds-mecatol = { $name } has Mecatol Rex.
ti-loss-eliminated = { $name } will take no more turns, and is placed last.
ti-paid = Paid
ti-reason = Reason (optional)
ti-if-for = For: { $effect }
ti-if-against = Against: { $effect }
ti-by-hand = The app does not apply this. Change the planets, counters and cards by hand.
ti-apply = Apply the outcome
ti-loss-technology = { $name } has not chosen a starting technology yet. That can still be done in round 1.
ti-loss-home = { $name } has not chosen a home system yet, and so has no planets.
ti-cards = Cards
ti-use = Use
ti-use-on = { $card }: on which rival?
ti-with-card = With { $card }
ti-copy-technology = Copy a technology
ti-exhaust-for-a-good = Exhaust it for a trade good
ti-tokens = Command tokens
ti-buy-tokens = Buy tokens
ti-move-tokens = Move tokens
ti-ready-planets = Ready planets
ti-none-exhausted = None of these planets is exhausted.
ti-for-free = Follows for free
ti-no-token = It takes no token.
ti-produce-at-home = Produce at home
ti-take-back = Take back: { $what }
ti-last-purchase = the last purchase
ti-rest-untracked = The rest is paid with planets or goods that are not tracked here.
ti-paid-in-full = That covers the cost.
ti-from-planets = { $what }: { $count }
ti-goods-of = Trade goods, of { $count }
ti-from-strategy = Tokens from the strategy pool
ti-takes-one-off = { $card } takes 1 off the cost.
ti-attach-short = Attach
ti-nothing-explored = No planet has just been explored. Each planet's pencil attaches a card at any time.
ti-scored-by = Scored by { $names }
ti-stock = Tokens { $tokens } · Goods { $goods } · Commodities { $commodities }
ti-status-gains = { $name }, in all: action cards +{ $cards }, command tokens +{ $tokens }.
ti-status-discards = Then discard { $count }.
ti-clock-stands = Waiting
ti-game-time = Game { $time }
hours-and-minutes = { $hours } h { $minutes }
ti-map-help = A map string, if you have one
ti-map-homes = Homes in the map string: { $homes }. Players: { $players }.
ti-map-needs-prophecy = The map string has tiles of Prophecy of Kings.
ti-log-waived = { $name } may follow Trade for free.
ti-log-not-waived = { $name } pays a token to follow Trade.
ti-log-not-following = { $name } does not follow { $card }.
ti-refusal-too-few = { $counter }: there are too few. If that is wrong, change the player's counters.
ti-refusal-no-units = Add a unit first.
ti-refusal-not-following = That takes playing or following { $card }.
ti-refusal-done = That has been done already. Take it back to do it differently.
ti-refusal-no-research = Technology gives no more research. For one from another card, use Gain a technology.
ti-refusal-two-planets = Diplomacy readies two planets. Untick one first.
ti-refusal-fleet-capped = Fleet Regulations allow 4 tokens in a fleet pool.
ti-refusal-one-vote = Representative Government gives each player one vote.
ti-refusal-own-foe = That player is the other side.
ti-refusal-watching = That battle is between two other players.
ti-refusal-traders-choice = The player of Trade chooses who follows for free.
ti-spare-goods = That spends more trade goods than it has to.
ti-custodians-hold = The custodians are still on Mecatol Rex.
ti-paid-with = the purchase paid with { $what }
ti-secret-drawn = A secret objective is drawn
ti-secret-returned = A secret objective is put back
ti-loss-readied = { $planet } was readied with this card, and has been spent since. What it paid for stays.
ti-refusal-later-research = Take back the second research first. Its price depends on this one.
ti-refusal-spent-since = What this gave has been spent since. Put it back first: { $counter }.
ti-imperial-is-late = The status phase has begun, so this would count as its one objective. Undo the last pass first.
ti-refusal-no-tokens = A faction has only { $count } command tokens.
ti-loss-unmet = By what is tracked here, { $name } has only { $has } of the { $needs } that this objective needs.
