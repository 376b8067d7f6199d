# Model-written translation of ../en/files.ftl.

file-problem = { $path } : { $problem }
file-syntax = { $path }, ligne { $line }, colonne { $column } : { $cause }
problem-not-found = Ce fichier ou ce dossier n'existe pas.
problem-not-a-file = C'est un dossier ou un périphérique, pas un fichier.
problem-too-large = Le fichier dépasse la limite de { $megabytes } Mio.
problem-empty = Le fichier est vide.
problem-not-text = Ce n'est pas un fichier texte que l'appli sait lire. Décompressez-le si c'est une archive, ou enregistrez-le en UTF-8.
problem-newer = Le fichier vient d'une version plus récente de l'appli (format { $version }). Mettez-la à jour pour l'ouvrir.
problem-not-a-save = Ce n'est pas une sauvegarde de Twilight Companion.
problem-other-game = C'est une sauvegarde du jeu « { $game } », que cette version de l'appli ne connaît pas.
problem-no-game-left = La sauvegarde est tronquée ou endommagée dans ses deux premières lignes : aucune partie n'y est lisible.
problem-in-use = Cette partie est ouverte dans une fenêtre. Quittez-la d'abord.
problem-exists = Un fichier porte déjà ce nom. Choisissez-en un autre.
problem-second-layout = Deux tracés concernent la même fiche, ou celui-ci est classé sous une autre fiche.
problem-flaws = { $count ->
    [one] { $count } problème :
   *[other] { $count } problèmes :
}
problem-would-be-too-large = Le fichier dépasserait la limite de { $megabytes } Mio : il n'a pas été écrit.
problem-too-deep = À la ligne { $line }, trop de parenthèses sont imbriquées.
problem-newer-line = La sauvegarde est intacte, mais sa ligne { $line } vient d'une version plus récente de l'application. Mettez-la à jour pour l'ouvrir.
problem-overwritten = Un autre programme a modifié cette sauvegarde. Elle reste telle quelle, et la partie continue dans une copie, sans rien perdre.
problem-set-aside = Une autre fenêtre ou un éditeur avait modifié ce fichier. Cette version est conservée sous { $other }.
damage-cut = La sauvegarde est tronquée à la ligne { $line }. Elle a été lue jusqu'à sa dernière entrée complète.
damage-corrupt = La sauvegarde est endommagée à la ligne { $line }. Elle a été lue jusqu'à la dernière entrée complète qui précède.

cli-about = Un compagnon non officiel pour Twilight Inscription. Sans commande, il ouvre sa fenêtre.
cli-open = Ouvrir la fenêtre sur une partie enregistrée
cli-simulate = Faire jouer des parties entières à des robots avec la boîte maison
cli-report = Afficher le déroulé d'une partie enregistrée et ses scores
cli-check = Valider une sauvegarde, une boîte, une fiche ou ses emplacements, et lister tous les problèmes
cli-save-file = Une partie enregistrée
cli-any-file = Le fichier à valider
cli-players = Le nombre de robots, de 1 à 8
cli-seed = La graine de la première partie ; la partie k y ajoute k
cli-games = Le nombre de parties à jouer
cli-depth = Ce que l'appli suit de la partie de chaque robot
cli-difficulty = La difficulté de l'IA, à un ou deux joueurs
cli-short = Retirer Empire Ascendant et une carte noire du stade V
cli-bot = La façon dont les robots choisissent
cli-save = Écrire la dernière partie dans ce fichier
cli-json = Afficher du JSON, un rapport par ligne
cli-csv = Afficher les scores en CSV
cli-error = erreur : { $message }
cli-warning = avertissement : { $message }
cli-no-window =
    Impossible d'ouvrir la fenêtre : { $cause }
    { $advice }
cli-no-display = Aucun affichage n'est disponible. Lancez l'application depuis un bureau, ou voyez --help pour les commandes qui s'en passent.
cli-save-ok = { $path } : sauvegarde intacte, au round { $round }.
cli-sheet-ok = { $path } : fiche { $sheet } valide, de { $cells } cases.
cli-bundle-ok = { $path } : boîte partagée valide (valeurs : { $values }, fiches : { $sheets }).
cli-box-ok = { $path } : boîte valide (valeurs : { $values }).
cli-finished = Twilight Inscription, partie terminée après { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}
cli-scored = Twilight Inscription, scores seuls
cli-running = Twilight Inscription, partie en cours, au round { $round }
cli-round = { $round }. Stade { $stage }, { $event }
cli-winner = vainqueur
cli-simulated = { $games ->
    [one] { $games } partie
   *[other] { $games } parties
} avec la boîte maison, { $players } à table
cli-seat-summary = { $name } : moyenne { $mean }, de { $min } à { $max }, victoires : { $wins }
cli-sheet-means = Sous-totaux moyens : { $sheets }
problem-bad-spots = Un emplacement est hors de sa fiche ou d'une taille impossible, ou une fiche figure deux fois.
syntax-unknown-word = « { $word } » ne veut rien dire ici. Sont admis : { $known }.
syntax-missing-field = Le champ « { $field } » manque.
syntax-repeated-field = Le champ « { $field } » est donné deux fois.
syntax-no-opening = Il faut ici une parenthèse ouvrante « ( ».
syntax-no-closing = Il faut ici une parenthèse fermante « ) ».
file-is-save = C'est une partie enregistrée.
file-is-box = C'est une boîte.
file-is-layout = C'est le tracé d'une seule fiche.
file-is-spots = Ce sont les emplacements nommés d'une fiche photographiée.
file-is-preferences = Ce sont les préférences de l'application.
file-is-phone-keys = Ce sont les clés qui ouvrent une partie aux téléphones.
file-is-picture = C'est une image.
file-is-json = C'est un fichier JSON, comme un rapport.
file-is-unknown = Ce n'est aucun des fichiers que l'application sait ouvrir.
problem-not-a-box = { $it_is } L'import attend une boîte, telle que Ma boîte l'exporte.
cli-not-checked = { $path } : { $it_is } check lit une sauvegarde, une boîte, une boîte partagée, une fiche ou ses emplacements.
cli-spots-ok = { $path } : liste valide des emplacements d'une fiche photographiée (nommés : { $spots }).
no-window-linux = Il faut un affichage en marche et OpenGL. Sous Debian ou Ubuntu : sudo apt install libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libgl1 libgl1-mesa-dri
no-window-windows = Il faut OpenGL, fourni par le pilote de la carte graphique. Le Bureau à distance et les machines virtuelles en sont souvent privés. Lancez l'application sur l'ordinateur lui-même, ou mettez ce pilote à jour.
no-window-macos = Il faut OpenGL, qui peut manquer dans une machine virtuelle ou à distance. Lancez l'application sur le bureau du Mac lui-même.
cli-display = Ouvrir aussi l'affichage de table, pour une télé
problem-cut-short = Le fichier est tronqué à la ligne { $line }, avant sa dernière parenthèse fermante.
problem-edit-waits =
    Votre modification de Ma boîte est gardée, et sera écrite dès que ceci sera réparé :
    { $error }
problem-needs-my-box =
    Rien n'a été fait, car Ma boîte est illisible. Réparez d'abord son fichier :
    { $error }
problem-not-allowed = Cet utilisateur n'a pas le droit d'ouvrir ou de modifier ce fichier ou son dossier.
problem-disk-full = Le disque est plein.
problem-folder-is-a-file = Un fichier se trouve à la place de l'un de ses dossiers.
cli-side = La face des fiches de la boîte maison ; la face A change avec la graine
cli-side-needs-sheets = --side a demande --depth sheets.
file-name-backup = sauvegarde
file-is-zip = C’est un zip. L’import restaure une sauvegarde complète.
problem-bad-json = Son JSON est incorrect à la ligne { $line }, colonne { $column }.
problem-not-importable = Ce n’est ni un fichier BG Stats, ni une partie enregistrée, ni une sauvegarde complète. { $it_is }
problem-not-bg-stats = C’est du JSON, mais sans les listes de jeux et de parties qu’écrit BG Stats.
problem-zip-damaged = Le zip est tronqué ou endommagé.
problem-not-a-backup = Ce zip n’est pas une sauvegarde de cette application.
problem-unsafe-entry = Son entrée « { $name } » est un lien, ou sortirait du dossier de données.
problem-unpacks-too-large = Une sauvegarde peut contenir au plus { $megabytes } Mio en { $files } fichiers, aucun de plus de 128 Mio.
