# Twilight Imperium: battles.

battle = Battle
battle-attacker = Attacker
battle-defender = Defender
battle-space = Space combat
battle-ground = Invasion
battle-nebula = Nebula
battle-nebula-help = The defender adds 1 to each combat roll.
battle-clear = Clear both sides
battle-upgrade = Upgrade
battle-damaged = Damaged
battle-carried = { $unit }, aboard
battle-modifier = Combat modifier
battle-order = Casualty order
battle-order-help = Hits are taken from the top down. A unit that can sustain damage always does before it is destroyed.
battle-earlier = Earlier: { $what }
battle-values = Values
battle-values-help = Each faction has its own. Copy the values from your sheet or card.
battle-hits-on = Hits on
battle-dice = Dice
battle-capacity = Capacity
battle-sustain = Sustain damage
battle-destroy = Destroy
battle-percent = { $value }%
battle-wins = { $side } wins
battle-draw = Draw
battle-endless = In { $chance } of battles, no unit that is left can hit.
battle-survivors = Chance in % to win with this many units left
battle-shielded = The planetary shield stops the bombardment. A war sun would cancel it.
battle-not-modelled = Not modelled: faction abilities, leaders, action cards, agendas, technologies other than unit upgrades, the text on flagships and mechs, and retreats.
battle-begin = Roll the battle
battle-close = End the battle
battle-step = { $step ->
   *[0] Space cannon
    [1] Anti-fighter barrage
    [2] Bombardment
    [3] Space cannon defense
    [4] Combat
    [5] Capacity
    [6] The battle is over
}
battle-round = Combat, round { $round }
battle-roll = Roll
battle-working = Working out the odds…
battle-assign = Assign in order
battle-hits = Hits: { $count }
battle-owed = Hits to assign: { $count }
battle-count-damaged = damaged: { $count }
battle-retreat = Announce a retreat
battle-no-retreat = Nobody retreats
battle-retreated = Has retreated
battle-excess = No room for { $count }
battle-spare = Keep them
battle-spare-help = For when a space dock or an ability holds them
battle-invade = Invade with what is left
battle-rift = Gravity rift
battle-rift-help = One die for each ship that moves out of the rift or through it. A 1, 2 or 3 destroys that ship.
battle-rift-ships = Ships
battle-rift-result = Rolled { $faces }. Ships lost: { $lost }.

battle-fault-unreadable = Cannot read { $part }. Write a count and a unit, such as "3 destroyer2". The units are fighter, destroyer, cruiser, carrier, dreadnought, flagship, warsun, infantry, mech and pds.
battle-fault-upgrade = { $part }: that unit has no upgrade.
battle-fault-mixed = { $unit }: all units of one kind on a side have the same values.
battle-fault-large = That fleet is too large. A side has at most { $units } units, and at most { $ships } ships other than fighters.
battle-fault-values = A flagship's values differ by faction. Enter those on your sheet.
battle-fault-impossible = No unit has such values. A die hits on 1 to 10, and a unit rolls 1 to 6 dice.
battle-fault-no-ships = The attacker has no ships yet.
battle-fault-no-forces = The attacker has no ground forces yet.

cli-odds = Work out the exact odds of a Twilight Imperium battle
cli-fleet = Such as "1 warsun, 3 destroyer2, 1 pds"; a 2 after a name is its upgrade
cli-ground = An invasion, in which the attacker's ships bombard
cli-as-json = Print JSON
cli-flagship-hint = For one that hits on 7 with 2 dice, write "1 flagship 7x2".
cli-ground-hint = For an invasion, add --ground.
battle-fault-ambiguous = { $part } is ambiguous. For two units, put the count first: "2 cruiser". For an upgrade, write "1 cruiser2".
