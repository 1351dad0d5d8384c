/** The player's moves: the number pad, the tools and the keyboard. */

import { focusCell } from "./board.js";
import { togglePause } from "./clock.js";
import { button, byId, onClick, setAttributes } from "./dom.js";
import { hint } from "./help.js";
import { say } from "./language.js";
import { erased, withAllNotes, withDigit, withNoteToggled } from "./moves.js";
import { dismiss, tell } from "./panel.js";
import { allowed, DIGITS, unitsOf } from "./rules.js";
import { canTravel, isActive, isFinished, play, position, state, travel, update } from "./state.js";
import { stepBy } from "./walk.js";

/** @type {Record<string, number[]>} */
const MOTIONS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -8],
  End: [0, 8],
};

const keys = DIGITS.map((digit) => button(String(digit), () => enter(digit, state.isNoting)));
const canWrite = () => isActive() && !isFinished();
const canWriteHere = () => canWrite() && !state.game?.puzzle[state.selected];
const toggleNotes = () => update({ isNoting: !state.isNoting });

/** @type {(digit: number, asNote: boolean) => void} */
function enter(digit, asNote) {
  const [now, cell] = [position(), state.selected];
  if (!canWriteHere() || (asNote && now.digits[cell])) return;
  if (!asNote) {
    play(withDigit(now, cell, digit));
    if (!position().digits.includes(0) && !isFinished()) tell({ text: say("fullButWrong"), isWarning: true });
  } else if (allowed(now.digits, cell) & (1 << digit)) play(withNoteToggled(now, cell, digit));
  else tell({ text: say("ruledOut", { digit }) });
}

function erase() {
  if (canWriteHere()) play(erased(position(), state.selected));
}

/** @param {number[]} motion */
function move([down, across]) {
  if (state.drawing.position) return stepBy(down + across);
  const { row, column } = unitsOf(state.selected);
  const within = (/** @type {number} */ line) => Math.min(8, Math.max(0, line));
  focusCell(within(row + down) * 9 + within(column + across));
}

/** @type {(event: KeyboardEvent) => (() => void) | undefined} */
function actionFor({ key, code, shiftKey, ctrlKey, metaKey }) {
  const name = key.toLowerCase();
  if (ctrlKey || metaKey) return { z: () => travel(shiftKey ? 1 : -1), y: () => travel(1) }[name];
  // On some layouts the digits themselves need Shift, so Shift makes a note only if it hides the digit.
  if (/^[1-9]$/.test(key)) return () => enter(Number(key), state.isNoting);
  if (shiftKey && /^Digit[1-9]$/.test(code)) return () => enter(Number(code[5]), true);
  if (key in MOTIONS) return () => move(MOTIONS[key]);
  return { 0: erase, delete: erase, backspace: erase, n: toggleNotes, h: hint, p: togglePause, escape: dismiss }[name];
}

export function listenToInput() {
  byId("pad").replaceChildren(...keys);
  onClick("undo", () => travel(-1));
  onClick("redo", () => travel(1));
  onClick("erase", erase);
  onClick("notes", toggleNotes);
  onClick("fill", () => canWrite() && play(withAllNotes(position())));
  document.addEventListener("keydown", (event) => {
    const isScrolling = event.key in MOTIONS && event.target === byId("words");
    const isElsewhere = isScrolling || document.querySelector("dialog[open], select:focus");
    const action = event.altKey || isElsewhere ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

export function drawControls() {
  keys.forEach((key, index) => {
    const left = Math.max(0, 9 - position().digits.filter((digit) => digit === index + 1).length);
    setAttributes(key, { "data-left": left || "✓", "aria-label": say("padKey", { digit: index + 1, left }) });
  });
  byId("pad").classList.toggle("is-notes", state.isNoting);
  setAttributes(byId("notes"), { "aria-pressed": state.isNoting });
  // Not `disabled`, which would drop the keyboard's focus.
  setAttributes(byId("undo"), { "aria-disabled": !canTravel(-1) });
  setAttributes(byId("redo"), { "aria-disabled": !canTravel(1) });
}
