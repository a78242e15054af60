// The live display of one source: headlines, the stage, the forecast table and a line of figures.

import { element, fill } from "./dom.js";
import { forecastTable, headlines } from "./forecast.js";
import { Stage } from "./stage.js";
import { clock } from "./words.js";

/** A result older than this is taken off the screen. */
export const STALE_S = 5;
export const STALE_CHECK_MS = 250;

export class Monitor {
  #stage = new Stage();
  #headlines = element("div.headlines");
  #table = element("div.forecast");
  #figures = element("dl.figures");
  #shownForecast;

  constructor(...controls) {
    const picture = element("div.picture", this.#stage.node, ...controls, this.#figures);
    this.node = element("div.monitor", this.#headlines, picture, this.#table);
  }

  show(result, picture, figures) {
    this.#stage.show(result, picture);
    this.#showForecast(result.anticipation);
    const history = result.anticipation && { History: clock(result.anticipation.history_s) };
    const all = { "In view": String(result.detections.length), ...history, ...figures, Model: result.model.id };
    fill(
      this.#figures,
      Object.entries(all).map(([name, value]) => element("div", element("dt", name), element("dd", value))),
    );
  }

  /** Takes every result off the screen, and says why. */
  withhold(reason) {
    this.#stage.cover(reason);
    this.#showForecast(null);
    fill(this.#figures);
  }

  #showForecast(forecast) {
    const json = JSON.stringify(forecast); // it changes once a second, not once a frame
    if (json === this.#shownForecast) return;
    this.#shownForecast = json;
    fill(this.#headlines, headlines(forecast));
    fill(this.#table, forecastTable(forecast));
  }
}
