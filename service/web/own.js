/** The dialog for the player's own puzzle. */

import { call, messageOf } from "./api.js";
import { button, byId, onClick } from "./dom.js";
import { ratingOf, replaceGame } from "./games.js";
import { namesOf } from "./help.js";
import { say } from "./language.js";

/** @import { Mark } from "./types.js" */
/** @typedef {{text: string, repairs?: HTMLElement[], start?: () => void}} Verdict */

const dialog = byId("own", HTMLDialogElement);
const input = byId("own-text", HTMLTextAreaElement);
const playButton = byId("own-play", HTMLButtonElement);

/** @param {Verdict} verdict */
function show({ text, repairs = [], start }) {
  byId("own-verdict").textContent = text;
  byId("repairs").replaceChildren(...repairs);
  playButton.disabled = !start;
  playButton.onclick = () => {
    dialog.close();
    start?.();
  };
  if (start) playButton.focus();
}

async function analyse() {
  const text = input.value;
  show({ text: say("working") });
  const verdict = await judge(text).catch((error) => ({ text: messageOf(error) }));
  if (text === input.value) show(verdict);
}

/** @type {(text: string) => Promise<Verdict>} */
async function judge(text) {
  const { status, grid, conflicts, repairs } = await call("solve", { grid: text, repair: true });
  if (status === "unique") {
    const label = await call("rate", { grid });
    if (!label.technique) return { text: say("alreadySolved") };
    const summary = say("unique", { difficulty: say(label.difficulty), rated: ratingOf(label) });
    return { text: summary, start: () => replaceGame(grid.flat(), label) };
  }
  const [repeat] = conflicts;
  const fault = repeat ? say("repeats", { digit: repeat.digit, cells: namesOf(repeat.cells) }) : say(status);
  return {
    text: `${fault} ${say(repairs.length ? "repairs" : "noRepairs")}`,
    repairs: repairs.map((/** @type {Mark} */ mark) =>
      button(`${namesOf([mark])} = ${mark.digit}`, () => repair(grid, mark)),
    ),
  };
}

/** @type {(grid: number[][], mark: Mark) => void} */
function repair(grid, { row, col, digit }) {
  grid[row][col] = digit;
  input.value = grid.map((cells) => cells.map((cell) => cell || ".").join(" ")).join("\n");
  analyse();
}

export function setUpOwnPuzzle() {
  onClick("open-own", () => dialog.showModal());
  input.addEventListener("input", () => show({ text: "" }));
  byId("own-form").addEventListener("submit", (event) => {
    event.preventDefault();
    analyse();
  });
}
