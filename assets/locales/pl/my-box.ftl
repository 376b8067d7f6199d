# Model-written translation of ../en/my-box.ftl.

back = Wstecz
box-tab = { $name }: { $copied } z { $all }
box-cards = PZ kart
box-edition = Arkusz

box-import = Import
box-export = Eksport
box-export-photos = Eksport ze zdjęciami
box-import-title = Import pudełka
box-export-title = Eksport Mojego pudełka
file-written = Zapisano w { $path }.
import-house = To część pudełka aplikacji. Nie pochodzi z drukowanej gry, więc nie może trafić do Mojego pudełka.
import-summary = Nowe wartości, karty i arkusze dla Mojego pudełka: { $new }.{ $conflicts ->
    [0] {""}
    [one] {" "}1 pozycja różni się od twojej:
    [few] {" "}{ $conflicts } pozycje różnią się od twoich:
   *[many] {" "}{ $conflicts } pozycji różni się od twoich:
}
import-keep = Zostaw: { $value }
import-take = Weź: { $value }
import-keep-mine = Zostaw moje
import-take-theirs = Weź z pliku
import-card = { $name }: { $text }
import-apply = Importuj
export-left-out =
    Pudełko wyeksportowano bez tego pliku, którego nie da się odczytać:
    { $error }
import-nothing-new = Moje pudełko ma już wszystko z tego pliku.
import-done = Zaimportowane wartości, karty i arkusze: { $count }.
clash-title = Moje pudełko zmieniono gdzie indziej
clash-summary = W pliku jest coś, czego to okno nie pokazywało. Zostaw to albo weź to, co wpisano tutaj.
clash-keep-theirs = Zostaw z pliku
clash-take-mine = Weź moje
clash-forget = Wyczyść
clash-apply = Potwierdź
values-changed = Ta gra korzysta z Mojego pudełka, więc wyniki mogły się zmienić. Zastąpione wartości: { $count }.
value-changed = { $what }: było { $old }, jest { $new }.
values-changed-help = Cofnięcie tego nie odwróci: wpisz starą wartość w Moim pudełku.
box-sheets = Arkusze
box-help = Przepisz, ile chcesz. O resztę gra zapyta, gdy będzie trzeba.
box-clear = Wyczyść
box-clear-help = Gra zapyta o to ponownie.
box-unkept = Jeszcze nie zapisano.
box-sources = Źródło: { $sources }
box-relics-hidden = Relikty są tu pominięte, dopóki któryś gracz trzyma jeden w tajemnicy.
