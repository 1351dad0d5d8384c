/** Check, Solve, and hints in stages. */

import { language, say } from "./language.js";
import { afterStep } from "./moves.js";
import { ask, tell } from "./panel.js";
import { DIGITS, digitsIn, indexOf, unitsOf } from "./rules.js";
import { isFinished, play, position, state, update } from "./state.js";

/** @import { Cell, Step, Unit } from "./types.js" */

/** The next stage of the hint that is showing. @type {{of: object, run: () => void} | null} */
let nextStage = null;

const canHelp = () => state.game !== null && !state.isPaused;
const grids = () => ({ grid: position().digits, puzzle: state.game?.puzzle });

/** @type {(cells: Cell[]) => string} */
export const namesOf = (cells) => cells.map(({ row, col }) => `r${row + 1}c${col + 1}`).join(", ");

/** @type {(cells: Cell[], title?: string) => void} */
function showMistakes(cells, title) {
  const mistakes = cells.map(indexOf);
  const inNotes = mistakes.some((cell) => !position().digits[cell]) ? ` ${say("wrongNotes")}` : "";
  update({ drawing: { mistakes } });
  if (mistakes.length) tell({ title, text: say("wrongEntries", { cells: namesOf(cells) }) + inNotes, isWarning: true });
  else tell({ text: say(isFinished() ? "alreadySolved" : "allRight") });
}

export async function check() {
  const reply = canHelp() && (await ask("validate", grids(), check));
  if (reply) showMistakes(reply.mistakes ?? []);
}

export async function solve() {
  const reply = canHelp() && (await ask("solve", { grid: position().digits }, solve));
  if (!reply) return;
  if (isFinished()) return showMistakes([]);
  if (reply.solution) {
    play({ ...position(), digits: reply.solution.flat(), isRevealed: true });
    return tell({ text: say("revealed") });
  }
  const checked = await ask("validate", grids(), solve);
  if (checked) showMistakes(checked.mistakes ?? [], say("noSolution"));
}

export async function hint() {
  if (nextStage?.of === state.drawing) return nextStage.run();
  // Partial notes are not sent: the service takes a cell's marks for all of its candidates.
  const { notes, isFull } = position();
  const marks = notes.map((mask, cell) => (isFull[cell] ? digitsIn(mask) : []));
  const candidates = DIGITS.map((row) => marks.slice(row * 9 - 9, row * 9));
  const reply = canHelp() && (await ask("hint", { ...grids(), candidates, language }, hint));
  if (reply?.status === "step") showNudge(reply.steps[0]);
  else if (reply) showMistakes(reply.mistakes, say("fixFirst"));
}

/** @param {Step} step */
function showNudge(step) {
  /** @type {Unit} */
  const box = { kind: "box", index: unitsOf(indexOf(step.cells[0])).box };
  // The nudge names the first half of a pattern's units, or else the box where it starts.
  const named = step.links.length ? [] : step.units.slice(0, Math.max(1, Math.floor(step.units.length / 2)));
  update({ drawing: { area: named.length ? named : [box] } });
  nextStage = { of: state.drawing, run: () => showReasoning(step) };
  tell({ title: say("whereToLook"), text: step.nudge, choices: { showWhy: nextStage.run } });
}

/** @param {Step} step */
function showReasoning(step) {
  update({ drawing: { step } });
  nextStage = { of: state.drawing, run: () => apply(step) };
  tell({ title: step.name, text: step.text, choices: { apply: nextStage.run } });
}

/** @param {Step} step */
function apply(step) {
  state.selected = indexOf(step.placements[0] ?? step.eliminations[0]);
  play(afterStep(position(), step));
}
