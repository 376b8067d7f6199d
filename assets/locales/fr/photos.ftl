# Photos of the players' own sheets: taking them, playing on them and scoring from them.

photos = Photos
photos-reminder = Photographiez les fiches tant qu'elles sont vierges, pour jouer dessus ou compter d'après une photo.
photos-take = Photographier { $sheet }
photos-traced = Cette fiche est tracée sur une photo. Changez celle-ci dans Ma boîte.
photos-help = Photographiez une fiche vierge d'en haut, les quatre coins visibles. La table garde la photo pour toutes les parties.
photos-untried = Ceci a été essayé sur des photos d’autres jeux, mais pas encore sur une vraie fiche de celui-ci. Vérifiez ce qui est lu.
photos-grid = Grille
photos-show = Photo
photos-how = Touchez ce que vous encerclez. Touchez un cercle pour dépenser son avantage.
photos-waiting = La table a déjà une photo de { $sheet }. La personne qui mène la partie décide si la vôtre la remplace.
photos-which-edition = Choisissez l'édition imprimée sur la fiche.
photos-replace-title = Remplacer la photo de { $sheet } ?
photos-sent-by = { $name } a envoyé celle-ci.
photos-replace-help = Toutes les saisies restent. Ma boîte garde l’ancienne photo et ses emplacements parmi les versions précédentes.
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
spots-mend-help = Touchez un emplacement pour le nommer, le déplacer ou le retirer, ou un contour pour le refaire. Rien n'est revendiqué.
spots-move-help = Touchez l'endroit où va l'emplacement.
spots-name = C'est : { $asset }
spots-what = Qu'est-ce qui est imprimé ici ?
spots-move = Déplacer
spots-remove = Retirer
spots-likely = Le plus probable : { $asset }
spots-alikes = Ceux-ci se ressemblent. Ceux à cadre doré ({ $count }) recevront le même nom. Touchez-en un pour changer cela.
spots-traced = Cet emplacement appartient à la fiche tracée. Modifiez-le dans l'atelier.
scan-compare = Comparer au papier
scan-score = Compter d'après une photo
scan-no-ring = Pas de cercle ici
scan-no-blank = Aucune photo vierge ne correspond. Si cette fiche en a une, vérifiez l'édition et recommencez. Sinon, redressez-la et touchez ses marques vous-même.
scan-unnamed-ring = Un cercle sans nom
scan-found = Cercles : { $rings }.
scan-help = Un appui ajoute un cercle, le barre ou le retire.
scan-name-rings = { $count ->
    [one] Nommer 1 cercle
    *[other] Nommer { $count } cercles
    }
scan-points = { $vp } PV : { $list }
scan-accept = Accepter
scan-agrees = Le papier et le carnet concordent.
scan-other-sheet = Cette photo ne correspond pas à la photo vierge. Vérifiez la fiche et son édition, et cadrez-en la plus grande partie.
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
spots-unlike = Il ne ressemble à aucun emplacement nommé
scan-damaged-blank = La photo vierge de { $sheet } est abîmée ou tronquée : { $path }. Si c'est cette fiche, redressez-la et touchez ses marques vous-même.
spots-rub-out = Effacer le cercle
scan-mend-help = Touchez un emplacement pour le renommer, ou un contour pour le refaire.
scan-resume = Reprendre la photo
scan-discard = Abandonner
scan-replaces = Ceci remplace la liste { $list }. Rajoutez ensuite les PV écrits à la main.
scan-unspent = Marchandises restantes : { $goods }. Votes restants : { $votes }.
scan-handwritten = L'écriture n'est pas lue. Les reliques et Mecatol Rex ont leurs propres lignes. Ajoutez à la liste les autres PV écrits.
scan-match = Aligner le carnet
scan-areas-differ = La piste, le tableau ou les cases de guerre donnent { $paper } PV sur le papier, et { $pad } d'après le carnet. Comparez les autres fiches, puis vérifiez ces cercles.
change-claim = { $asset } : ajouté.
change-unclaim = { $asset } : retiré.
change-spend = { $asset } : dépensé.
change-unspend = { $asset } : rendu.
change-row = { $part } : { $to }, et non { $from }.
change-ringless = Ces entrées n'ont pas de cercle sur le papier. Gardez celles qu'une carte vous a données.
change-stays = Elle reste. Touchez pour la retirer.
change-goes = Elle est retirée. Touchez pour la garder.
area-population = la piste Population
area-chart = le tableau
area-goods = les cercles des marchandises
area-votes = les cercles des votes
area-left-wars = les cases de guerre de gauche
area-right-wars = les cases de guerre de droite
area-kept-vp = L'application tient ces cercles elle-même : rien n'est ajouté. Elle y compte { $vp } PV.
area-kept-row = L'application tient cette rangée elle-même : { $ringed } encerclés, { $slashed } barrés. Pour dépenser, touchez le bouton de la réserve.
outline-title = Délimiter { $area }
outline-first = Touchez le cercle situé à l'un de ses coins.
outline-second = Touchez maintenant le cercle du coin opposé.
outline-check = Vérifiez que tous ses cercles sont dedans, et aucun autre. Un toucher déplace le coin le plus proche.
outline-help = L'application tient ces cercles elle-même, pour que rien ne compte deux fois. La question est posée une fois par photo.
outline-unfinished = Touchez d'abord deux coins opposés.
outline-circle = Un cercle imprimé
photos-gallery = Galerie
import-spots = Les emplacements de { $sheet }
spots-not-stored = Rien n’a été saisi, car l’emplacement n’a pas pu être enregistré. Utilisez la grille en attendant. { $why }
scan-doubts = { $count ->
    [one] Vérifiez ce cercle
   *[other] Vérifiez ces { $count } cercles
  }
scan-ringed = Entouré
scan-not-ringed = Pas entouré
scan-slashed = Dépensé
scan-blurred = Cette photo est floue. Vérifiez chaque cercle, ou reprenez-la.
scan-unread = La zone ombrée n’a pas pu être lue. Emplacements qui peuvent y compter : { $count }. Ajoutez une photo qui les montre, ou touchez ceux qui sont entourés.
scan-without-unread = Emplacements non lus, comptés sans cercle : { $count }
scan-add-photo = Ajouter une photo
photos-replaced = Votre photo de { $sheet } a remplacé l’ancienne.
photos-not-replaced = La table garde son ancienne photo de { $sheet }. La vôtre n’a pas été utilisée.
spots-alike = Sosie { $number }
card-take = Photographier { $card }
card-enlarge = Agrandir { $card }
card-retake = La photographier de nouveau
card-earlier = Photo précédente
card-frame-help = Vérifiez que chaque anneau est sur un coin de la carte, et que la flèche pointe vers le haut de celle-ci. La photo est gardée pour toutes les parties.
cli-scan-unread = environ { $percent } % de la fiche est hors cadre, dans un reflet ou masqué, et n’a pas été lu.
cli-straighten = Trouver une fiche ou une carte sur une photo, et l’enregistrer à plat
cli-straighten-photo = Une photo JPEG ou PNG
cli-straighten-out = L’image à écrire, en .jpg ou .png
cli-straighten-ending = { $path } doit se terminer par .jpg ou .png.
cli-straighten-nothing = aucun contour ne s’y détache, la photo entière est donc prise.
photos-another-sheet = Cette photo montre la fiche déjà gardée comme { $sheet }. Photographiez l’autre fiche, ou remplacez d’abord cette photo.
photos-replace-same = Elle montre la même fiche, et a été alignée sur l’ancienne photo. Les emplacements nommés restent.
photos-replace-marked = Cette fiche porte des cercles tracés. L’application les prendrait pour de l’impression, et ne les lirait jamais.
photos-replace-different = Elle ne ressemble pas à l’ancienne photo. Si elle la remplace, il faudra renommer ses emplacements.
photos-replace-unknown = L’ancienne photo est illisible. Ses emplacements nommés restent.
scan-no-rings = Aucun cercle n’a été lu. Si la fiche en porte, sa photo vierge a peut-être été prise avec eux. Effacez la fiche et rephotographiez-la, ou touchez les cercles ici.
photos-replace-turned = C’est la même fiche, mais tournée autrement que sur l’ancienne photo. Ne la remplacez que si celle-ci est à l’endroit. Il faudra alors renommer ses emplacements, et les cercles des carnets ne tournent pas avec elle.
photos-replace-another = Elle montre la fiche gardée comme { $sheet }. Ne remplacez l’ancienne photo que si les deux ont été confondues. Il faudra alors renommer ses emplacements.
photos-must-be-clean = Cette fiche doit être vierge. Toute marque serait prise pour de l’imprimé, et ne compterait jamais.
scan-blue = Des coins bleus signalent un cercle qui n’a pas encore de nom.
upload-unreadable = Ce téléphone ne peut pas ouvrir ce fichier comme une image. Il est peut-être abîmé ou tronqué.
scan-with-typed = La photo seule donne { $vp } PV. Ce que vous avez saisi depuis la dernière photo est gardé aussi. Sinon, videz d’abord la liste.
scan-unread-stays = Les emplacements non lus restent comme sur le carnet
spots-pick = Touchez son nom :
scan-alone = La photo seule donne { $vp } PV
scan-typed-alike = Vous avez saisi { $vp } PV depuis la dernière photo, et celle-ci en a autant dans de nouveaux cercles. Indiquez ci-dessous si ce sont les mêmes.
scan-same-mark = Mon { $vp } saisi est entouré ici
scan-other-mark = Mon { $vp } saisi compte en plus
