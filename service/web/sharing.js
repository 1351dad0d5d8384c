/** Make share links, and open them. */

import { byId } from "./dom.js";
import { movedOn, newGame, replaceGame } from "./games.js";
import { say } from "./language.js";
import { ask, dismiss, tell } from "./panel.js";
import { isInProgress, state } from "./state.js";
import { linkTo, puzzleInLink } from "./storage.js";

export async function share() {
  if (!state.game) return;
  const link = linkTo(state.game.puzzle);
  // Pages that are not served over HTTPS have no clipboard.
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  dismiss();
  tell({ title: say(isCopied ? "copied" : "copyThis"), text: link });
}

/** Open the puzzle in the address, if there is one, and see that some game is on screen. */
export async function followLink() {
  const puzzle = puzzleInLink();
  if (puzzle) history.replaceState(null, "", location.pathname + location.search);
  if (!Array.isArray(puzzle)) {
    if (!state.game) await newGame();
    if (puzzle) tell({ text: say("badLink"), isWarning: true });
  } else if (String(puzzle) !== String(state.game?.puzzle) && (!isInProgress() || (await isConfirmed()))) {
    await open(puzzle);
  }
}

/** @type {(puzzle: number[]) => Promise<void>} */
async function open(puzzle) {
  const label = await ask("rate", { grid: puzzle }, () => open(puzzle), movedOn);
  if (label) return replaceGame(puzzle, label);
  if (state.game) return;
  // Rather than an empty board, a new game, with the reason why the link's puzzle is not there.
  const reason = byId("words").textContent ?? "";
  const canRetry = byId("choices").hasChildNodes();
  await newGame();
  tell({ text: reason, isWarning: true, choices: canRetry ? { retry: () => open(puzzle) } : {} });
}

/** @returns {Promise<boolean>} */
function isConfirmed() {
  const dialog = byId("replace", HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
