# Model-written translation of ../en/my-box.ftl.

back = Wstecz
box-unknown = { $count ->
    [0] Przy arkuszach { $edition } wszystkie wartości są znane.
    [one] Przy arkuszach { $edition } brakuje jeszcze 1 wartości. Gra zapyta o nią w razie potrzeby.
   *[other] Przy arkuszach { $edition } brakuje jeszcze { $count } wartości (liczby na zakładkach). Gra zapyta o nie w razie potrzeby.
}
box-tab = { $name }{ $unknown ->
    [0] {""}
   *[other] {" "}({ $unknown })
}
box-cards = PZ kart
box-edition = Arkusz
box-edition-help = Strona B jest taka sama dla wszystkich. Każda strona A ma własne wartości.
box-slot = Rubryka { $slot }
box-ai-known = Wprowadzone przez ciebie. W grze solo i we dwoje mogą być na ekranie.
box-ai-unknown = Niewprowadzone. Do tego czasu w grze solo i we dwoje SI prowadzi się na papierze.
box-ai-edit = Wpisz lub popraw tory
box-objectives = Zadania ({ $sheet }): wyższe, niższe PZ
box-relics = Relikty: PZ
box-spaces = Pola
box-population-help = PZ każdego pola, od dołu
box-chart-help = PZ tuż za każdym symbolem, od lewej; 0, jeśli ich nie ma
box-councilors-help = Bez pierwszego, darmowego „+1 głos”: PZ tuż za każdym kolejnym
box-goods-row = Symbole +1 pod kolumnami
box-war = Wojna { $war }
box-reward = Nagroda { $side }
box-penalty = Kara PZ { $side }
box-first-penalty = 1 (instrukcja)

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
box-no-colour = Według kształtu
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
