/** The form that downloads a booklet. */

import { call, messageOf } from "./api.js";
import { byId, element, onClick } from "./dom.js";
import { say } from "./language.js";
import { BANDS } from "./rules.js";

const form = byId("booklet-form", HTMLFormElement);

/** @returns {Promise<string>} what to tell the player */
async function download() {
  const fields = Object.fromEntries(new FormData(form));
  const order = {
    title: fields.title,
    sections: [{ difficulty: fields.difficulty, count: Number(fields.count) }],
    per_page: Number(fields.per_page),
    paper: fields.paper,
    answers: "answers" in fields,
  };
  const href = URL.createObjectURL(await call("booklets", order, "blob"));
  element("a", { href, download: "sudoku.pdf" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return say("downloaded");
}

export function setUpBooklet() {
  onClick("open-booklet", () => {
    const menu = byId("booklet-difficulty", HTMLSelectElement);
    const chosen = menu.value || "medium";
    menu.replaceChildren(...BANDS.map((band) => new Option(say(band), band, false, band === chosen)));
    byId("booklet-verdict").textContent = "";
    byId("booklet", HTMLDialogElement).showModal();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    byId("booklet-verdict").textContent = say("working");
    byId("booklet-verdict").textContent = await download().catch(messageOf);
  });
}
