// The types of the host's messages, for the type checker. `src/screens/tree` and `src/screens/viewer` define them.

/**
 * @typedef {{size: [number, number], svg: string}} Picture
 * @typedef {{is: string, language?: string}} PhonePress
 * @typedef {{tap: {Form?: {key: string}}} | {change: unknown} | {drawer: string | null} | {rules: string | null}
 *   | {search: string} | {shoot: string} | {pick: string} | {phone: PhonePress} | {dismiss: true}} Press
 * @typedef {{press: Press, name?: string, blocked?: string, sets?: [string, string], follows_on?: boolean, undoes?: boolean,
 *   repeats?: boolean, typed?: boolean, primary?: boolean}} Control
 * @typedef {Control & {name: string, label: string, primary?: boolean, detail?: string, picture?: Picture,
 *   chosen?: boolean, ink?: string, is_tab?: boolean}} Offer
 *
 * @typedef {{is: "text", text: string, style: string, ink: string | null}} TextNode
 * @typedef {{is: "picture", name: string, picture: Picture}} PictureNode
 * @typedef {{is: "group", shape: string, name: string | null, ink: string | null, beat?: number, children: PageNode[]}} GroupNode
 * @typedef {Offer & {is: "button"}} ButtonNode
 * @typedef {{is: "form", key: string, name: string, awaited: boolean, children: PageNode[]}} FormNode
 * @typedef {{min: number, max: number, less: string, more: string, sign: ?string}} Stepper
 * @typedef {{is: "field", input: "typed", field: string, name: string, value: string, placeholder: string, limit: number,
 *   stepper: Stepper | null}} FieldNode
 * @typedef {{is: "field", input: "choice", field: string, name: string, options: [string, string][], chosen: string}} ChoiceNode
 * @typedef {{is: "field", input: "check", field: string, name: string, ticked: boolean}} CheckNode
 * @typedef {{is: "filter", name: string}} FilterNode
 * @typedef {{is: "live_field", key: string, name: string, label: string, value: string, known: ?string, example: string,
 *   limit: number, error: ?string, is_optional: boolean, press: Press}} LiveFieldNode
 * @typedef {{is: "field", input: "row", field: string, name: string, value: string, places: [string, string][],
 *   pictures: [string, Picture][], buttons: [string, string][], rub: [string, Picture], open_ended: boolean,
 *   typed: string | null}} RowNode
 * @typedef {{is: "question", name: string, value: string}} QuestionNode
 * @typedef {{is: "marked", runs: [string, boolean][]}} MarkedNode
 * @typedef {{name: string, at: [number, number], radius: number, glow?: string, press?: Press}} Target
 * @typedef {{is: "sheet", name: string, print: string, photo: string | null, marks: Picture, targets: Target[],
 *   focus: [number, number][] | null, press: Press, anywhere: boolean}} SheetNode
 * @typedef {{is: "framing", photo: string, size: [number, number], corners: number[][], names: string[],
 *   press: Press}} FramingNode
 * @typedef {{is: "photo", name: string, photo: string, subject: string, offer: Offer | null}} PhotoNode
 * @typedef {{is: "progress", share: number}} ProgressNode
 * @typedef {TextNode | PictureNode | GroupNode | ButtonNode | FormNode | FieldNode | ChoiceNode | CheckNode
 *   | FilterNode | LiveFieldNode | RowNode | QuestionNode | MarkedNode | SheetNode | FramingNode | PhotoNode
 *   | ProgressNode} PlainNode
 *
 * `parts.js` makes plain nodes of these.
 * @typedef {{is: "seat_row", badge: Picture, name: string, note: string, speaker: ?string, chips: {name: string}[],
 *   stock: string, score: ?string, offer: ?Offer}} SeatRowNode
 * @typedef {{is: "card", number: ?number, title: string, worth: ?string, text: string, ink: string, note: string,
 *   offer: ?Offer}} CardNode
 * @typedef {{is: "small_card", symbols: Picture[], title: string, text: string, ink: string, is_spent: boolean,
 *   offer: ?Offer}} SmallCardNode
 * @typedef {{is: "map", name: string, picture: Picture, radius: number, places: [[number, number], Offer][]}} MapNode
 * @typedef {PlainNode | SeatRowNode | CardNode | SmallCardNode | MapNode
 *   | {is: "options", words: string, offers: Offer[]}
 *   | {is: "search", prompt: string, shape: string, offers: Offer[]}
 *   | {is: "field_table", children: PageNode[]}
 *   | {is: "asked", words: string, answers: Offer[], shape: string, form: ?FormNode, others: Offer[], is_alone: boolean}
 *   | {is: "contest", sides: {label: string, figure: string}[]}
 *   | {is: "stepper", label: string, value: ?number, less: Offer, more: Offer}
 *   | {is: "banner", words: string, aside: ?string, ink: string}
 *   | {is: "grid", headings: PageNode[], rows: PageNode[][]}
 *   | {is: "dice", label: string, dice: [string, Picture][]}
 *   | {is: "tally", counts: {label: string, count: number, leads: boolean}[]}
 *   | {is: "shares", shares: {label: string, figure: string, ink: ?string}[]}} PageNode
 * @typedef {{title: string, close: Offer, children: PageNode[]}} Dialog
 *
 * @typedef {{table: string, seat: number, step: number}} Stamp
 * @typedef {Record<string, string>} Fields
 * @typedef {{is: "tap", id: number, stamp: Stamp, name: string, tap: object, fields: Fields, after?: number}} Tap
 * @typedef {{language: string, offline: string, needs_table: string, dismiss: string, pending: string, backlog: string, taken_back: string,
 *   zoom_in: string, zoom_out: string, sending: string, not_sent: string, not_a_photo: string}} Words
 * @typedef {{header: PageNode[], tab: ?string, main: PageNode[], footer: PageNode[], dialog: ?Dialog,
 *   drawers: Dialog[], notices: PageNode[], state: unknown, stamp: Stamp | null, words: Words, back: Press[],
 *   fields: Fields, assets: Record<string, string>, feats: {key: string, words: string}[], presses_heard: number}} Page
 * @typedef {Page & {is: "page" | "other_tab"} | {is: "print", key: string, svg: string}
 *   | {is: "saved", id: number, news: string | null, keep: boolean, asks: boolean} | {is: "held", id: number}
 *   | {is: "refused", id: number | null, why: string, keep: boolean, link: ButtonNode | null}
 *   | {is: "closed", why: string}} FromHost
 *
 * A tap without an answer: when it was made, whether it has `left` the phone, the field that it sets and the form
 * that it sends. One that is `typed` has the whole text of its field. One that is `held` came after the game's end.
 * @typedef {{tap: Tap, at: number, left: boolean, sets?: [string, string], form?: string, typed?: boolean,
 *   held?: boolean}} WaitingTap
 *
 * Any other press: when it was made, the tab that it turns to, and whether it closes what lies on top.
 * @typedef {{message: {is: string} & Record<string, unknown>, at: number, tab?: string, closes?: boolean}} Turn
 *
 * What the drawn nodes need of the page around them.
 * @typedef {{act: (control: Control, fields: Fields) => void, prints: Map<string, string>, words: Words}} Surroundings
 */

export {};
