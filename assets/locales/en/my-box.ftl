# The My box page.

back = Back
box-unknown = { $count ->
    [0] Every value is known, with the { $edition } sheets.
    [one] 1 value is still unknown, with the { $edition } sheets. A game asks when it needs it.
   *[other] { $count } values are still unknown, with the { $edition } sheets, as each tab counts. A game asks when it needs one.
}
box-tab = { $name }{ $unknown ->
    [0] {""}
   *[other] {" "}({ $unknown })
}
box-cards = Card VP
box-edition = Sheet
box-edition-help = Side B is the same for everyone. Each side A sheet keeps its own values.
box-slot = Slot { $slot }
box-ai-known = Entered by you. Solo and two-player games can draw them on screen.
box-ai-unknown = Not entered. Solo and two-player games keep the AI on paper until they are.
box-ai-edit = Enter or mend the tracks
box-objectives = { $sheet } objectives: greater, lesser VP
box-relics = Relics: VP
box-spaces = Spaces
box-population-help = The VP of each space, from the bottom
box-chart-help = The VP right after each icon, from the left; 0 where there are none
box-councilors-help = Not counting the first "+1 vote", which is free: the VP right after each later one
box-goods-row = +1 icons under each column
box-war = War { $war }
box-reward = Reward, { $side }
box-penalty = VP lost, { $side }
box-first-penalty = 1 (rulebook)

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
box-no-colour = By its shape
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
