/**
 * The shapes that the game keeps, and those that the API sends.
 *
 * @typedef {object} Position What one undo restores. Each array has 81 cells, row by row.
 * @property {number[]} digits 0 for a blank
 * @property {number[]} notes masks with bit 1 to 9 for each digit
 * @property {boolean[]} isFull whether the notes began as every candidate, and not as a few jottings
 * @property {boolean} isRevealed whether Solve filled it in
 *
 * @typedef {object} Label
 * @property {string} difficulty
 * @property {number} rating
 * @property {boolean} rating_is_lower_bound
 * @property {string | null} technique
 * @property {string} [date] of a daily puzzle
 *
 * @typedef {object} Game
 * @property {number[]} puzzle
 * @property {Label} label
 * @property {Position[]} history
 * @property {number} at the index in `history` of the present
 * @property {number} seconds
 *
 * @typedef {{row: number, col: number}} Cell
 * @typedef {Cell & {digit: number}} Mark
 * @typedef {{kind: "row" | "column" | "box", index: number}} Unit
 * @typedef {{from: Mark, to: Mark, strong: boolean, pattern: string | null}} Link
 *
 * @typedef {object} Step
 * @property {string} technique
 * @property {number} rating
 * @property {string} name
 * @property {string} nudge
 * @property {string} text
 * @property {Mark[]} placements
 * @property {Mark[]} eliminations
 * @property {Cell[]} cells
 * @property {Unit[]} units
 * @property {Link[]} links
 *
 * @typedef {object} Drawing What help puts on the board.
 * @property {number[]} [mistakes]
 * @property {Unit[]} [area] where to look
 * @property {Step} [step]
 * @property {Position} [position] shown in place of the player's, during a walk-through
 */

export {};
