/** The game in progress. Every change goes through here, is saved, and is drawn. */

import { opening } from "./moves.js";
import { CELLS, isSolved } from "./rules.js";
import { saveGame } from "./storage.js";

/** @import { Drawing, Game, Label, Position } from "./types.js" */

const LONGEST_HISTORY = 300;
const NOTHING = opening(CELLS.map(() => 0));

export const state = {
  /** @type {Game | null} */
  game: null,
  /** @type {Drawing} */
  drawing: {},
  selected: 0,
  isNoting: false,
  isPaused: false,
  /** Counts moves and requests. A reply is used only if none came after its request. */
  turn: 0,
};

/** Sends `draw` after any change, and `move` before it when the position changed. */
export const changes = new EventTarget();

export const position = () => (state.game ? state.game.history[state.game.at] : NOTHING);
export const isFinished = () => isSolved(position().digits);
export const isActive = () => state.game !== null && !state.isPaused && !state.drawing.position;
export const isInProgress = () => (state.game?.history.length ?? 0) > 1 && (!isFinished() || position().isRevealed);

/** @param {Partial<typeof state>} fields */
export function update(fields) {
  Object.assign(state, fields);
  changes.dispatchEvent(new Event("draw"));
}

/** Take up a game without saving it. @param {Game} game */
export function resume(game) {
  Object.assign(state, { game, drawing: {}, isPaused: false, turn: state.turn + 1 });
  changes.dispatchEvent(new Event("move"));
  update({});
}

/** @param {Game} game */
export function commit(game) {
  saveGame(game);
  resume(game);
}

/** @type {(puzzle: number[], label: Label) => void} */
export function begin(puzzle, { difficulty, rating, rating_is_lower_bound, technique, date }) {
  state.selected = Math.max(0, puzzle.indexOf(0));
  const label = { difficulty, rating, rating_is_lower_bound, technique, date };
  commit({ puzzle, label, history: [opening(puzzle)], at: 0, seconds: 0 });
}

/** @param {Position} next */
export function play(next) {
  const { game } = state;
  if (!game || JSON.stringify(next) === JSON.stringify(position())) return;
  const history = [...game.history.slice(0, game.at + 1), next].slice(-LONGEST_HISTORY);
  commit({ ...game, history, at: history.length - 1 });
  if (isFinished() && !next.isRevealed) changes.dispatchEvent(new Event("win"));
}

/** -1 undoes, and 1 redoes. @param {number} steps */
export const canTravel = (steps) => isActive() && Boolean(state.game?.history[state.game.at + steps]);

/** @param {number} steps */
export function travel(steps) {
  if (state.game && canTravel(steps)) commit({ ...state.game, at: state.game.at + steps });
}
