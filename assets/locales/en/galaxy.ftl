# Twilight Imperium: the galaxy.

galaxy = Galaxy
galaxy-players = Players
galaxy-layout = Layout
galaxy-kind = { $kind ->
   *[0] Standard
    [1] Hyperlanes
    [2] Large
    [3] Alternate
}
galaxy-seed-help = Seed (optional)
galaxy-seed-digits = A seed is a whole number.
galaxy-seed = From seed { $seed }
galaxy-generate = Generate a galaxy
galaxy-deal = Deal tiles to place
galaxy-import = Paste a map string
galaxy-copy = Copy the map string
galaxy-string = Map string
galaxy-use = Use this map
galaxy-picture = Save as a picture
galaxy-keep = Keep it in this game
galaxy-kept = Kept in this game
galaxy-help = Tap a system to see what is adjacent. Drag a tile onto another to swap them.
galaxy-hands-help = Tap a place on the board, then the tile that goes there.
galaxy-speaker-tiles = First the Speaker, beside Mecatol Rex
galaxy-shares = Shares
galaxy-shares-help = A system counts for the nearest home. Ties share it.
galaxy-resources = Resources
galaxy-influence = Influence
galaxy-values = Planets show resources / influence.
galaxy-frontier = frontier token
galaxy-position = Position { $position }: { $what }
galaxy-tile = Tile { $number }
galaxy-adjacent = Adjacent: { $tiles }
galaxy-choose = Choose the tile
galaxy-turn = Turn
galaxy-flip = Flip
galaxy-nothing = No tile
galaxy-open = Not placed yet
galaxy-home = Home
galaxy-lane = Hyperlane { $tile }
galaxy-empty-space = Empty space
galaxy-wormhole = Wormhole { $letter }
galaxy-legendary = legendary
galaxy-anomaly = { $anomaly ->
   *[0] Asteroid field
    [1] Nebula
    [2] Supernova
    [3] Gravity rift
}
galaxy-specialty = { $specialty ->
   *[0] propulsion specialty
    [1] biotic specialty
    [2] cybernetic specialty
    [3] warfare specialty
}
galaxy-warning-anomalies = Tiles { $one } and { $other } are adjacent, and both are anomalies.
galaxy-warning-wormholes = Tiles { $one } and { $other } are adjacent, and both have wormhole { $letter }.
galaxy-log-kept = The galaxy is set.
galaxy-log-dropped = The game no longer keeps a galaxy.

galaxy-fault-empty = The map string is empty.
galaxy-fault-unknown = { $token } is an unknown tile. Systems are 1 to 82 and 92 to 118, and hyperlanes are 83 to 91.
galaxy-fault-repeated = { $token } is a repeated tile. Each is in the box once.
galaxy-fault-side = { $token } is a hyperlane tile, and needs its side: A or B.
galaxy-fault-turn = { $token } has a bad rotation. It must be 0 to 5, or 60 to 300 degrees in steps of 60.
galaxy-fault-too-many = { $token } lies beyond the fourth ring. A map has at most { $max } positions round its centre.

cli-map = Read a Twilight Imperium map string, and list what is adjacent
cli-map-string = Tile numbers, ring by ring from the centre
galaxy-warning-later = Tiles from a later expansion: { $tiles }. Their content is unknown, so their planets, wormholes and homes are not counted.
galaxy-later-tile = { $number }, content unknown
galaxy-doubt-homes = The homes are unsure: this is no known layout, and a 0 can be a home or a hole. All { $count } are read as homes.
galaxy-doubt-no-homes = The string has no homes. If its tool left them out, the tiles after them are in the wrong places.
galaxy-doubt-turns = The hyperlanes have no rotations, and match no known layout. Check how each is turned.
galaxy-tap-homes = Tap each real home.
galaxy-settled = The board is right
galaxy-legendaries = Both legendary planets
galaxy-lock = Lock in place
galaxy-lock-help = A generated galaxy keeps this tile here.
galaxy-warning-repeated = Tiles used more than once: { $tiles }. The box has one of each, so use others that look the same.
galaxy-doubt-enclosed = The 0 at position { $position } has only hyperlanes round it, so it is read as no tile, and not as a home.
