# Files and the command line.

file-problem = { $path }: { $problem }
file-syntax = { $path }, line { $line }, column { $column }: { $cause }
problem-not-found = There is no such file or folder.
problem-not-a-file = This is a folder or a device, not a file.
problem-too-large = The file is larger than the limit of { $megabytes } MiB.
problem-empty = The file is empty.
problem-not-text = This is not a text file that the app can read. Unpack it if it is zipped, or save it as UTF-8.
problem-newer = The file is from a newer version of the app (format { $version }). Update the app to open it.
problem-not-a-save = This is not a Twilight Companion save.
problem-other-game = This is a save of "{ $game }", a game that this version of the app does not know.
problem-no-game-left = The save is cut short or damaged in its first two lines, so no game can be read from it.
problem-in-use = This game is open in a window. Leave it there first.
problem-exists = A file of that name exists already. Choose another name.
problem-second-layout = Two layouts are for the same sheet, or this one is filed as another sheet.
problem-flaws = { $count ->
    [one] 1 problem:
   *[other] { $count } problems:
}
problem-would-be-too-large = The file would be larger than the limit of { $megabytes } MiB, so it was not written.
problem-too-deep = In line { $line }, too many brackets stand inside each other.
problem-newer-line = The save is whole, but line { $line } is from a newer version of the app. Update the app to open it.
problem-overwritten = Another program has changed this save. It is left as it is, and the game goes on in a copy, with nothing lost.
problem-set-aside = Another window or an editor had changed this file. That version is kept as { $other }.
damage-cut = The save is cut short in line { $line }. It was read up to its last whole entry.
damage-corrupt = The save is damaged in line { $line }. It was read up to the last whole entry before that.

cli-about = An unofficial companion to Twilight Inscription. With no command, it opens its window.
cli-open = Open the window on a saved game
cli-simulate = Let bots play whole games on the house box
cli-report = Print a saved game so far, and its scores
cli-check = Validate a save, a box, a sheet or its spots, and list every problem
cli-save-file = A saved game
cli-any-file = The file to validate
cli-players = How many bots play, from 1 to 8
cli-seed = The first game's seed; game k uses this plus k
cli-games = How many games to play
cli-depth = How much of each bot's game the app keeps
cli-difficulty = The AI's difficulty, with one or two players
cli-short = Leave out Empire Ascendant and one black stage V card
cli-bot = How the bots choose
cli-save = Write the last game to this file
cli-json = Print JSON, one report a line
cli-csv = Print the scores as CSV
cli-error = error: { $message }
cli-warning = warning: { $message }
cli-no-window =
    The window could not be opened: { $cause }
    { $advice }
cli-no-display = There is no display to open the window on. Start the app from a desktop, or see --help for the commands that need none.
cli-save-ok = { $path }: a whole save, at round { $round }.
cli-sheet-ok = { $path }: a valid { $sheet } sheet with { $cells } cells.
cli-bundle-ok = { $path }: a valid shared box with { $values } values and { $sheets ->
    [one] 1 sheet
   *[other] { $sheets } sheets
}.
cli-box-ok = { $path }: a valid box with { $values } values.
cli-finished = Twilight Inscription, finished after { $rounds } rounds
cli-scored = Twilight Inscription, scores only
cli-running = Twilight Inscription, not finished, at round { $round }
cli-round = { $round }. Stage { $stage }, { $event }
cli-winner = winner
cli-simulated = { $games ->
    [one] 1 game
   *[other] { $games } games
} on the house box, { $players } at the table
cli-seat-summary = { $name }: mean { $mean }, from { $min } to { $max }, wins { $wins }
cli-sheet-means = Mean subtotals: { $sheets }
problem-bad-spots = A spot lies off its sheet or has an impossible size, or a sheet is listed twice.
syntax-unknown-word = "{ $word }" means nothing here. This place takes: { $known }.
syntax-missing-field = The field "{ $field }" is missing.
syntax-repeated-field = The field "{ $field }" is given twice.
syntax-no-opening = An opening bracket "(" belongs here.
syntax-no-closing = A closing bracket ")" belongs here.
file-is-save = This is a saved game.
file-is-box = This is a box.
file-is-layout = This is the layout of one sheet.
file-is-spots = These are the named spots of a photographed sheet.
file-is-preferences = These are the app's preferences.
file-is-phone-keys = These are the keys that let phones into a game.
file-is-picture = This is a picture.
file-is-json = This is a JSON file, such as a report.
file-is-unknown = This is none of the files that the app can open.
problem-not-a-box = { $it_is } Import takes a box, as Export in My box writes it.
cli-not-checked = { $path }: { $it_is } check reads a save, a box, a shared box, a sheet or its spots.
cli-spots-ok = { $path }: a valid list of the spots on a photographed sheet, with { $spots } named.
no-window-linux = It needs a running display and OpenGL. On Debian or Ubuntu: sudo apt install libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libgl1 libgl1-mesa-dri
no-window-windows = It needs OpenGL, which comes with the driver of the graphics card. Remote Desktop and virtual machines often have none. Start the app at the computer itself, or update that driver.
no-window-macos = It needs OpenGL, which a virtual machine or a remote login may lack. Start the app on the Mac's own desktop.
cli-display = Also open the table display, for a TV
problem-cut-short = The file is cut short in line { $line }, before its last closing bracket.
problem-edit-waits =
    Your change to My box is kept, and will be written once this is mended:
    { $error }
problem-needs-my-box =
    Nothing was done, because My box cannot be read. Mend its file first:
    { $error }
problem-not-allowed = This user may not open or change that file or its folder.
problem-disk-full = The disk is full.
problem-folder-is-a-file = There is a file where one of its folders should be.
cli-side = The side of the house box's sheets; side A changes with the seed
cli-side-needs-sheets = --side a needs --depth sheets.
file-name-backup = backup
file-is-zip = It is a zip. Import restores a backup.
problem-bad-json = Its JSON has a fault at line { $line }, column { $column }.
problem-not-importable = This is no BG Stats file, saved game or backup. { $it_is }
problem-not-bg-stats = It is JSON, but has no list of games and of plays as BG Stats writes them.
problem-zip-damaged = The zip is cut short or damaged.
problem-not-a-backup = This zip is no backup of this app.
problem-unsafe-entry = Its entry “{ $name }” is a link, or would lie outside the data folder.
problem-unpacks-too-large = A backup may unpack to at most { $megabytes } MiB in { $files } files, none of them over 128 MiB.
