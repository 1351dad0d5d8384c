/**
 * Moves, each from one position to the next. A note that a placed digit rules out is hidden, never
 * deleted, so it comes back if that digit turns out to be wrong.
 */

import { ALL_DIGITS, allowed, CELLS, indexOf } from "./rules.js";

/** @import { Position, Step } from "./types.js" */

/** @type {(digits: number[]) => Position} */
export const opening = (digits) => ({
  digits: [...digits],
  notes: CELLS.map(() => 0),
  isFull: CELLS.map(() => false),
  isRevealed: false,
});

/** @type {(position: Position, cell: number) => number} */
export const visibleNotes = ({ digits, notes }, cell) => (digits[cell] ? 0 : notes[cell] & allowed(digits, cell));

/** @type {(position: Position, change: (next: Position) => void) => Position} */
function changed(position, change) {
  const next = structuredClone(position);
  change(next);
  return next;
}

/** @type {(position: Position, cell: number, digit: number) => Position} */
export const withDigit = (position, cell, digit) =>
  changed(position, (next) => {
    next.digits[cell] = digit;
  });

/** The digit first, and then the notes under it. @type {(position: Position, cell: number) => Position} */
export const erased = (position, cell) =>
  changed(position, (next) => {
    if (!next.digits[cell]) [next.notes[cell], next.isFull[cell]] = [0, false];
    next.digits[cell] = 0;
  });

/** @type {(position: Position, cell: number, digit: number) => Position} */
export function withNoteToggled(position, cell, digit) {
  const toggled = changed(position, (next) => {
    next.notes[cell] ^= 1 << digit;
  });
  return visibleNotes(toggled, cell) ? toggled : erased(toggled, cell);
}

/** Full notes keep the player's eliminations. @type {(position: Position) => Position} */
export const withAllNotes = (position) => ({
  ...position,
  notes: CELLS.map((cell) => (position.isFull[cell] ? position.notes[cell] : ALL_DIGITS)),
  isFull: CELLS.map(() => true),
});

/** @type {(position: Position, step: Step) => Position} */
export const afterStep = (position, step) =>
  changed(position, (next) => {
    for (const mark of step.eliminations) {
      const cell = indexOf(mark);
      next.notes[cell] = (next.isFull[cell] ? next.notes[cell] : ALL_DIGITS) & ~(1 << mark.digit);
      next.isFull[cell] = true;
    }
    for (const mark of step.placements) next.digits[indexOf(mark)] = mark.digit;
  });
