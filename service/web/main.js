/** Wire the game together, and start it. */

import { listAllMoves } from "./all-moves.js";
import { cancelAndDismiss, cancelIfOutdated, isKeptWaiting } from "./asking.js";
import { drawBoard } from "./board.js";
import { setUpBooklet } from "./booklet.js";
import { asTime, drawClock, startClock } from "./clock.js";
import { setUpCoach } from "./coach.js";
import { drawControls, setUpControls } from "./controls.js";
import { setUpCopying } from "./copying.js";
import { byId, dialog, onClick } from "./dom.js";
import { newGame, playAnother } from "./games.js";
import { check, solve } from "./help.js";
import { hint } from "./hints.js";
import { listenToKeyboard } from "./input.js";
import { drawLabel } from "./labels.js";
import { say, switchLanguage, translatePage } from "./language.js";
import { openLesson } from "./lessons.js";
import { fillMenus, setUpMenus } from "./menu.js";
import { migrate } from "./migration.js";
import { setUpMyGames } from "./my-games.js";
import { setUpOffline } from "./offline.js";
import { setUpOwnPuzzle } from "./own.js";
import { tell } from "./panel.js";
import { judge, promptLesson } from "./practice.js";
import { variantsOf } from "./rules.js";
import { listenToSelecting } from "./selecting.js";
import { followLink, share } from "./sharing.js";
import { currentGame, keyOf } from "./shelf.js";
import { catchUp, changes, isFinished, layout, position, resume, state, update } from "./state.js";
import { guardTaps } from "./taps.js";
import { setUpTheme } from "./theme.js";
import { walkThrough } from "./walk.js";

const result = () =>
  say("wonText", { difficulty: say(state.game?.label.difficulty ?? ""), time: asTime(state.seconds) });

function celebrate() {
  document.body.classList.add("is-won");
  byId("won-text").textContent = result();
  dialog("won").showModal();
}

/** What the panel says of a position, until it is asked something. */
function greet() {
  if (!state.game || state.game.isPaused) return tell();
  if (openLesson()) return promptLesson(playAnother);
  if (!isFinished()) return tell();
  if (position().isRevealed) tell({ text: say("revealed") });
  else tell({ title: say("won"), text: result(), choices: { another: playAnother } });
}

function drawRules() {
  const added = variantsOf(layout().rules).map((variant) => say(`rules_${variant}`));
  const basic = say(layout().rules.regions ? "rulesWithRegions" : "rules", { size: layout().size });
  byId("rules").textContent = [basic, ...added].join(" ");
}

function showLanguage() {
  translatePage();
  // The service gives the techniques their names.
  fillMenus().then(() => {
    update({});
    if (openLesson() && !Object.keys(state.drawing).length) greet();
  });
  cancelAndDismiss();
  greet();
}

function followOtherTab() {
  if (catchUp() && !isFinished() && !state.game?.isPaused) tell({ text: say("otherTab") });
}

for (const draw of [drawBoard, drawControls, drawClock, drawLabel, drawRules]) changes.addEventListener("draw", draw);
changes.addEventListener("tick", drawClock);
changes.addEventListener("win", celebrate);
changes.addEventListener("move", () => {
  document.body.classList.remove("is-won");
  cancelIfOutdated();
  if (!state.drawing.step && !isKeptWaiting()) greet();
});

const actions = { hint, solve, share, new: newGame, again: playAnother, walk: walkThrough };
for (const [id, action] of Object.entries(actions)) onClick(id, action);
onClick("all-moves", listAllMoves);
onClick("check", () => (openLesson() ? judge(playAnother) : check()));
onClick("dismiss", () => {
  const wasLesson = byId("choices").dataset.keys?.includes("judge");
  cancelAndDismiss();
  if (openLesson() && !wasLesson) greet();
});
onClick("language", () => {
  switchLanguage();
  showLanguage();
});
for (const closer of document.querySelectorAll("[data-closes]")) {
  closer.addEventListener("click", () => closer.closest("dialog")?.close());
}
addEventListener("hashchange", followLink);
addEventListener("storage", ({ key }) => key === keyOf(state.game?.id ?? "") && followOtherTab());
// A page that was frozen in the background has missed those events.
document.addEventListener("visibilitychange", () => document.hidden || followOtherTab());
addEventListener("online", fillMenus);

guardTaps();
setUpTheme();
setUpControls();
setUpMenus();
setUpCoach();
setUpMyGames();
setUpOwnPuzzle();
setUpCopying();
setUpBooklet();
listenToSelecting();
listenToKeyboard();
startClock();
showLanguage();
migrate();
const saved = currentGame();
if (saved) resume(saved);
followLink().then(setUpOffline);
