# Photos of the players' own sheets: taking them, playing on them and scoring from them.

photos = Photos
photos-reminder = Photograph the sheets now, while they are clean, to tap on them or to score from a photo later.
photos-take = Photograph { $sheet }
photos-traced = This sheet is traced on a photo. Change that one in My box.
photos-help = Photograph a clean sheet from above, with all four corners in view. The table keeps the photo for every game.
photos-untried = This has been tried on photos of other games, but not yet on a real sheet of this one. Check what it reads.
photos-grid = Grid
photos-show = Photo
photos-how = Tap what you circle. Tap a ring to spend its asset.
photos-waiting = The table has a photo of { $sheet } already. Whoever runs the table is asked whether yours replaces it. Closing this withdraws yours.
photos-which-edition = Pick the edition that is printed on the sheet.
photos-replace-title = Replace the photo of { $sheet }?
photos-sent-by = { $name } has sent this one.
photos-replace-help = All entries stay. My box keeps the old photo and its spots among the earlier versions.
photos-keep-old = Keep the old one
photos-replace = Replace it
import-photo = The photo and spots of { $sheet }
setting-icons = Asset icons
icons-drawn = The app's
icons-own = Cut from my photos
upload-sending = Sending the photo…
upload-failed = The photo did not reach the table. Check the Wi-Fi, and take it again.
upload-no-seat = Take a seat before you send a photo.
upload-too-large = A phone may send a photo of up to { $megabytes } MB and { $megapixels } megapixels.
upload-too-fast = A phone may send one photo at a time, and { $count } a minute. Wait a little.
refusal-ringed-already = That one is claimed already. If it was a slip, undo it or strike out its entry.
refusal-spent-already = That one is spent already.
spots-mend = Change spots
spots-mend-help = Tap a spot to name, move or remove it, or an outline to draw it again. Nothing is claimed.
spots-move-help = Tap where the spot belongs.
spots-name = It is: { $asset }
spots-what = What is printed here?
spots-move = Move
spots-remove = Remove
spots-likely = Likeliest: { $asset }
spots-alikes = These look alike. Those with a gold frame ({ $count }) will get the same name. A tap changes that.
spots-traced = That spot belongs to the traced sheet. Change it in the studio.
scan-compare = Compare with paper
scan-score = Score from a photo
scan-no-ring = No ring here
scan-no-blank = This matches no clean photo. If its sheet has one, check the edition and take it again. If not, straighten it and tap its marks yourself.
scan-unnamed-ring = A ring with no name
scan-found = Rings: { $rings }.
scan-help = A tap adds a ring, slashes it, or takes it away.
scan-name-rings = { $count ->
    [one] Name 1 ring
    *[other] Name { $count } rings
    }
scan-points = { $vp } VP: { $list }
scan-accept = Accept
scan-agrees = Paper and pad agree.
scan-other-sheet = This photo does not match the clean one. Check the sheet and its edition, and have most of it in view.
scan-too-small = The sheet is too small in this photo. Go closer, and take it again.
scan-too-blurred = This photo is too blurred to read. Hold the phone still in more light, and take it again.
cli-scan = Read the rings on a photo of a marked sheet
cli-scan-blank = A straightened picture of the clean sheet
cli-scan-marked = A photo of the same sheet with its marks
cli-scan-ring = { $slashed ->
    [1] slashed
    *[0] ringed
    }{ $sure ->
    [0] , doubtful
    *[1] {""}
    }
cli-scan-summary = Rings: { $rings }. Doubtful: { $doubtful }.
photos-first-tap = Your first ring makes its sheet active. With nothing to circle, tap the open tab again.
spots-unlike = No suggestion
scan-damaged-blank = The clean photo of { $sheet } is damaged or cut short: { $path }. If this is that sheet, straighten it and tap its marks yourself.
spots-rub-out = Rub out the ring
scan-mend-help = Tap a spot to give it another name, or an outline to draw it again.
scan-resume = Go on with the photo
scan-discard = Discard
scan-replaces = This replaces the list { $list }. Add any handwritten VP again afterwards.
scan-unspent = Unspent trade goods: { $goods }. Unspent votes: { $votes }.
scan-handwritten = Handwriting is not read. Relics and Mecatol Rex get lines of their own. Add any other written VP to the list.
scan-match = Make the pad match
scan-areas-differ = The track, the chart or the war boxes have { $paper } VP on paper, and { $pad } by the pad's count. Compare the other sheets, then check those circles.
change-claim = { $asset } is added.
change-unclaim = { $asset } is removed.
change-spend = { $asset } is spent.
change-unspend = { $asset } is given back.
change-row = { $part }: { $to }, not { $from }.
change-ringless = These entries have no ring on paper. Keep any that a card gave you.
change-stays = It stays. Tap to remove it.
change-goes = It is removed. Tap to keep it.
area-population = the population track
area-chart = the chart
area-goods = the circles for trade goods
area-votes = the circles for votes
area-left-wars = the war boxes on the left
area-right-wars = the war boxes on the right
area-kept-vp = The app keeps these circles itself, so nothing is added. It has { $vp } VP for them.
area-kept-row = The app keeps this row itself: { $ringed } circled, { $slashed } crossed out. Spend one with its button in the stock.
outline-title = Outline { $area }
outline-first = Tap the circle at one of its corners.
outline-second = Now tap the circle at the opposite corner.
outline-check = Check that all its circles are inside, and no others. A tap moves the nearer corner.
outline-help = The app keeps these circles itself, so that nothing counts twice. This is asked once for each photo.
outline-unfinished = Tap two opposite corners first.
outline-circle = A printed circle
photos-gallery = Gallery
import-spots = The spots of { $sheet }
spots-not-stored = Nothing was entered, since the spot could not be stored. Use Grid until this is mended. { $why }
scan-doubts = { $count ->
    [one] Check this ring
   *[other] Check these { $count } rings
  }
scan-ringed = Ringed
scan-not-ringed = No ring
scan-slashed = Spent
scan-blurred = This photo is blurred. Check each ring, or take it again.
scan-unread = { $count ->
    [one] The shaded part could not be read, and it has a spot that may count. Add a photo that shows it, or tap it if it is ringed.
   *[other] The shaded part could not be read, and it has { $count } spots that may count. Add a photo that shows them, or tap those that are ringed.
  }
scan-without-unread = { $count ->
    [one] 1 unread spot counts as not ringed
   *[other] { $count } unread spots count as not ringed
  }
scan-add-photo = Add a photo
photos-replaced = Your photo of { $sheet } has replaced the old one.
photos-not-replaced = The table keeps its old photo of { $sheet }. Yours was not used.
spots-alike = Look-alike { $number }
card-take = Photograph { $card }
card-enlarge = Enlarge { $card }
card-retake = Photograph it again
card-earlier = Earlier photo
card-frame-help = Check that each ring is on a corner of the card, and that the arrow points to its top. The photo is kept for every game.
cli-scan-unread = about { $percent }% of the sheet is out of the frame, in glare or covered, and was not read.
cli-straighten = Find a sheet or a card in a photo, and write it flat
cli-straighten-photo = A JPEG or PNG photo
cli-straighten-out = The picture to write, ending in .jpg or .png
cli-straighten-ending = { $path } has to end in .jpg or .png.
cli-straighten-nothing = no outline stands out in it, so the whole photo is taken.
photos-another-sheet = This photo shows the sheet that is kept as { $sheet }. Photograph the other sheet, or replace that photo first.
photos-replace-same = It shows the same sheet, and has been lined up with the old photo. The named spots stay.
photos-replace-marked = This sheet has rings drawn on it. The app would take them for print, and never read them.
photos-replace-different = It does not look like the old photo. If it replaces that, its spots have to be named again.
photos-replace-unknown = The old photo cannot be read. Its named spots stay.
scan-no-rings = No ring was read. If the sheet has some, its clean photo may have been taken with them on it. Wipe the sheet and photograph it again, or tap the rings here.
photos-replace-turned = It shows the same sheet, but another way up than the old photo. Replace that only if this one is the right way up. Its spots then have to be named again, and rings on a pad do not turn with it.
photos-replace-another = It shows the sheet that is kept as { $sheet }. Replace the old photo only if the two were mixed up. Its spots then have to be named again.
photos-must-be-clean = This sheet must have no marks. Any that it has are taken for print, and never score.
scan-blue = Blue corners mean that a ring has no name yet.
upload-unreadable = This phone cannot open that file as a picture. It may be damaged or cut short.
scan-with-typed = What you typed since the last photo is kept.
scan-unread-stays = Unread spots stay as the pad has them
spots-pick = Tap its name:
scan-alone = The photo alone has { $vp } VP
scan-typed-alike = You typed { $vp } VP since the last photo, and this one has as many in new rings. Choose below whether they are the same.
scan-same-mark = My typed { $vp } is ringed here
scan-other-mark = My typed { $vp } counts as well
scan-only-photo = Use only the photo: { $vp } VP
scan-carried-over = { $count ->
    [one] One spot stays as you corrected it on the last photo. Tap it to change that.
   *[other] { $count } spots stay as you corrected them on the last photo. Tap one to change it.
  }
scan-corrections-lost = The clean photo has changed, so the rings that you corrected last time are not kept. Check them again.
scan-unspent-typed = What you typed stays. Trade goods: { $goods }. Votes: { $votes }.
