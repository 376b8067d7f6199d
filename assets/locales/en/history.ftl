# History, a game's statistics, and sharing.

history = History
history-reading = Reading your games: { $done } of { $all }
history-empty = No finished game yet. Each one will appear here.
history-unreadable = { $count ->
    [one] 1 save could not be read in full: { $files }
   *[other] { $count } saves could not be read in full: { $files }
}
history-games = Games ({ $count })
history-players = Players
history-solo = Solo bests
history-export = Export as CSV
history-column-games = Games
history-column-wins = Wins
history-column-average = Average
history-column-best = Best
history-minutes = { $minutes } min
history-score = { $name }: { $total }
history-open = Open the game
rematch = Rematch

review = Statistics
review-points = Points
review-wars = Wars
review-dice = Dice
review-replay = Replay
review-over-rounds = Points after each round
review-paper-note = Paper sheets are known only at the end. Until then their line has just Mecatol Rex and objectives.
review-by-sheet = Points on each sheet
review-no-rounds = This game was only scored, so it has no rounds.
review-no-wars = No war was fought.
review-no-dice = No dice were entered.
review-black-dice = Black dice
review-doubles = Doubles on the focus dice
review-rolled = Rolled
review-expected = Expected
review-count = { $name }: { $rolled } rolled, { $expected } expected
review-round = Round { $round } of { $rounds }
review-earlier = Earlier round
review-later = Later round

share = Share
share-card = Save the result card
share-summary = Copy a summary
share-copied = It is on the clipboard.
share-csv = Save as CSV
share-json = Save as JSON
share-bg-stats = Log it in BG Stats
share-bg-stats-help = Show its code, and scan that with the phone that has BG Stats.
share-too-long = These names are too long for a QR code. Copy the link instead.
share-line = { $place }. { $name }: { $total } VP
share-made-with = Scored with Twilight Companion

challenge = Challenge code
challenge-is = Challenge code: { $code }
challenge-help = Anyone who enters it at setup gets the same cards and dice.
challenge-copy = Copy the code
challenge-mistyped = That is neither a seed nor a challenge code. Check it for a typing slip.
challenge-locked = The challenge code sets the options.

setting-language = Language
language-system = System
setting-full-screen = Full screen
game-delete = Delete: { $game }
game-restore = Bring back: { $game }
game-deleted = Deleted: { $game }
game-unlisted = Taken off the list, and its file kept: { $game }
share-show-code = Show the code for BG Stats
history-column-name = Name
history-column-winner = Winner
history-column-date = Date
column-place = Place
column-player = Player
share-preview = The result card
same-deal = Same deal again
