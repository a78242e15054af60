// A forecast as headlines and as a table. Without one, the same layout shows no figure.

import { element, styled } from "./dom.js";
import { session } from "./session.js";
import { percent, title } from "./words.js";

const NONE = "–";
const NOW_MIN = 0.05;
const LIKELY = 0.5;
const WITHIN = 0.9; // a value near its horizon means "not within it"

/** Minutes by the shortest horizon that the class falls within, or Infinity. */
function countdown(minutes, horizons) {
  return minutes.find((value, index) => value < WITHIN * horizons[index]) ?? Infinity;
}

function countdownWords(minutes) {
  if (minutes === Infinity) return "Not soon";
  return minutes < NOW_MIN ? "Now" : `${minutes.toFixed(1)} min`;
}

function classesOf(forecast, kind) {
  if (!forecast) return session.model.vocabulary[`anticipated_${kind}`].map((name) => ({ name }));
  return Object.entries(forecast[kind]).map(([name, minutes]) => ({
    name,
    minutes: kind === "phases" && name === forecast.phase.name ? 0 : countdown(minutes, forecast.horizons_min),
    chances: forecast.probabilities?.[name],
    // A countdown may start well before its event is likely. From across a room, that must not look like a promise.
    doubtful: forecast.probabilities?.[name]?.at(-1) < LIKELY,
  }));
}

function tile(heading, value = NONE, detail = "") {
  return element("div.tile", element("h2", heading), element("p.value", value), element("p.detail", detail));
}

function nextTile(heading, forecast, kind) {
  if (!forecast) return tile(heading);
  const coming = ({ minutes }) => minutes >= NOW_MIN && minutes < Infinity;
  const [next] = classesOf(forecast, kind)
    .filter(coming)
    .sort((one, other) => one.doubtful - other.doubtful || one.minutes - other.minutes);
  if (!next) return tile(heading, "None soon");
  const horizon = forecast.horizons_min.findIndex((minutes) => minutes > next.minutes);
  const chance = next.chances && ` · ${percent(next.chances[horizon])} within ${forecast.horizons_min[horizon]} min`;
  const when = element(
    next.doubtful ? "span" : "b",
    `${next.doubtful ? "maybe " : ""}in ${countdownWords(next.minutes)}`,
  );
  return tile(heading, title(next.name), [when, chance]);
}

export function headlines(forecast) {
  const [phase, left] = [forecast?.phase, forecast?.remaining_min];
  return [
    phase ? tile("Phase", title(phase.name), `${percent(phase.score)} likely`) : tile("Phase"),
    nextTile("Next instrument", forecast, "instruments"),
    nextTile("Next phase", forecast, "phases"),
    left
      ? tile(
          "Time left",
          `${Math.round(left.median)} min`,
          `${Math.round(left.low)} to ${Math.round(left.high)} min, 80% likely`,
        )
      : tile("Time left"),
  ];
}

function tableRow({ name, minutes, chances, doubtful }, horizons) {
  const chanceCell = (_, index) =>
    chances
      ? element("td", styled(element("span.chance", percent(chances[index])), { "--share": percent(chances[index]) }))
      : element("td", NONE);
  const urgency = minutes < NOW_MIN ? "now" : minutes < Infinity && !doubtful ? "coming" : "distant";
  return element(
    `tr.${urgency}`,
    element("th", { scope: "row" }, title(name)),
    element("td.countdown", minutes === undefined ? NONE : countdownWords(minutes)),
    horizons.map(chanceCell),
  );
}

export function forecastTable(forecast) {
  const horizons = forecast?.horizons_min ?? session.model.vocabulary.horizons_min;
  const section = (heading, kind) => {
    const headings = [heading, "Countdown", ...horizons.map((minutes) => `≤ ${minutes} min`)];
    return element(
      "tbody",
      element(
        "tr.headings",
        headings.map((text) => element("th", { scope: "col" }, text)),
      ),
      classesOf(forecast, kind).map((each) => tableRow(each, horizons)),
    );
  };
  const label = { ariaLabel: "Countdowns, and the probability within each horizon" };
  return element("table", label, section("Instrument", "instruments"), section("Phase", "phases"));
}
