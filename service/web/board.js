/** Draw the board. */

import { drawArrows } from "./arrows.js";
import { byId, classes, element, setAttributes } from "./dom.js";
import { say } from "./language.js";
import { visibleNotes, withAllNotes } from "./moves.js";
import { CELLS, DIGITS, digitsIn, inConflict, indexOf, isIn, PEERS, unitsOf } from "./rules.js";
import { position, state, update } from "./state.js";

/** @import { Position, Step } from "./types.js" */

const cells = CELLS.map((cell) => element("div", { role: "gridcell", id: `cell-${cell}` }));

export function buildBoard() {
  const rows = DIGITS.map((row) => element("div", { role: "row" }, ...cells.slice(row * 9 - 9, row * 9)));
  byId("board").replaceChildren(...rows);
  for (const id of ["column-ruler", "row-ruler"]) byId(id).append(...DIGITS.map((n) => element("span", {}, String(n))));
  cells.forEach((node, cell) => {
    node.style.setProperty("--wave", String(unitsOf(cell).row + unitsOf(cell).column));
    node.addEventListener("focus", () => update({ selected: cell }));
  });
}

/** @param {number} cell */
export const focusCell = (cell) => cells[cell].focus();

export function drawBoard() {
  const { step } = state.drawing;
  const actual = state.drawing.position ?? position();
  // Beyond hidden singles, the reasoning is about candidates, so all of them are shown.
  const shown = step && step.rating > 1.5 ? withAllNotes(actual) : actual;
  const roles = step ? rolesIn(step) : new Map();
  for (const cell of CELLS) drawCell(cell, shown, roles);
  document.body.classList.toggle("has-rulers", Object.keys(state.drawing).length > 0);
  drawArrows(step?.links ?? []);
}

/** The part that each candidate plays, by `cell * 10 + digit`. @param {Step} step */
function rolesIn({ links, eliminations, placements }) {
  /** @type {Map<number, string>} */
  const roles = new Map();
  /** @type {(mark: Step["placements"][0], role: string) => unknown} */
  const cast = (mark, role) => roles.set(indexOf(mark) * 10 + mark.digit, role);
  for (const { from, to, strong, pattern } of links) {
    cast(from, strong || pattern ? "off" : "on");
    cast(to, strong ? "on" : "off");
  }
  for (const mark of eliminations) cast(mark, "removed");
  for (const mark of placements) cast(mark, "placed");
  return roles;
}

/** @type {(cell: number, shown: Position, roles: Map<number, string>) => void} */
function drawCell(cell, shown, roles) {
  const { selected, drawing, game } = state;
  const digit = shown.digits[cell];
  const area = drawing.step?.units ?? drawing.area;
  const chosen = area ? 0 : shown.digits[selected];
  const notes = digitsIn(visibleNotes(shown, cell));
  const flags = {
    given: Boolean(game?.puzzle[cell]),
    conflict: inConflict(shown.digits, cell),
    mistake: Boolean(drawing.mistakes?.includes(cell)),
  };
  const { row, column } = unitsOf(cell);
  const spoken = [
    digit || say("empty"),
    ...Object.entries(flags).flatMap(([name, applies]) => (applies ? [say(name)] : [])),
    ...(notes.length ? [say("noted", { digits: notes.join(" ") })] : []),
    say("place", { row: row + 1, column: column + 1 }),
  ];
  setAttributes(cells[cell], {
    class: classes({
      cell: true,
      ...flags,
      peer: !area && (cell === selected || PEERS[selected].includes(cell)),
      same: chosen && digit === chosen,
      area: area?.some((unit) => isIn(cell, unit)),
      pattern: drawing.step?.cells.some((part) => indexOf(part) === cell),
    }),
    tabindex: cell === selected ? 0 : -1,
    "aria-selected": cell === selected,
    "aria-readonly": flags.given,
    "aria-invalid": flags.conflict || flags.mistake,
    "aria-label": spoken.join(", "),
  });
  const marks = DIGITS.map((note) => {
    const role = roles.get(cell * 10 + note);
    const look = { "data-digit": String(note), class: role ?? classes({ equal: note === chosen }) };
    return element("i", role || notes.includes(note) ? look : {});
  });
  cells[cell].replaceChildren(
    digit ? String(digit) : element("span", { class: "marks", "aria-hidden": "true" }, ...marks),
  );
}
