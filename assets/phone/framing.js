// A photo with four corners, which are dragged onto the sheet's.

import { set, svg } from "./dom.js";

/** @import {FramingNode, Surroundings} from "./wire.js" */

/** As fractions of the photo's width: the room round it, a corner's ring, and one press of an arrow key. */
const MARGIN = 0.05;
const RING = 0.035;
const NUDGE = 0.003;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class FramingView {
  #outline = svg("polygon", {});
  /** It shows which edge is the sheet's top. */
  #top = svg("polygon", { class: "top" });
  #rings;
  #node;

  /**
   * @param {Element} element
   * @param {FramingNode} node
   * @param {Surroundings} around
   */
  constructor(element, node, around) {
    const [width, height] = node.size;
    const margin = MARGIN * width;
    const picture = svg("svg", { viewBox: `${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}` });
    const send = () => around.act(this.#node, { corners: JSON.stringify(this.#node.corners) });
    this.#node = node;
    this.#rings = node.names.map((name) => svg("circle", { r: RING * width, role: "button", tabindex: 0, "aria-label": name }));
    picture.append(svg("image", { href: node.photo, width, height }), this.#outline, this.#top, ...this.#rings);
    element.append(picture);

    /** @param {PointerEvent} event */
    const onPhoto = (event) => {
      const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM()?.inverse());
      return [x / width, y / height];
    };
    /** @type {{corner: number, at: number[]} | null} A drag anywhere moves the nearest corner, so the finger need not hide it. */
    let drag = null;
    picture.addEventListener("pointerdown", (event) => {
      const at = onPhoto(event);
      const distances = this.#node.corners.map(([x, y]) => Math.hypot(x - at[0], y - at[1]));
      drag = { corner: distances.indexOf(Math.min(...distances)), at };
      picture.setPointerCapture(event.pointerId);
    });
    picture.addEventListener("pointermove", (event) => {
      if (!drag) return;
      const at = onPhoto(event);
      this.#move(drag.corner, [at[0] - drag.at[0], at[1] - drag.at[1]]);
      drag.at = at;
    });
    picture.addEventListener("lostpointercapture", () => {
      drag = null;
      send();
    });
    this.#rings.forEach((ring, corner) =>
      ring.addEventListener("keydown", (event) => {
        const arrow = ARROWS[event.key];
        if (!arrow) return;
        event.preventDefault();
        this.#move(corner, [arrow[0] * NUDGE, arrow[1] * NUDGE]);
        send();
      }),
    );
  }

  /**
   * @param {number} corner
   * @param {number[]} by
   */
  #move(corner, by) {
    const corners = [...this.#node.corners];
    corners[corner] = corners[corner].map((from, axis) => Math.min(1, Math.max(0, from + by[axis])));
    this.update({ ...this.#node, corners });
  }

  /** @param {FramingNode} node */
  update(node) {
    this.#node = node;
    const points = node.corners.map(([x, y]) => [x * node.size[0], y * node.size[1]]);
    points.forEach(([cx, cy], corner) => set(this.#rings[corner], { cx, cy }));
    /** @type {(across: number, down: number) => number[]} */
    const within = (across, down) =>
      [0, 1].map((axis) => {
        const [first, second, third, fourth] = points.map((point) => point[axis]);
        return (first + (second - first) * across) * (1 - down) + (fourth + (third - fourth) * across) * down;
      });
    set(this.#outline, { points: points.join(" ") });
    set(this.#top, { points: [within(0.5, 0.02), within(0.56, 0.14), within(0.44, 0.14)].join(" ") });
  }
}
