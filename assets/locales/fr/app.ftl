# Model-written translation of ../en/app.ftl.

app-name = Twilight Companion
home = Accueil
menu = Menu
close = Fermer
done = Terminé
dismiss = Masquer
on = Oui
off = Non
percent = { $percent } %
not-a-sum = Saisissez un nombre entier, ou une somme comme 3+2-1.
field-error = { $field } : { $error }
field-more = { $field } : un de plus
field-less = { $field } : un de moins

home-tagline = La table de l'Orateur pour Twilight Inscription
home-unofficial = Un compagnon non officiel du jeu de société.
home-games = Vos parties
home-damaged = endommagée ; s'ouvre jusqu'où elle est lisible
just-score = Compter les points
my-box = Ma boîte
house-box = Boîte maison

## Setup

setup-seats = Places, en sens horaire
setup-seats-help = Nommez les joueurs dans l'ordre où ils sont assis. Le voisin de gauche de chacun est le suivant.
name-of-seat = Nom à la place { $number }
setup-colour = Changer la couleur de la place { $number }
setup-speaker = La place { $number } est celle de l'Orateur
setup-move = Monter la place { $number }
setup-first-seat = C'est la première place.
setup-remove = Retirer la place { $number }
setup-seat-name = Installer { $name }
add-player = Ajouter un joueur
remove-player = Retirer le dernier joueur
setup-depth = Place { $number }
setup-totals = Totaux
totals-shown = En direct
totals-hidden = À la fin
setup-table = La table
setup-box = Boîte
setup-my-box-help = Votre jeu imprimé. L'appli demande une fois chaque valeur qui lui manque.
setup-house-box-help = Les fiches et cartes de l'application, jouables sans matériel. Ce ne sont pas celles du jeu imprimé.
setup-events = Événements
setup-dice = Dés
setup-cards = Autres cartes
dealer-app = De l'appli
dealer-table = Sur table
setup-side = Fiches
side-a = Face A
side-b = Face B
setup-stage-five = Stade V
stage-five-full = Complet
stage-five-short = Court
difficulty = Difficulté
setup-seed = Graine
setup-seed-help = Graine ou code de défi (facultatif)
setup-start = Lancer la partie

## Settings

settings = Réglages
setting-theme = Thème
theme-dark = Sombre
theme-light = Clair
setting-scale = Échelle
setting-scale-help = Chaque écran s'agrandit tant qu'il tient dans la largeur de la fenêtre.
setting-motion = Animations
setting-timer = Chrono d'étape

## Saving and opening

open-game = Ouvrir une partie
save-as = Enregistrer sous
file-path = Chemin du fichier
file-open-help = Tapez ou collez le chemin du fichier, parcourez vos dossiers ou déposez-le sur la fenêtre.
file-save-help = Gardez ce nom, tapez un autre nom ou un chemin, ou parcourez les dossiers.
file-browse = Parcourir
file-open = Ouvrir
file-save = Enregistrer
file-no-path = Saisissez d'abord un chemin.
file-chooser-open = Le sélecteur de fichiers est ouvert.
file-none-chosen = Aucun fichier choisi. Si aucun sélecteur n'est apparu, tapez le chemin.
file-ignored =
    { $error }
    Le fichier reste tel quel, et l'appli continue sans lui.
saved-as = La partie s'enregistre désormais dans { $path }.
not-saving = Partie non enregistrée. Continuez : l'appli réessaie, et garde si possible une copie de secours. { $error }
answer-not-kept =
    Cette partie a la réponse, mais Ma boîte n'a pas pu la garder.
    { $error }
unsaved-title = Cette partie n'est pas enregistrée
unsaved-help = Ses dernières actions n'ont pas pu être écrites. Enregistrez-la ailleurs, ou elles seront perdues.
unsaved-leave = Quitter sans enregistrer
detour-damaged = { $damage } Le fichier { $path } reste tel quel, et la partie continue dans une copie.
detour-not-appendable = { $path } est en lecture seule, ou un autre programme l'a enregistré. Il reste tel quel, et la partie continue dans une copie.

undo = Annuler
redo = Rétablir
undo-what = Annuler : { $what }
redo-what = Rétablir : { $what }
undone = Annulé : { $what }
redone = Rétabli : { $what }
nothing-to-undo = Il n'y a rien à annuler.
nothing-to-redo = Il n'y a rien à rétablir.
file-name-game = partie
file-name-box = boite
file-name-picture = image
file-name-scores = scores
file-replace = Le remplacer
sort-by = Trier par : { $column }
field-sign = { $field } : signe moins
unsaved-spare = Ses dernières actions n'ont pas pu être écrites dans son fichier. Une copie de secours les contient toutes, et s'ouvrira au prochain démarrage : { $path }
unsaved-leave-spare = La laisser dans la copie de secours
game-recovered = Une partie n'a pas pu être enregistrée la dernière fois. Sa copie de secours était complète, et se trouve dans { $path }
sum-unfinished = La somme finit par un signe. Terminez-la, ou retirez le signe.
home-night = Soirée de jeu
home-solo = Jouer en solo
home-learn = Apprendre
home-night-help = De deux à huit joueurs autour du jeu imprimé
home-solo-help = Contre l'IA. La boîte maison se joue sans matériel.
home-learn-help = Une première partie guidée, fiche par fiche
setup-depths-help = Papier : vous cochez vos fiches et comptez à la fin. Carnet : vous touchez aussi ce que vous encerclez, et l'application compte. Fiches : vous cochez à l'écran.
setup-more = Plus d'options
setup-fewer = Moins d'options
setup-you-mark = Vous jouez sur
setup-your-name = Votre nom (facultatif)
setup-phones-next = Les joueurs pourront rejoindre par téléphone à l'écran suivant.
house-side-a = A : toujours neuves
house-side-b = B : toujours les mêmes
daily = Le défi du jour
daily-help = { $date } : mêmes fiches, cartes et dés pour tous. Boîte maison, { $difficulty }.
cli-history = Lister les parties terminées du dossier de données, de la plus ancienne à la plus récente
cli-history-unreadable = Ce fichier ne peut pas être lu jusqu’au bout, sa partie peut donc manquer ici.
cli-backup = Écrire tout le dossier de données dans un zip
cli-backup-file = Le zip à écrire
cli-import = Ajouter une sauvegarde complète, une partie ou un fichier BG Stats au dossier de données
cli-import-file = Le fichier à ajouter
