# The My box page.

back = Back
box-tab = { $name }: { $copied } of { $all }
box-cards = Card VP
box-edition = Sheet

box-import = Import
box-export = Export
box-export-photos = Export with photos
box-import-title = Import a box
box-export-title = Export My box
file-written = Written to { $path }.
import-house = This belongs to the house box. It is not the printed game, so it cannot go into My box.
import-summary = { $new ->
    [one] 1 value, card or sheet is
   *[other] { $new } values, cards and sheets are
} new to My box.{ $conflicts ->
    [0] {""}
    [one] {" "}1 differs from yours:
   *[other] {" "}{ $conflicts } differ from yours:
}
import-keep = Keep { $value }
import-take = Take { $value }
import-keep-mine = Keep mine
import-take-theirs = Take theirs
import-card = { $name }: { $text }
import-apply = Import them
export-left-out =
    The box was exported without this file, which cannot be read:
    { $error }
import-nothing-new = My box has everything in this file already.
import-done = Values, cards and sheets imported: { $count }.
clash-title = My box was changed elsewhere
clash-summary = The file has something that this window did not show. Keep that, or take what you entered here.
clash-keep-theirs = Keep theirs
clash-take-mine = Take mine
clash-forget = Clear it
clash-apply = Confirm
values-changed = This game follows My box, so its scores may have changed. Values that were replaced: { $count }.
value-changed = { $what }: was { $old }, is now { $new }.
values-changed-help = Undo does not take that back: enter the old value in My box.
box-sheets = Sheets
box-help = Copy what you like. A game asks for anything else when it needs it.
box-clear = Clear
box-clear-help = A game will ask for it again.
box-unkept = Not kept yet.
box-sources = Source: { $sources }
box-relics-hidden = The relics are left out here while a player holds one in secret.
