# The home screen, setup, settings and files.

app-name = Twilight Companion
home = Home
menu = Menu
close = Close
done = Done
dismiss = Dismiss
on = On
off = Off
percent = { $percent }%
not-a-sum = Enter a whole number, or a sum such as 3+2-1.
field-error = { $field }: { $error }
field-more = { $field }: one more
field-less = { $field }: one less

home-tagline = The Speaker's table for Twilight Inscription
home-unofficial = An unofficial companion to the board game.
home-games = Your games
home-damaged = damaged; opens as far as it can be read
just-score = Just score a game
my-box = My box
house-box = House box

## Setup

setup-seats = Seats, clockwise
setup-seats-help = Name the players in the order in which they sit. Each one's left neighbor is the next one down.
name-of-seat = Name of seat { $number }
setup-colour = Change the colour of seat { $number }
setup-speaker = Seat { $number } is the Speaker
setup-move = Move seat { $number } up
setup-first-seat = This is the first seat.
setup-remove = Remove seat { $number }
setup-seat-name = Seat { $name }
add-player = Add a player
remove-player = Remove the last player
setup-depth = Seat { $number }
setup-totals = Totals
totals-shown = Live
totals-hidden = At the end
setup-table = The table
setup-box = Box
setup-my-box-help = Your printed game. The app asks once for any value that it lacks.
setup-house-box-help = The app's own sheets and cards, which need no cardboard. They are not the printed game's.
setup-events = Event cards
setup-dice = Dice
setup-cards = Other cards
dealer-app = The app's
dealer-table = The table's
setup-side = Sheets
side-a = Side A
side-b = Side B
setup-stage-five = Stage V
stage-five-full = As printed
stage-five-short = Short
difficulty = Difficulty
setup-seed = Seed
setup-seed-help = Seed or challenge code (optional)
setup-start = Start the game

## Settings

settings = Settings
setting-theme = Theme
theme-dark = Dark
theme-light = Light
setting-scale = Scale
setting-scale-help = Each screen grows as far as it still fits across the window.
setting-motion = Motion
setting-timer = Step timer

## Saving and opening

open-game = Open a game
save-as = Save as
file-path = Path of the file
file-open-help = Type or paste the file's path, browse for it, or drop it on the window.
file-save-help = Keep this name, type another name or a path, or browse for a place.
file-browse = Browse
file-open = Open
file-save = Save
file-no-path = Enter a path first.
file-chooser-open = The file chooser is open.
file-none-chosen = No file was chosen. If no chooser appeared, type the path.
file-ignored =
    { $error }
    The file is left as it is, and the app goes on without it.
saved-as = The game now saves to { $path }.
not-saving = Not saved. Play on: the app keeps trying, and keeps a spare copy where it can. { $error }
answer-not-kept =
    This game has the answer, but My box could not keep it.
    { $error }
unsaved-title = This game is not saved
unsaved-help = Its newest actions could not be written. Save it somewhere else, or they are lost.
unsaved-leave = Leave without saving
detour-damaged = { $damage } The file { $path } is left as it is, and play goes on in a copy.
detour-not-appendable = { $path } is read-only, or another program has saved it. It is left as it is, and play goes on in a copy.

undo = Undo
redo = Redo
undo-what = Undo: { $what }
redo-what = Redo: { $what }
undone = Undone: { $what }
redone = Redone: { $what }
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
file-name-game = game
file-name-box = box
file-name-picture = picture
file-name-scores = scores
file-replace = Replace it
sort-by = Sort by: { $column }
field-sign = { $field }: minus sign
unsaved-spare = Its newest actions could not be written to its file. A spare copy has all of them, and opens at the next start: { $path }
unsaved-leave-spare = Leave it in the spare copy
game-recovered = A game could not be saved last time. Its spare copy had all of it, and is now { $path }
sum-unfinished = The sum ends in a sign. Finish it, or remove the sign.
home-night = Game night
home-solo = Play solo
home-learn = Learn
home-night-help = Two to eight players round the printed game
home-solo-help = Against the AI. The house box needs no cardboard.
home-learn-help = A guided first game, one sheet at a time
setup-depths-help = Paper: you mark your sheets, and count them at the end. Pad: you also tap what you circle, and the app counts. Sheets: you mark on screen.
setup-more = More options
setup-fewer = Fewer options
setup-you-mark = You play on
setup-your-name = Your name (optional)
setup-phones-next = Players can join by phone on the next screen.
house-side-a = A: new each game
house-side-b = B: always the same
daily = Today's challenge
daily-help = { $date }: everybody gets the same sheets, cards and dice. House box, { $difficulty }.
cli-history = List the finished plays of the data folder, oldest first
cli-history-unreadable = This save cannot be read to its end, so its game may be missing here.
cli-backup = Write the whole data folder as one zip
cli-backup-file = The zip to write
cli-import = Add a backup, a save or a BG Stats file to the data folder
cli-import-file = The file to add
