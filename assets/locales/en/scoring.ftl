# Final scoring, and a game that is only scored.

date = Played on
date-title = Played on { $date }
date-bad = That is no date. Write one as year, month and day, such as 2026-02-28.

score-field = { $name }: { $field }
scoring-help = List the VP that are circled or written on each sheet. Its objective, and all else under its list, is added for you.
scoring-pad-help = The gold numbers are from the pad. Check them against the sheets. To change one, type that sheet's whole score, with its lost wars, relics and Mecatol Rex.
scoring-stale = This player went back to paper, so list all the VP on each sheet, the early ones too.
scoring-example = such as 3+2+5
scoring-key = add { $vp }
scoring-rub = remove the last number
scoring-keypad = { $sheet }: keypad
scoring-doubt = Did you count this in your { $sheet } list: { $parts }?
scoring-adds = No, add it
scoring-includes = Yes, I did
scoring-bare-total = Or only the total
scoring-tie = Unspent votes decide between equal totals.
scoring-complete = Complete the score
scoring-complete-with = Complete: { $vp } VP
scoring-reopen = Open the score again
scoring-open = Still counting
scoring-unconfirmed = { $vp } VP so far
scoring-of = { $name }'s score
part-relic = Relic { $number }
gap-blank = { $part }: enter a number, or 0.
gap-votes = Another player has the same total. Enter the unspent votes.
gap-unclear = Answer the question about the { $sheet } list.
gap-other-total = The sheets add up to { $sum }. Mend them, or clear the total.
scoring-keys = Keypad
scoring-goods = Unspent goods: +{ $vp } VP
part-lost-wars = { $count } lost wars
gap-some-sheets = Fill in all the sheets and the trade goods, or clear the sheets to keep only the total.
scoring-partly = Only some
scoring-included = In the list already: { $parts }
scoring-added = Counted as well: { $parts }
scoring-ask-again = Ask again
