/** A position as text that other programs read. */

import { candidatesIn, openIn } from "./moves.js";
import { inRows, upTo } from "./rules.js";

/** @import { Layout } from "./rules.js" */
/** @import { Position } from "./types.js" */
/** @typedef {(layout: Layout, position: Position, givens: number[]) => string} Writer */

/** A to G stand for 10 to 16. @param {number} digit */
const symbolOf = (digit) => (digit ? digit.toString(17).toUpperCase() : ".");

/** @type {(layout: Layout, position: Position) => number[][]} */
const optionsIn = (layout, position) =>
  position.digits.map((digit, cell) => (digit ? [digit] : layout.digitsIn(candidatesIn(layout, position, cell))));

/** @type {Writer} */
function forum(layout, position) {
  const { boxWidth, boxHeight, size } = layout;
  const rows = inRows(optionsIn(layout, position).map((digits) => digits.map(symbolOf).join("") || "."));
  const widths = upTo(size).map((col) => Math.max(...rows.map((row) => row[col].length)));
  const lines = rows.map((row) => {
    const padded = row.map((text, col) => text.padEnd(widths[col]));
    const boxes = upTo(boxHeight).map((box) => padded.slice(box * boxWidth, (box + 1) * boxWidth).join("  "));
    return `| ${boxes.join(" | ")} |`;
  });
  const rule = lines[0].replace(/[^|]/g, "-").replaceAll("|", "+");
  return [rule, ...lines.flatMap((line, row) => ((row + 1) % boxHeight ? [line] : [line, rule]))].join("\n");
}

/** @type {Writer} */
const sukaku = (layout, position) =>
  optionsIn(layout, position)
    .flatMap((digits) => layout.digits.map((digit) => (digits.includes(digit) ? digit : ".")))
    .join("");

/** @type {Writer} */
function hodoku(layout, position, givens) {
  const grid = position.digits.map((digit, cell) => (digit === givens[cell] ? "" : "+") + symbolOf(digit));
  const struck = layout.cells.flatMap((cell) => {
    const { row, col } = layout.place(cell);
    const gone = openIn(layout, position, cell) & ~candidatesIn(layout, position, cell);
    return layout.digitsIn(gone).map((digit) => `${digit}${row + 1}${col + 1}`);
  });
  return `:0000:x:${grid.join("")}:${struck.sort().join(" ")}::`;
}

/** @param {number[]} digits */
export const asRows = (digits) =>
  inRows(digits.map(symbolOf))
    .map((row) => row.join(" "))
    .join("\n");

/** @type {Record<string, Writer>} */
export const WRITERS = { forum, sukaku, hodoku, rows: (_, { digits }) => asRows(digits) };
