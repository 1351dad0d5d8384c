/** The rules of Sudoku, so that play needs no server. Cells are numbered 0 to 80. */

/** @import { Cell, Unit } from "./types.js" */

export const CELLS = [...Array(81).keys()];
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const ALL_DIGITS = 0b11_1111_1110;
export const BANDS = ["beginner", "easy", "medium", "hard", "expert", "master", "extreme"];

/** @param {number} cell */
export function unitsOf(cell) {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  return { row, column, box: Math.floor(row / 3) * 3 + Math.floor(column / 3) };
}

/** @type {(cell: number, unit: Unit) => boolean} */
export const isIn = (cell, unit) => unitsOf(cell)[unit.kind] === unit.index;

/** @type {(cell: Cell) => number} */
export const indexOf = ({ row, col }) => row * 9 + col;

export const PEERS = CELLS.map((cell) => {
  const { row, column, box } = unitsOf(cell);
  return CELLS.filter((other) => {
    const its = unitsOf(other);
    return other !== cell && (its.row === row || its.column === column || its.box === box);
  });
});

/** @type {(mask: number) => number[]} */
export const digitsIn = (mask) => DIGITS.filter((digit) => mask & (1 << digit));

/** The digits that no peer holds. @type {(digits: number[], cell: number) => number} */
export const allowed = (digits, cell) => PEERS[cell].reduce((mask, peer) => mask & ~(1 << digits[peer]), ALL_DIGITS);

/** @type {(digits: number[], cell: number) => boolean} */
export const inConflict = (digits, cell) => digits[cell] > 0 && !(allowed(digits, cell) & (1 << digits[cell]));

/** @type {(digits: number[]) => boolean} */
export const isSolved = (digits) => CELLS.every((cell) => digits[cell] > 0 && !inConflict(digits, cell));
