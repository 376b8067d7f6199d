# Photos of the players' own sheets: taking them, playing on them and scoring from them.

photos = Photos
photos-reminder = Photographiez les fiches tant qu'elles sont vierges, pour jouer dessus ou compter d'après une photo.
photos-take = Photographier { $sheet }
photos-traced = Cette fiche est tracée sur une photo. Changez celle-ci dans Ma boîte.
photos-help = Photographiez une fiche vierge d'en haut, les quatre coins visibles. La table garde la photo pour toutes les parties.
photos-untried = Testé uniquement sur des images générées, jamais sur une vraie fiche.
photos-grid = Grille
photos-show = Photo
photos-how = Touchez ce que vous encerclez. Touchez un cercle pour dépenser son avantage.
photos-waiting = La table a déjà une photo de { $sheet }. L'Orateur décide si la vôtre la remplace.
photos-which-edition = Choisissez l'édition imprimée sur la fiche.
photos-replace-title = Remplacer la photo de { $sheet } ?
photos-sent-by = { $name } a envoyé celle-ci.
photos-replace-help = Les emplacements nommés et toutes les entrées restent en place. Ma boîte garde l'ancienne photo parmi les versions précédentes.
photos-keep-old = Garder l'ancienne
photos-replace = La remplacer
import-photo = La photo et les emplacements de { $sheet }
setting-icons = Icônes des avantages
icons-drawn = De l'application
icons-own = De mes photos
upload-sending = Envoi de la photo…
upload-failed = La photo n'est pas arrivée. Vérifiez le Wi-Fi, puis reprenez-la.
upload-no-seat = Prenez une place avant d'envoyer une photo.
upload-too-large = Un téléphone peut envoyer une photo de { $megabytes } Mo et { $megapixels } mégapixels au plus.
upload-too-fast = Un téléphone peut envoyer une photo à la fois, et { $count } par minute. Patientez un peu.
refusal-ringed-already = Celui-ci est déjà revendiqué. En cas d'erreur, annulez ou rayez son entrée.
refusal-spent-already = Celui-ci est déjà dépensé.
spots-mend = Modifier les emplacements
spots-mend-help = Touchez un emplacement pour le nommer, le déplacer ou le retirer. Rien n'est revendiqué.
spots-move-help = Touchez l'endroit où va l'emplacement.
spots-name = C'est : { $asset }
spots-what = Qu'est-ce qui est imprimé ici ?
spots-follows-title = Déjà compté ?
spots-follows = Le carnet a compté { $asset } pour cette entrée : { $cause }
spots-follows-same = C'est celui-là
spots-follows-other = C'en est un autre
spots-move = Déplacer
spots-remove = Retirer
spots-likely = Le plus probable : { $asset }
spots-alikes = { $count ->
    [one] Nommer aussi son sosie
    *[other] Nommer aussi ses { $count } sosies
    }
spots-traced = Cet emplacement appartient à la fiche tracée. Modifiez-le dans l'atelier.
scan-compare = Comparer au papier
scan-score = Compter d'après une photo
scan-score-for = { $name } : compter d'après une photo
scan-no-ring = Pas de cercle ici
scan-no-blank = Aucune photo vierge ne correspond. Si cette fiche en a une, vérifiez l'édition et recommencez. Sinon, redressez-la et touchez ses marques vous-même.
scan-unnamed-ring = Un cercle sans nom
scan-found = { $doubtful ->
    [0] Cercles : { $rings }.
    *[other] Cercles : { $rings }. Vérifiez les rouges : { $doubtful }.
    }
scan-help = Touchez pour ajouter un cercle, le barrer ou le retirer. Un cercle bleu n'a pas encore de nom.
scan-name-rings = { $count ->
    [one] Nommer 1 cercle
    *[other] Nommer { $count } cercles
    }
scan-points = PV encerclés : { $vp }. Les nombres manuscrits ne sont pas lus ; ils viennent à l'écran suivant.
scan-accept = Accepter
scan-differs = { $asset } : { $paper } sur le papier, { $pad } dans le carnet.
scan-enter = Inscrire : { $asset }
scan-agrees = Le papier et le carnet concordent.
scan-other-sheet = Cette photo ne correspond pas à la fiche vierge. Vérifiez la fiche et son édition, et cadrez-la en entier.
scan-too-small = La fiche est trop petite sur cette photo. Approchez-vous et reprenez-la.
scan-too-blurred = Cette photo est trop floue. Tenez le téléphone immobile, avec plus de lumière, et reprenez-la.
cli-scan = Lire les cercles sur la photo d'une fiche marquée
cli-scan-blank = Une image redressée de la fiche vierge
cli-scan-marked = Une photo de la même fiche avec ses marques
cli-scan-ring = { $slashed ->
    [1] barré
    *[0] encerclé
    }{ $sure ->
    [0] , douteux
    *[1] {""}
    }
cli-scan-summary = Cercles : { $rings }. Douteux : { $doubtful }.
photos-first-tap = Votre premier cercle rend sa fiche active. Sans rien à encercler, touchez encore l'onglet ouvert.
spots-ringed = Il est encerclé dans cette partie. Annulez ou rayez son entrée, puis déplacez-le.
spots-unlike = Il ne ressemble à aucun emplacement nommé
scan-damaged-blank = La photo vierge de { $sheet } est abîmée ou tronquée : { $path }. Si c'est cette fiche, redressez-la et touchez ses marques vous-même.
