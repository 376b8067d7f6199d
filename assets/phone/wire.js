// The types of the host's messages, for the type checker. `src/phones/wire.rs` and `page/` define them.

/**
 * @typedef {{size: [number, number], svg: string}} Picture
 * @typedef {{tap: unknown} | {look: unknown} | {open: string | null} | {sit: number} | {leave: null}
 *   | {grant: [number, boolean]} | {seen: number} | {speak: string} | {read: string | null}
 *   | {search: string} | {shoot: string}} Does
 * @typedef {{does: Does, blocked?: string, sends?: string, sets?: [string, string], follows_on?: boolean,
 *   undoes?: boolean, repeats?: boolean}} Control
 *
 * @typedef {{is: "text", text: string, style: string, ink: string | null}} TextNode
 * @typedef {{is: "picture", name: string, picture: Picture}} PictureNode
 * @typedef {{is: "group", shape: string, name: string | null, ink: string | null, children: PageNode[]}} GroupNode
 * @typedef {Control & {is: "button", name: string, label: string, primary?: boolean, detail?: string,
 *   picture?: Picture, selected?: boolean, ink?: string}} ButtonNode
 * @typedef {{is: "form", key: string, name: string, awaited: boolean, children: PageNode[]}} FormNode
 * @typedef {{min: number, max: number, less: string, more: string, sign: ?string}} Stepper
 * @typedef {{is: "field", field: string, name: string, value: string, placeholder: string, limit: number,
 *   stepper: Stepper | null}} FieldNode
 * @typedef {{is: "choice", field: string, name: string, options: [string, string][], chosen: string}} ChoiceNode
 * @typedef {{is: "check", field: string, name: string, ticked: boolean}} CheckNode
 * @typedef {{is: "filter", name: string}} FilterNode
 * @typedef {{is: "row", field: string, name: string, value: string, places: [string, string][],
 *   pictures: [string, Picture][], buttons: [string, string][], rub: [string, Picture], open_ended: boolean,
 *   typed: string | null}} RowNode
 * @typedef {{is: "search", name: string, value: string}} SearchNode
 * @typedef {{is: "marked", runs: [string, boolean][]}} MarkedNode
 * @typedef {{name: string, at: [number, number], radius: number, glow?: string}} Target
 * @typedef {{is: "sheet", name: string, print: string, photo: string | null, marks: Picture, targets: Target[],
 *   focus: [number, number][] | null, does: Does, anywhere: boolean}} SheetNode
 * @typedef {{is: "framing", photo: string, size: [number, number], corners: number[][], names: string[],
 *   does: Does}} FramingNode
 * @typedef {{is: "progress", share: number}} ProgressNode
 * @typedef {TextNode | PictureNode | GroupNode | ButtonNode | FormNode | FieldNode | ChoiceNode | CheckNode
 *   | FilterNode | RowNode | SearchNode | MarkedNode | SheetNode | FramingNode | ProgressNode} PageNode
 *
 * @typedef {{table: string, seat: number, step: number}} Stamp
 * @typedef {Record<string, string>} Fields
 * @typedef {{is: "tap", id: number, stamp: Stamp, tap: unknown, fields: Fields}} Tap
 * @typedef {{language: string, offline: string, pending: string, backlog: string, taken_back: string,
 *   zoom_in: string, zoom_out: string, sending: string, not_sent: string, not_a_photo: string}} Words
 * @typedef {{is: "page", root: PageNode, look: unknown, stamp: Stamp | null, words: Words, back: Does[],
 *   fields: Fields}} Page
 * @typedef {Page | {is: "print", key: string, svg: string} | {is: "saved", id: number, news: string | null}
 *   | {is: "refused", id: number | null, why: string, link: ButtonNode | null} | {is: "closed", why: string}
 *   | {is: "pong"}} FromHost
 *
 * A tap without an answer: whether it has `left` the phone, the field that it sets and the form that it sends.
 * @typedef {{tap: Tap, left: boolean, sets?: [string, string], form?: string}} WaitingTap
 *
 * What the drawn nodes need of the page around them.
 * @typedef {{act: (control: Control, fields: Fields) => void, prints: Map<string, string>, words: Words}} Surroundings
 */

export {};
