/** The panel that speaks to the player. It is a live region, so screen readers announce it. */

import { call, isWorthRetrying, messageOf } from "./api.js";
import { button, byId, classes, element } from "./dom.js";
import { say } from "./language.js";
import { state, update } from "./state.js";

/**
 * @typedef {object} Message
 * @property {string} [title]
 * @property {string} [text]
 * @property {boolean} [isWarning]
 * @property {Record<string, () => void>} [choices] by the key of their words; the last is the main one
 */

/** With no message, it clears the panel. @param {Message} [message] */
export function tell({ title, text, isWarning, choices = {} } = {}) {
  const focused = document.activeElement;
  const hadFocus = byId("panel").contains(focused);
  const buttons = Object.entries(choices).map(([key, action], index, all) =>
    button(say(key), action, index === all.length - 1 ? "primary" : ""),
  );
  byId("panel").className = classes({ "is-empty": !text, "is-warning": isWarning });
  byId("words").tabIndex = text ? 0 : -1;
  byId("words").replaceChildren(...(title ? [element("strong", {}, title), " "] : []), text ?? "");
  byId("choices").replaceChildren(...buttons);
  // On a small screen, the button that was pressed may be a scroll away from what the words point at.
  if (text && Object.keys(state.drawing).length) byId("board").scrollIntoView({ block: "nearest" });
  if (hadFocus) {
    const same = buttons.find((choice) => choice.textContent === focused?.textContent);
    const cell = byId(`cell-${state.selected}`);
    (same ?? buttons.at(-1) ?? cell).focus({ preventScroll: true });
  }
}

/** Also takes the help off the board. */
export function dismiss() {
  update({ drawing: {} });
  tell();
}

/**
 * The reply, or null if the call failed or the player has moved on since.
 *
 * @param {string} path
 * @param {object | undefined} fields
 * @param {() => void} retry
 * @param {() => void} [whenLate]
 */
export async function ask(path, fields, retry, whenLate) {
  state.turn += 1;
  const { turn, game } = state;
  try {
    const reply = await call(path, fields);
    if (turn === state.turn) return reply;
    if (game?.puzzle === state.game?.puzzle && game !== state.game) whenLate?.();
  } catch (error) {
    if (game?.puzzle === state.game?.puzzle) {
      update({ drawing: {} });
      tell({ text: messageOf(error), isWarning: true, choices: isWorthRetrying(error) ? { retry } : {} });
    }
  }
  return null;
}
