/** Check and Solve. */

import { call } from "./api.js";
import { ask } from "./asking.js";
import { say } from "./language.js";
import { tell } from "./panel.js";
import { inRows, namesOf, rulesField } from "./rules.js";
import { isActive, isFinished, layout, play, position, state, update } from "./state.js";

/** @import { Cell } from "./types.js" */

/** The position, as a request sends it. */
export const grids = ({ digits } = position()) => ({
  grid: inRows(digits),
  puzzle: inRows(state.game?.puzzle.givens ?? []),
  ...rulesField(layout().rules),
});

/** @type {(cells: Cell[], title?: string) => void} */
export function showMistakes(cells, title) {
  const mistakes = cells.map((cell) => layout().index(cell));
  const inNotes = mistakes.some((cell) => !position().digits[cell]) ? ` ${say("wrongNotes")}` : "";
  update({ drawing: { mistakes } });
  if (mistakes.length) tell({ title, text: say("wrongEntries", { cells: namesOf(cells) }) + inNotes, isWarning: true });
  else tell({ text: say(isFinished() ? "alreadySolved" : "allRight") });
}

export async function check() {
  const reply = isActive() && (await ask((signal) => call("validate", grids(), signal), check));
  if (reply) showMistakes(reply.mistakes ?? []);
}

export async function solve() {
  if (!isActive()) return;
  if (isFinished()) return showMistakes([]);
  const { puzzle: _, ...question } = grids();
  const reply = await ask(async (signal) => {
    const { solution } = await call("solve", question, signal);
    return solution ? { solution } : call("validate", grids(), signal);
  }, solve);
  if (reply?.solution) play((now) => ({ ...now, digits: reply.solution.flat(), isRevealed: true }));
  else if (reply) showMistakes(reply.mistakes ?? [], say("noSolution"));
}
