// A picture with its boxes. Both change in one step, so a box is never seen on another frame.

import { element, fill, setText, styled } from "./dom.js";
import { instrumentColour } from "./palette.js";
import { action, percent, title } from "./words.js";

const LABEL_ROOM = 0.14; // of the picture's height
const LEFTWARDS_FROM = 0.6; // of its width

function drawBox({ instrument, score, box, track_id, triplet }, { width, height }) {
  const [left, top, right, bottom] = box.map((edge, axis) =>
    Math.min(Math.max(edge / (axis % 2 ? height : width), 0), 1),
  );
  const track = track_id === null ? "" : ` #${track_id}`;
  const label = element(
    "div.label",
    element("div", element("b", title(instrument)), ` ${percent(score)}${track}`),
    triplet && element("div", element("b", action(triplet.verb, triplet.target)), ` ${percent(triplet.score)}`),
  );
  label.classList.toggle("leftwards", left > LEFTWARDS_FROM);
  const places = [top > LABEL_ROOM && "above", bottom < 1 - LABEL_ROOM && "below", "inside"].filter(Boolean);
  const node = styled(element("li.box", label), {
    left: `${100 * left}%`,
    top: `${100 * top}%`,
    width: `${100 * (right - left)}%`,
    height: `${100 * (bottom - top)}%`,
    "--colour": instrumentColour(instrument),
  });
  return { node, label, places };
}

/** Instruments work close together, so each label takes the first of its places that is still free. */
function separateLabels(boxes) {
  const taken = [];
  const overlaps = (one, other) =>
    one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
  for (const { label, places } of boxes) {
    let area;
    for (const place of places) {
      label.dataset.place = place;
      area = label.getBoundingClientRect();
      if (!taken.some((other) => overlaps(area, other))) break;
    }
    taken.push(area);
  }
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
    const boxes = result.detections.map((detection) => drawBox(detection, result));
    // The best box comes first, and must be drawn last.
    fill(this.#boxes, boxes.map(({ node }) => node).reverse());
    separateLabels(boxes);
    setText(this.#veil, "");
  }

  /** Hides the picture too: a frozen one looks live. */
  cover(reason) {
    this.#canvas.width = 0;
    fill(this.#boxes);
    setText(this.#veil, reason);
  }
}
