
# Setting the box up, and the questions that ask for a component.

set-up-title = Skonfiguruj pudełko
set-up-offer = Przepisz raz wydrukowane tory, w jakieś trzy minuty. Potem notes pyta już tylko o PZ kart.
set-up-start = Skonfiguruj
set-up-step = { $nth } z { $count }
set-up-skip = Pomiń
question-later = Później
ask-component = { $what }: co tam wydrukowano?
component-colours = kolory towarów
component-goods = symbole dóbr handlowych
component-wars = okienka wojen
component-mecatol = rubryki Mecatol Rex
copy-colours = Kliknij kolor każdego towaru z tablicy przemysłu. Aplikacja będzie go tak rysować i nazywać.
copy-population = PZ każdego pola, od dołu do góry.
copy-councilors = PZ tuż za każdym „+1 głos” oprócz pierwszego, albo 0. Potem policz wszystkie kółka głosów.
copy-commodity = Dla każdej ikony od lewej PZ tuż za nią albo 0.
copy-goods = Ile symboli „+1 dobro handlowe” jest pod każdą kolumną, albo 0. Potem policz wszystkie kółka dóbr.
copy-wars = Od pierwszej wojny, z lewej, potem z prawej: kapitał nad każdym okienkiem siły i PZ kary pod nim.
copy-mecatol = PZ i głosy każdej rubryki, od góry. Rubryki, do których wasz stół nie dojdzie, można pominąć.
copy-objective = Wyższa wartość karty, dla pierwszego gracza, a potem niższa.
copy-suggested = Wpisane wartości są tylko prawdopodobne: sprawdź je.
copy-side-b = { $sheet }: całość jak na stronie B
row-colours = Kolory
row-icons = Symbole
row-rewards = Nagrody
row-penalties = PZ kary
row-first = pierwszy
row-later = później
row-war = { $war } { $side ->
   *[0] lewa
    [1] prawa
}
row-space = { $row }, pole { $place }
row-put = { $row }: wstaw { $value }
row-rub = { $row }: usuń ostatnie
row-empty = Wpisz lub wyklikaj cały rząd.
row-unfinished = Uzupełnij każdy „?” albo usuń go, jeśli rząd tam się kończy.
row-too-long = Mieści się najwyżej { $count }.
row-impossible = „{ $word }” nie może tam być wydrukowane.
row-circles-missing = { $what }: ile ich jest?
row-same-colour = Każdy towar musi mieć inny kolor.
ai-form-printed-cross = każdy etap zaczyna się od wydrukowanego krzyżyka
ai-form-printed-cross-short = Pierwsza ikona każdego etapu jest wydrukowana jako skreślona

# The owner's words on a card.

note-add = Dodaj opis: { $card }
note-change = Zmień opis: { $card }
note-text = Co robi
note-help = Własnymi słowami. Opis pojawi się wszędzie przy tej karcie, w tej grze i w każdej następnej.
note-at-once = Zagraj od razu
relic-name = Wskaż relikt: { $card }
relic-name-one = Wskaż dobrany relikt
row-type = Wpisz lub klikaj
ai-form-printed-cross-help = Pierwszy symbol każdego etapu jest prawdopodobnie skreślony już w druku. Włącz, jeśli tak jest.
relic-reminder = Nie zapomnij zagrać reliktu.
question-answer = Odpowiedz
relic-name-short = Nazwij relikt
copy-relic = PZ wydrukowane na karcie albo 0.
copy-example = Znajdź podświetloną część. Dla tego wymyślonego przykładu wpisuje się { $row }.
copy-example-colours = Spójrz na podświetlone rzędy. Jeśli trójkąty na twoim arkuszu są żółte, dotknij najpierw żółtego.
copy-example-wars = Spójrz nad i pod każde pole siły. W tej wymyślonej wojnie nagrodami są planeta i dobro handlowe, a porażka kosztuje 1 PZ z każdej strony.
copy-example-ai = Spójrz na stronę SI arkusza Mecatol Rex. Na tych wymyślonych torach pierwszy etap to 1 2 4, a Mecatol Rex leży za 3 z 5 ikon.
