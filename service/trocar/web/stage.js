// A picture with its boxes. Both change in one step, so a box is never seen on another frame.

import { element, fill, setText, styled } from "./dom.js";
import { instrumentColour } from "./palette.js";
import { action, percent, title } from "./words.js";

const LABEL_ROOM = 0.14; // of the picture's height

function drawBox({ instrument, score, box, track_id, triplet }, { width, height }) {
  const [left, top, right, bottom] = box.map((edge, axis) => Math.min(Math.max(edge / (axis % 2 ? height : width), 0), 1));
  const track = track_id === null ? "" : ` #${track_id}`;
  const label = element(
    "div.label",
    element("div", element("b", title(instrument)), ` ${percent(score)}${track}`),
    triplet && element("div", element("b", action(triplet.verb, triplet.target)), ` ${percent(triplet.score)}`),
  );
  label.classList.toggle("inside", top < LABEL_ROOM);
  label.classList.toggle("leftwards", left + right > 1);
  return styled(element("li.box", label), {
    left: `${100 * left}%`,
    top: `${100 * top}%`,
    width: `${100 * (right - left)}%`,
    height: `${100 * (bottom - top)}%`,
    "--colour": instrumentColour(instrument),
  });
}

export class Stage {
  #canvas = element("canvas", { role: "img", ariaLabel: "The analysed picture" });
  #boxes = element("ul.boxes", { ariaLabel: "Instruments in view" });
  #frame = element("div.frame", this.#canvas, this.#boxes);
  #veil = element("p.veil", { role: "status" });
  node = element("div.stage", this.#frame, this.#veil);

  /** Without a picture, the boxes lie on a plain grid. */
  show(result, picture) {
    styled(this.#frame, { "--aspect": result.width / result.height });
    this.#canvas.hidden = !picture;
    if (picture) {
      if (this.#canvas.width !== picture.width || this.#canvas.height !== picture.height) {
        Object.assign(this.#canvas, { width: picture.width, height: picture.height });
      }
      this.#canvas.getContext("2d", { alpha: false }).drawImage(picture, 0, 0);
    }
    // The best box comes first, and must be drawn last.
    fill(this.#boxes, result.detections.map((detection) => drawBox(detection, result)).reverse());
    setText(this.#veil, "");
  }

  /** Hides the picture too: a frozen one looks live. */
  cover(reason) {
    this.#canvas.width = 0;
    fill(this.#boxes);
    setText(this.#veil, reason);
  }
}
