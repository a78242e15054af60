// Draws a timeline with one named lane for each phase, instrument and triplet, so that no colour has to be told apart.

import { element, styled } from "./dom.js";
import { instrumentColour } from "./palette.js";
import { session } from "./session.js";
import { action, clock, title } from "./words.js";

const SVG = "http://www.w3.org/2000/svg";
const AXIS_STEPS_S = [1, 5, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];
const MAX_AXIS_MARKS = 10;

function tripletWords(name) {
  const [instrument, verb, target] = name.split(",");
  return `${title(instrument)}: ${action(verb, target)}`;
}

const KINDS = {
  phases: { heading: "Phases", words: title, colour: () => "var(--phase)" },
  instruments: { heading: "Instruments", words: title, colour: instrumentColour },
  triplets: { heading: "Triplets", words: tripletWords, colour: (name) => instrumentColour(name.split(",")[0]) },
  unobserved: { heading: "Gaps", words: () => "No picture", colour: () => "var(--muted)" },
};

const totalS = (spans) => spans.reduce((sum, span) => sum + span.end_s - span.start_s, 0);

/** One path, as a long operation has thousands of spans. */
function lane(spans, lengthS) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS(SVG, tag));
  svg.setAttribute("viewBox", `0 0 ${lengthS} 1`);
  svg.setAttribute("preserveAspectRatio", "none");
  svg.ariaHidden = true;
  path.setAttribute("d", spans.map((span) => `M${span.start_s} 0H${span.end_s}V1H${span.start_s}Z`).join(""));
  svg.append(path);
  return element("div.lane", svg);
}

function section(kind, spans, lengthS) {
  const { heading, words, colour } = KINDS[kind];
  // The bundle's order where it has one, and otherwise the longest first.
  const order = session.model.vocabulary[kind] ?? [];
  const lanes = [...Map.groupBy(spans, ({ name }) => name)].sort(
    ([name, own], [otherName, others]) =>
      order.indexOf(name) - order.indexOf(otherName) || totalS(others) - totalS(own),
  );
  const rows = lanes.map(([name, own]) => {
    const row = element(
      "div.track",
      element("span", words(name)),
      lane(own, lengthS),
      element("span.total", clock(totalS(own))),
    );
    return styled(row, { "--colour": colour(name) });
  });
  return rows.length > 0 && element("section", { ariaLabel: heading }, element("h2", heading), rows);
}

function axis(lengthS) {
  const stepS = AXIS_STEPS_S.find((step) => lengthS / step <= MAX_AXIS_MARKS) ?? Math.ceil(lengthS / MAX_AXIS_MARKS);
  const marks = Array.from({ length: Math.ceil(lengthS / stepS) }, (_, index) =>
    styled(element("span", clock(index * stepS)), { left: `${(100 * index * stepS) / lengthS}%` }),
  );
  return element("div.track", element("span"), element("div.axis", marks), element("span.total", "Total"));
}

export function drawTimeline(timeline, lengthS) {
  return [axis(lengthS), ...Object.keys(KINDS).map((kind) => section(kind, timeline[kind], lengthS))];
}

/** What was seen in one second, in words. */
export function describeSecond(timeline, second) {
  const seen = Object.entries(KINDS).flatMap(([kind, { words }]) =>
    timeline[kind].filter((span) => span.start_s <= second && second < span.end_s).map(({ name }) => words(name)),
  );
  return [clock(second), ...seen].join(" · ");
}
