# Model-written translation of ../en/refusals.ftl.

out-of-range = Wpisz liczbę od { $min } do { $max }.
refusal-not-now = W tym kroku nie można tego zrobić.
refusal-game-over = Gra się skończyła. Wznowi ją Cofnij.
refusal-speaker-only = Może to zrobić tylko komputer lub telefon, który prowadzi stół.
refusal-not-your-seat = Gracz może działać tylko na swoim miejscu.
refusal-no-such-seat = Nikt tam nie siedzi.
refusal-seat-count = W grze bierze udział od 1 do { $max } graczy.
refusal-name-too-long = Limit znaków w imieniu: { $max }.
refusal-no-such-card = Karty { $card } nie ma wśród kart do wyboru.
refusal-faction-taken = Inny gracz ma już kartę { $card }.
refusal-tap-the-card = Odkryj wierzchnią kartę wydarzenia i kliknij jej nazwę.
refusal-the-app-deals = W tej grze losuje to aplikacja.
refusal-the-table-deals = W tej grze te karty leżą na stole. Dobierz z prawdziwej talii.
refusal-die-missing = Rzuć jedną czarną kością i kliknij wynik.
refusal-focus-dice-missing = Najpierw kliknij trzy kości intensyfikacji: wymaga ich SI lub arkusz gracza.
refusal-strength-missing = { $name }: brakuje siły { $side }.
refusal-ai-number-missing = Brakuje liczby z toru SI.
refusal-ai-sheet-unknown = Nie wprowadzono jeszcze torów SI.
refusal-ballot-without-side = Czy { $name } głosuje na „Przyjęty”, czy na „Odrzucony”?
refusal-no-tie = Ci gracze nie remisują o największą liczbę głosów.
refusal-already-claimed = Ten gracz ma już ten cel.
refusal-no-such-step = Tego kroku nie rozegrano.
refusal-relic-deck-empty = Talia reliktów jest pusta. Układ i tak jest zdobyty, bez karty i bez PZ. Graj dalej.
refusal-relic-not-in-hand = Ten gracz nie ma tego reliktu na ręce.

flaw-repeated = Występuje dwa razy.
flaw-no-such-card = W pudełku nie ma karty o tej nazwie.
flaw-no-such-place = Ten element nie ma takiego miejsca.
flaw-wrong-kind = W tym miejscu nie może być wartości tego rodzaju.
flaw-ai-faces = Każdy z sześciu wyników kości intensyfikacji musi mieć dokładnie jeden tor.
flaw-ai-sections = Tor siły wymaga wartości dla etapów od II do V, a tor głosów od II do IV; najwyżej { $max } na każdym.
flaw-ai-track-length = Tor celów ma od 1 do { $max } symboli.
flaw-ai-goal-place = Każdy cel leży na jednym torze, za jednym z jego symboli.
flaw-ai-overflow = Pełny tor musi przechodzić w wynik innego toru.
flaw-misspelt = W pudełku nie ma karty o tej nazwie. Czy chodzi o „{ $card }”?
flaw-long-chain = Jej zdobycze, wraz ze wszystkim, co wywołują, mogą dać naraz ponad { $max } wpisów.
flaw-deep-condition = Warunek ma najwyżej { $max } poziomów All i Any.

## Pads

refusal-no-pad = Ten gracz gra na papierze. Może przejść na notes z menu.
refusal-not-held = Brakuje niewydanego kapitału: { $asset }.
refusal-already-unlocked = Na tym arkuszu jest to już odblokowane.
refusal-technology-locked = Ta technologia nie jest odblokowana.
refusal-relic-needs-vp = Dobierz z prawdziwej talii reliktów i wpisz PZ karty.
refusal-no-such-entry = Tego wpisu już nie ma.
refusal-too-few-votes = Liczba głosów z zapasu nie może przekraczać { $held }.
refusal-nothing-to-adjust = Wpisz, o ile zmienić, w górę lub w dół.
refusal-ballot-missing = { $name } jeszcze głosuje.
refusal-locked = Inni już ogłosili swoje, więc nie można tego zmienić. Odblokuje się, gdy stół cofnie ich ogłoszenia.
refusal-save-full = Zapis przekroczyłby limit { $megabytes } MiB, więc tę czynność pominięto.
shortage-factions = Talia frakcji liczy tylko { $count }, a pełny stół potrzebuje { $seats }.
shortage-relics = Talia reliktów liczy tylko { $count }, więc przy { $seats } graczach może się wyczerpać.
shortage-objectives = Brak celu dla arkusza { $sheet }.
shortage-technologies = Arkusz { $sheet } ma mniej niż dwie technologie.
shortage-agendas = Etap { $stage } wymaga dwóch kart polityki z różnych grup.
refusal-answered = Właśnie podano inną odpowiedź. Popraw ją, jeśli jest błędna.
refusal-text-too-long = To za długie: najwyżej { $max } znaków.
refusal-scores-open = { $count ->
    [one] Czekamy na wynik: { $names }.
    *[other] Czekamy na wyniki: { $names }.
    }
refusal-score-tied = { $name } ma remis, a niewydane głosy nie są wpisane.
refusal-began-with-totals = Ten notes zaczęto w trakcie gry, więc nie da się go porównać kółko po kółku. Popraw go ręcznie.
refusal-absent = Ten gracz opuścił stół.
refusal-nobody-left = Jeden gracz musi zostać.
refusal-sent-already = Telefon właśnie to wysłał i pozostaje to ukryte.
