/** Step forward and back over the whole solution. The player's own game is left as it is. */

import { language, say } from "./language.js";
import { afterStep, opening } from "./moves.js";
import { ask, tell } from "./panel.js";
import { state, update } from "./state.js";

/** @import { Step } from "./types.js" */

/** @type {Step[]} */
let steps = [];
let shown = 0;

export async function walkThrough() {
  const grid = state.game?.puzzle;
  const reply = grid && !state.isPaused && (await ask("explain", { grid, language }, walkThrough));
  if (!reply) return;
  [steps, shown] = [reply.steps, 0];
  stepBy(0);
}

/** @param {number} count */
export function stepBy(count) {
  if (!state.game) return;
  shown = Math.min(steps.length, Math.max(0, shown + count));
  const step = steps.at(shown);
  update({ drawing: { step, position: steps.slice(0, shown).reduce(afterStep, opening(state.game.puzzle)) } });
  tell({
    title: step && say("stepOf", { number: shown + 1, count: steps.length, name: step.name }),
    text: step?.text ?? say("alreadySolved"),
    choices: { back: () => stepBy(-1), ...(step && { next: () => stepBy(1) }) },
  });
}
