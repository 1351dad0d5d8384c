/** What the game asks the coach, and the player's say in it. */

import { byId } from "./dom.js";
import { language } from "./language.js";
import { candidatesIn } from "./moves.js";
import { inRows, rulesField } from "./rules.js";
import { layout, position, state } from "./state.js";
import { recall, remember } from "./storage.js";

const KEY = "sudoku.uniqueness";
const setting = byId("avoid-uniqueness", HTMLInputElement);

export function setUpCoach() {
  setting.checked = recall(KEY) === "avoid";
  setting.addEventListener("change", () => remember(KEY, setting.checked ? "avoid" : "allow"));
}

export const coaching = () => ({ language, ladder: "coach", avoid: setting.checked ? ["uniqueness"] : [] });

/** The position, as a request sends it. */
export const grids = ({ digits } = position()) => ({
  grid: inRows(digits),
  puzzle: inRows(state.game?.puzzle.givens ?? []),
  ...rulesField(layout().rules),
});

/** The position with its candidates. An empty list claims nothing. */
export function playOf(shown = position()) {
  const isNarrowed = (/** @type {number} */ cell) => shown.isFull[cell] || shown.struck[cell];
  const marks = layout().cells.map((cell) =>
    layout().digitsIn(isNarrowed(cell) ? candidatesIn(layout(), shown, cell) : 0),
  );
  return { ...grids(shown), candidates: inRows(marks) };
}
