# Model-written translation of ../en/my-box.ftl.

back = Retour
box-unknown = { $count ->
    [0] Toutes les valeurs sont connues, avec les fiches { $edition }.
    [one] 1 valeur reste inconnue, avec les fiches { $edition }. Une partie la demandera au besoin.
   *[other] { $count } valeurs restent inconnues, avec les fiches { $edition } (voir les onglets). Une partie les demandera au besoin.
}
box-tab = { $name }{ $unknown ->
    [0] {""}
   *[other] {" "}({ $unknown })
}
box-cards = PV cartes
box-edition = Fiche
box-edition-help = La face B est la même pour tous. Chaque face A a ses propres valeurs.
box-slot = Empl. { $slot }
box-ai-known = Saisies par vous. Les parties à un ou deux joueurs peuvent les afficher à l'écran.
box-ai-unknown = Non saisies. D'ici là, les parties à un ou deux joueurs suivent l'IA sur papier.
box-ai-edit = Saisir ou corriger les pistes
box-objectives = Objectifs { $sheet } : PV max., min.
box-relics = Reliques : PV
box-spaces = Cases
box-population-help = Les PV de chaque case, en partant du bas
box-chart-help = Les PV juste après chaque icône, depuis la gauche ; 0 s'il n'y en a pas
box-councilors-help = Sans compter le premier « +1 vote », qui est offert : les PV juste après chacun des suivants
box-goods-row = Icônes +1 par colonne
box-war = Guerre { $war }
box-reward = Gain, { $side }
box-penalty = PV perdus, { $side }
box-first-penalty = 1 (livret)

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
box-no-colour = Par sa forme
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
