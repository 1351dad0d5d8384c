/** Wire the game together, and start it. */

import { buildBoard, drawBoard } from "./board.js";
import { setUpBooklet } from "./booklet.js";
import { asTime, drawClock, startClock } from "./clock.js";
import { byId, onClick } from "./dom.js";
import { drawLabel, drawPreviousButton, fillMenu, newGame, returnToPrevious } from "./games.js";
import { check, hint, solve } from "./help.js";
import { drawControls, listenToInput } from "./input.js";
import { say, switchLanguage, translatePage } from "./language.js";
import { setUpOwnPuzzle } from "./own.js";
import { dismiss, tell } from "./panel.js";
import { followLink, share } from "./sharing.js";
import { changes, resume, state } from "./state.js";
import { GAME_KEY, loadGame } from "./storage.js";
import { setUpTheme } from "./theme.js";
import { walkThrough } from "./walk.js";

function celebrate() {
  if (!state.game) return;
  const { label, seconds } = state.game;
  document.body.classList.add("is-won");
  byId("won-text").textContent = say("wonText", { difficulty: say(label.difficulty), time: asTime(seconds) });
  byId("won", HTMLDialogElement).showModal();
}

function showLanguage() {
  translatePage();
  fillMenu();
  dismiss();
}

function resumeSavedGame() {
  const saved = loadGame();
  if (saved) resume(saved);
}

for (const draw of [drawBoard, drawControls, drawClock, drawLabel]) changes.addEventListener("draw", draw);
changes.addEventListener("win", celebrate);
changes.addEventListener("move", () => {
  document.body.classList.remove("is-won");
  tell();
});

const actions = { hint, check, solve, share, dismiss, new: newGame, again: newGame, walk: walkThrough };
for (const [id, action] of Object.entries(actions)) onClick(id, action);
onClick("previous", returnToPrevious);
onClick("language", () => {
  switchLanguage();
  showLanguage();
});
for (const closer of document.querySelectorAll("[data-closes]")) {
  closer.addEventListener("click", () => closer.closest("dialog")?.close());
}
addEventListener("hashchange", followLink);
// Tabs share one game, so that a forgotten one cannot overwrite newer moves.
addEventListener("storage", ({ key }) => key === GAME_KEY && resumeSavedGame());

setUpTheme();
buildBoard();
listenToInput();
setUpOwnPuzzle();
setUpBooklet();
startClock();
showLanguage();
resumeSavedGame();
drawPreviousButton();
followLink();
