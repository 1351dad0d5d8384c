/** What outlives the page: the saved game, preferences and share links. docs/game.md has the formats. */

import { ALL_DIGITS, BANDS } from "./rules.js";

/** @import { Game } from "./types.js" */

export const GAME_KEY = "sudoku.game";
export const PREVIOUS_KEY = "sudoku.previous";
const SAVE_VERSION = 1;
const LINK_VERSION = "1";

/** Storage may be full or switched off. The game goes on without it. @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @type {(key: string, value: string) => void} */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // As in `recall`.
  }
}

/** @param {Game} game */
export function saveGame(game, key = GAME_KEY) {
  remember(key, JSON.stringify({ version: SAVE_VERSION, game }));
}

/** @returns {Game | null} */
export function loadGame(key = GAME_KEY) {
  try {
    const { version, game } = JSON.parse(recall(key) ?? "");
    return version === SAVE_VERSION && isSound(game) ? game : null;
  } catch {
    return null;
  }
}

/** @type {(value: any, highest: number) => boolean} */
const isUpTo = (value, highest) => Number.isInteger(value) && value >= 0 && value <= highest;

/** @type {(cells: any, isFit: (value: any) => boolean) => boolean} */
const isGrid = (cells, isFit) => Array.isArray(cells) && cells.length === 81 && cells.every(isFit);

/** @param {Game} game */
function isSound({ puzzle, label, history, at, seconds }) {
  const isPosition = (/** @type {Game["history"][0]} */ { digits, notes, isFull }) =>
    isGrid(digits, (digit) => isUpTo(digit, 9)) &&
    isGrid(notes, (mask) => isUpTo(mask, ALL_DIGITS)) &&
    isGrid(isFull, (flag) => typeof flag === "boolean") &&
    puzzle.every((given, cell) => !given || digits[cell] === given);
  return (
    isGrid(puzzle, (digit) => isUpTo(digit, 9)) &&
    BANDS.includes(label.difficulty) &&
    Number.isFinite(label.rating) &&
    history.every(isPosition) &&
    isUpTo(at, history.length - 1) &&
    isUpTo(seconds, Number.MAX_SAFE_INTEGER)
  );
}

/** Blanks are zeros, because chat programs cut trailing dots off a link. @param {number[]} puzzle */
export function linkTo(puzzle) {
  return new URL(`#v=${LINK_VERSION}&puzzle=${puzzle.join("")}`, location.href).href;
}

/** @returns {number[] | "damaged" | null} */
export function puzzleInLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const line = fields.get("puzzle");
  if (line === null) return null;
  return fields.get("v") === LINK_VERSION && /^\d{81}$/.test(line) ? [...line].map(Number) : "damaged";
}
