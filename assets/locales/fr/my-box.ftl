# Model-written translation of ../en/my-box.ftl.

back = Retour
box-tab = { $name } : { $copied } sur { $all }
box-cards = PV cartes
box-edition = Fiche

box-import = Importer
box-export = Exporter
box-export-photos = Exporter avec photos
box-import-title = Importer une boîte
box-export-title = Exporter Ma boîte
file-written = Écrit dans { $path }.
import-house = Ceci appartient à la boîte maison. Ce n'est pas le jeu imprimé : impossible de l'ajouter à Ma boîte.
import-summary = { $new ->
    [one] { $new } nouveauté (valeur, carte ou fiche)
   *[other] { $new } nouveautés (valeurs, cartes et fiches)
} pour Ma boîte.{ $conflicts ->
    [0] {""}
    [one] {" "}1 élément diffère du vôtre :
   *[other] {" "}{ $conflicts } éléments diffèrent des vôtres :
}
import-keep = Garder { $value }
import-take = Prendre { $value }
import-keep-mine = Ma version
import-take-theirs = Leur version
import-card = { $name } : { $text }
import-apply = Importer
export-left-out =
    La boîte a été exportée sans ce fichier, qui est illisible :
    { $error }
import-nothing-new = Ma boîte contient déjà tout ce fichier.
import-done = Valeurs, cartes et fiches importées : { $count }.
clash-title = Ma boîte a été modifiée ailleurs
clash-summary = Le fichier contient autre chose que ce que montrait cette fenêtre. Gardez-le, ou prenez ce que vous avez saisi ici.
clash-keep-theirs = Leur version
clash-take-mine = Ma version
clash-forget = Effacer
clash-apply = Confirmer
values-changed = Cette partie suit Ma boîte : ses scores ont pu changer. Valeurs remplacées : { $count }.
value-changed = { $what } : { $new } au lieu de { $old }.
values-changed-help = Annuler n'y change rien : saisissez l'ancienne valeur dans Ma boîte.
box-sheets = Fiches
box-help = Copiez ce que vous voulez. Une partie demandera le reste au besoin.
box-clear = Effacer
box-clear-help = Une partie le redemandera.
box-unkept = Pas encore enregistré.
box-sources = Source : { $sources }
box-relics-hidden = Les reliques ne figurent pas ici tant qu’un joueur en garde une secrète.
