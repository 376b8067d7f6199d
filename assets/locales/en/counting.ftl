
# The final calculator.

count-open = Count { $sheet }
count-open-for = { $name }: count { $sheet }
count-help = Tap a sheet to count it, or type its VP below.
count-circled = Tap each circled VP
count-circled-other = Tap each circled VP, apart from those below
count-relics = Tap each relic's VP
count-slot = Your Mecatol Rex slot, if any
count-track = { $track }: tap the last marked space
count-councilors = Councilors: tap how many you claimed
count-wars = Tap each war that was lost
count-add = Add { $vp }
count-relic = Add a relic worth { $vp }
count-parts = Counted so far. Tap a part to remove it.
count-nothing = Nothing is counted yet.
count-remove = Remove { $part }
date = Played on
date-title = Played on { $date }
date-bad = Write the year, month and day, such as 2026-03-14.
count-question = A question waits at the end of this page.
count-total = { $total } VP in all
