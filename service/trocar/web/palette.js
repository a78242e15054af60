// Okabe and Ito's colours for colour-blind viewers, the darker ones lightened to carry black text.
// A colour only ever repeats what a label says.

import { session } from "./session.js";

const COLOURS = ["#56b4e9", "#e69f00", "#f0e442", "#1fc394", "#e08fbd", "#ffffff", "#f4793b", "#9aa7ff"];

export const instrumentColour = (name) =>
  COLOURS.at(session.model.vocabulary.instruments.indexOf(name) % COLOURS.length);
