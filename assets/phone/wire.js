// The types of the host's messages, for the type checker. `src/phones/wire.rs` and `page.rs` define them.

/**
 * @typedef {{size: [number, number], svg: string}} Picture
 * @typedef {{tap: unknown} | {look: unknown} | {sit: number} | {speak: string} | {read: string | null}
 *   | {grant: [number, boolean]} | {say: string}} Does
 * @typedef {{is: "text", text: string, style: string, ink: string | null}} TextNode
 * @typedef {{is: "picture", name: string, picture: Picture}} PictureNode
 * @typedef {{is: "group", shape: string, name: string | null, ink: string | null, children: PageNode[]}} GroupNode
 * @typedef {{is: "button", name: string, label: string, does: Does, primary: boolean, detail?: string,
 *   picture?: Picture, selected?: boolean, ink?: string}} ButtonNode
 * @typedef {{min: number, max: number, less: string, more: string}} Stepper
 * @typedef {{is: "field", field: string, name: string, value: string, placeholder: string, limit: number,
 *   stepper: Stepper | null}} FieldNode
 * @typedef {{is: "choice", field: string, name: string, options: string[], chosen: number | null,
 *   by_words: boolean}} ChoiceNode
 * @typedef {{is: "check", field: string, name: string}} CheckNode
 * @typedef {{name: string, at: [number, number], radius: number, glow?: string}} Target
 * @typedef {{is: "sheet", name: string, print: string, photo: string | null, marks: Picture, targets: Target[],
 *   does: Does}} SheetNode
 * @typedef {TextNode | PictureNode | GroupNode | ButtonNode | FieldNode | ChoiceNode | CheckNode | SheetNode} PageNode
 *
 * @typedef {{table: string, seat: number, step: number}} Stamp
 * @typedef {Record<string, string>} Fields
 * @typedef {{is: "tap", id: number, stamp: Stamp, tap: unknown, fields: Fields}} Tap
 * @typedef {{language: string, offline: string, pending: string, backlog: string, zoom_in: string,
 *   zoom_out: string}} Words
 * @typedef {{is: "page", root: PageNode, look: unknown, stamp: Stamp | null, words: Words}} Page
 * @typedef {Page | {is: "print", key: string, svg: string} | {is: "saved", id: number} | {is: "pong"}
 *   | {is: "refused", id: number | null, why: string, link: ButtonNode | null}} FromHost
 *
 * What the drawn nodes need of the page around them.
 * @typedef {{act: (does: Does, fields: Fields, primary: boolean) => void, prints: Map<string, string>,
 *   words: Words}} Surroundings
 */

export {};
