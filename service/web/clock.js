/** The timer. It counts while an unfinished game is on screen. */

import { focusCell } from "./board.js";
import { byId, onClick, setAttributes } from "./dom.js";
import { dismiss } from "./panel.js";
import { isFinished, state, update } from "./state.js";
import { saveGame } from "./storage.js";

/** @param {number} seconds */
export function asTime(seconds) {
  const two = (/** @type {number} */ value) => String(Math.floor(value) % 60).padStart(2, "0");
  const start = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${start}:${two(seconds)}`;
}

export function togglePause() {
  if (!state.game) return;
  dismiss();
  update({ isPaused: !state.isPaused, turn: state.turn + 1 });
  if (state.isPaused) byId("resume").focus();
  else focusCell(state.selected);
}

export function drawClock() {
  byId("clock").textContent = asTime(state.game?.seconds ?? 0);
  byId("cover").hidden = !state.isPaused;
  document.body.classList.toggle("is-paused", state.isPaused);
  setAttributes(byId("pause"), { "aria-pressed": state.isPaused });
}

export function startClock() {
  let isUnsaved = false;
  onClick("pause", togglePause);
  onClick("resume", togglePause);
  setInterval(() => {
    if (!state.game || state.isPaused || document.hidden || isFinished()) return;
    state.game.seconds += 1;
    isUnsaved = true;
    drawClock();
  }, 1000);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && state.game && isUnsaved) saveGame(state.game);
    isUnsaved = false;
  });
}
