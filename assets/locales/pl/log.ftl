# Model-written translation of ../en/log.ftl.

log-stocked = Otwarto pudełko.
log-learned = { $what }: { $value }.
log-seated = Dołącza gracz.
log-unseated = Odchodzi ostatni gracz.
log-renamed = Miejsce { $number } to teraz { $name }.
log-difficulty = Poziom trudności: { $difficulty }.
log-faction = { $name } wybiera rasę: { $faction }.
log-objective = Zadanie arkusza { $sheet }: { $card }.
log-neighbor-die = Rzut o sąsiedztwo: { $face }.
log-ai-on-screen = Tory SI prowadzi aplikacja.
log-ai-on-paper = Tory SI są prowadzone na papierze.
log-flipped = Odkryto: { $event }.
log-rolled = Rzucono kośćmi.
log-black-dice = Czarne kości: { $faces }.
log-focus-dice = Kości intensyfikacji: { $faces }.
log-marker-down = { $name } odkłada marker.
log-marker-up = { $name } znów zaznacza.
log-declared = { $name }: { $goal } ({ $moment }).
log-withdrawn = { $name } wycofuje zgłoszenie: { $goal }.
log-relic-secret = { $name } dobiera relikt.
log-relic-played = { $name } zagrywa kartę { $card }.
log-ai-number = Tor SI wskazuje { $value }.
log-strength = { $name }: siła { $side } wynosi { $value }.
log-war-win = { $name } ({ $side })
log-fought = { $count ->
    [0] Stoczono wojny. Żaden gracz nie wygrywa.
   *[other] Stoczono wojny. Wygrane: { $wins }.
}
log-docket = Pod obradami: { $cards }.
log-ballot = { $name } { $votes ->
    [0] nie oddaje głosów.
    [one] oddaje 1 głos.
    [few] oddaje { $votes } głosy.
   *[many] oddaje { $votes } głosów.
}
log-ballot-for = { $name } oddaje { $votes ->
    [one] 1 głos
    [few] { $votes } głosy
   *[many] { $votes } głosów
} na „{ $side }”.
log-counted = Policzono głosy.
log-outcome = Rozwiązanie: { $outcome }.
log-outcome-by-die = Remis w głosowaniu, na kości { $face }: { $outcome }.
log-roll-off = { $name } wygrywa dogrywkę.
log-last-call = Ostatnia szansa na zgłoszenie celów.
log-scoring = Zaczyna się punktacja.
log-score = { $name }, { $field }: { $value }.
log-finished = Koniec gry.
log-private = Wpis prywatny.

reach-entries = { $count ->
    [one] 1 wpis
    [few] { $count } wpisy
   *[many] { $count } wpisów
} ({ $name })
reach-with = { $action } A także: { $entries }.

## Pads

log-forgotten = { $what }: znów brak wartości.
log-depth = { $name } gra teraz w trybie { $depth }.
log-edition = { $name } ma arkusz { $sheet } { $edition }.
log-activated = { $name } aktywuje arkusz { $sheet }.
log-booked = { $name }: { $entry }.
log-corrected = { $name } poprawia rundę { $round }: { $entry }.
log-struck = { $name } wykreśla wpis.
log-ticked = { $name } zmienia licznik zasobów.
log-mustered = { $name } liczy sekcję { $side }.
log-marked = { $name } zaznacza na arkuszu { $sheet }.
log-by-hand = { $name } zaznacza ręcznie na arkuszu { $sheet }.
log-used = { $name } używa: { $card }.
log-copied = Przepisano z pudełka: { $what }.
log-noted = Opis karty: { $card }.
log-dated = Data gry: { $date }.
log-ringed = { $name } zakreśla: { $asset }.
log-scanned = { $name } liczy ze zdjęcia: { $sheet }.
log-included = { $answer ->
    [0] { $name }: lista pomija pozycję { $part }.
    [1] { $name }: lista zawiera pozycję { $part }.
   *[2] { $name }: ponowne pytanie o pozycję { $part }.
}
log-completed = { $name }: wynik jest kompletny.
log-reopened = { $name }: wynik jest znów otwarty.
log-compared = { $name } uzgadnia notes z arkuszem { $sheet }.
log-absent = { $name } opuszcza stół.
log-present = { $name } wraca do stołu.
log-taken-over = Liczby gracza { $name } wpisuje stół, a nie jego telefon.
log-shown = Sekrety gracza { $name } pokazano na komputerze.
log-handed-over = Miejsce gracza { $name } przekazano wraz z sekretami.
log-marked-cell = { $name } zaznacza na arkuszu { $sheet } ({ $what }).
log-spot-renamed = Pole zakreślone przez: { $name } ma nową nazwę: { $asset }.
