# Model-written translation of ../en/history.ftl.

history = Historique
history-reading = Lecture de vos parties : { $done } sur { $all }
history-empty = Aucune partie terminée. Elles apparaîtront toutes ici.
history-unreadable = { $count ->
    [one] { $count } sauvegarde n'a pas pu être lue en entier : { $files }
   *[other] { $count } sauvegardes n'ont pas pu être lues en entier : { $files }
}
history-games = Parties ({ $count })
history-players = Joueurs
history-solo = Records solo
history-export = Exporter en CSV
history-column-games = Parties
history-column-wins = Vict.
history-column-average = Moyenne
history-column-best = Record
history-minutes = { $minutes } min
history-score = { $name } : { $total }
history-open = Ouvrir la partie
rematch = Revanche

review = Statistiques
review-points = Points
review-wars = Guerres
review-dice = Dés
review-replay = Revoir
review-over-rounds = Points après chaque round
review-paper-note = Les fiches papier ne sont connues qu'à la fin. D'ici là, leur courbe ne compte que Mecatol Rex et les objectifs.
review-by-sheet = Points par fiche
review-no-rounds = Seuls les scores de cette partie ont été notés : elle n'a pas de rounds.
review-no-wars = Aucune guerre n'a eu lieu.
review-no-dice = Aucun dé n'a été saisi.
review-black-dice = Dés noirs
review-doubles = Doubles aux dés Point Fort
review-rolled = Obtenu
review-expected = Attendu
review-count = { $name } : obtenu { $rolled }, attendu { $expected }
review-round = Round { $round } sur { $rounds }
review-earlier = Round précédent
review-later = Round suivant

share = Partager
share-card = Enregistrer le bilan
share-summary = Copier un résumé
share-copied = Copié dans le presse-papiers.
share-csv = Exporter en CSV
share-json = Exporter en JSON
share-bg-stats = Noter dans BG Stats
share-bg-stats-help = Affichez le code, puis scannez-le avec le téléphone qui a BG Stats.
share-too-long = Ces noms sont trop longs pour un code QR. Copiez plutôt le lien.
share-line = { $place }. { $name } : { $total } PV
share-made-with = Points comptés avec Twilight Companion

challenge = Code de défi
challenge-is = Code de défi : { $code }
challenge-help = Qui le saisit à la mise en place obtient les mêmes cartes et les mêmes dés.
challenge-copy = Copier le code
challenge-mistyped = Ce n'est ni une graine ni un code de défi. Cherchez une faute de frappe.
challenge-locked = Le code de défi fixe les options.

setting-language = Langue
language-system = Système
setting-full-screen = Plein écran
game-delete = Supprimer : { $game }
game-restore = Restaurer : { $game }
game-deleted = Supprimée : { $game }
game-unlisted = Retirée de la liste, fichier conservé : { $game }
share-show-code = Afficher le code pour BG Stats
history-column-name = Nom
history-column-winner = Vainqueur
history-column-date = Date
column-place = Place
column-player = Joueur
share-preview = La carte de résultat
same-deal = Rejouer cette donne
