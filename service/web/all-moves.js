/** The list of every step that is open at this position. */

import { call } from "./api.js";
import { ask } from "./asking.js";
import { coaching, playOf } from "./coach.js";
import { button, byId, dialog, element } from "./dom.js";
import { showMistakes } from "./help.js";
import { showReasoning } from "./hints.js";
import { say } from "./language.js";
import { dismiss } from "./panel.js";
import { conclusionOf } from "./roles.js";
import { isActive } from "./state.js";

/** @import { Step } from "./types.js" */

export async function listAllMoves() {
  const reply =
    isActive() && (await ask((signal) => call("steps", { ...playOf(), ...coaching() }, signal), listAllMoves));
  if (!reply) return;
  if (reply.status !== "step") return showMistakes(reply.mistakes, say("fixFirst"));
  dismiss();
  byId("moves-count").textContent = say(reply.complete ? "allMovesFound" : "someMovesFound", {
    count: reply.steps.length,
  });
  byId("moves-list").replaceChildren(...reply.steps.map(entryFor));
  dialog("moves").showModal();
  byId("moves-list").scrollTop = 0;
}

/** @param {Step} step */
function entryFor(step) {
  const choice = button("", () => {
    dialog("moves").close();
    showReasoning(step);
  });
  choice.append(element("strong", {}, step.name), " ", element("span", {}, conclusionOf(step)));
  return element("li", {}, choice);
}
