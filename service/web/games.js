/** Start games: by difficulty, of the day, or to practise a technique. */

import { call } from "./api.js";
import { byId, element } from "./dom.js";
import { language, say } from "./language.js";
import { ask, tell } from "./panel.js";
import { BANDS } from "./rules.js";
import { begin, commit, isInProgress, state } from "./state.js";
import { loadGame, PREVIOUS_KEY, recall, remember, saveGame } from "./storage.js";

/** @import { Label } from "./types.js" */

const KEY = "sudoku.kind";
const menu = byId("kind", HTMLSelectElement);
/** @type {{id: string, name: string, practice: boolean}[]} */
let ladder = [];

/** @type {(label: Label) => string} */
export const ratingOf = ({ rating, rating_is_lower_bound }) =>
  say(rating_is_lower_bound ? "ratedAtLeast" : "rated", { rating: rating.toFixed(1) });

export function drawLabel() {
  const label = state.game?.label;
  const parts = label ? [element("strong", {}, say(label.difficulty)), ` ${ratingOf(label)}`] : [];
  byId("label").replaceChildren(...parts, label?.date ? ` · ${label.date}` : "");
}

/** The techniques follow when the service has listed them. */
export async function fillMenu() {
  const chosen = menu.value || recall(KEY) || "easy";
  const group = (/** @type {string} */ key, /** @type {HTMLOptionElement[]} */ options) =>
    element("optgroup", { label: say(key) }, ...options);
  const bands = BANDS.map((band) => new Option(say(band), band));
  menu.replaceChildren(group("difficulty", bands), new Option(say("daily"), "daily"));
  menu.value = [...BANDS, "daily"].includes(chosen) ? chosen : "easy";
  ladder = await call(`techniques?language=${language}`).catch(() => ladder);
  if (!ladder.length || !menu.contains(bands[0])) return;
  const options = ladder.filter(({ practice }) => practice).map(({ id, name }) => new Option(name, id));
  const meanwhile = menu.value;
  menu.append(group("practice", options));
  menu.value = meanwhile === "easy" && options.some(({ value }) => value === chosen) ? chosen : meanwhile;
}

export async function newGame() {
  const kind = menu.value;
  remember(KEY, kind);
  const tz = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
  const order = { [BANDS.includes(kind) ? "difficulty" : "technique"]: kind, include_solution: false };
  const path = kind === "daily" ? `puzzles/daily?tz=${tz}&include_solution=false` : "puzzles";
  const puzzle = await ask(path, kind === "daily" ? undefined : order, newGame, movedOn);
  if (puzzle) replaceGame(puzzle.grid.flat(), puzzle);
}

export const movedOn = () => tell({ text: say("movedOn") });

/** A slip of the finger must not cost a game, so it is kept. @type {(puzzle: number[], label: Label) => void} */
export function replaceGame(puzzle, label) {
  const previous = isInProgress() ? state.game : null;
  if (String(puzzle) === String(previous?.puzzle)) return tell({ text: say("samePuzzle") });
  if (previous) saveGame(previous, PREVIOUS_KEY);
  begin(puzzle, label);
  drawPreviousButton();
  if (previous) tell({ text: say("replaced"), choices: { restore: returnToPrevious } });
}

/** The two games change places. */
export function returnToPrevious() {
  const previous = loadGame(PREVIOUS_KEY);
  if (!previous) return;
  if (state.game) saveGame(state.game, PREVIOUS_KEY);
  commit(previous);
}

export function drawPreviousButton() {
  byId("previous").hidden = !loadGame(PREVIOUS_KEY);
}
