/** Small helpers. Text goes in only as text, never as markup. */

/**
 * @template {Element} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [_kind] for the type checker
 * @returns {Kind}
 */
export function byId(id, _kind) {
  return /** @type {any} */ (document.getElementById(id));
}

/** @type {(tag: string, attributes?: Record<string, string>, ...children: (Node | string)[]) => HTMLElement} */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
}

/** @type {(target: Element, attributes: Record<string, string | number | boolean>) => void} */
export function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, String(value));
}

/** @type {(flags: Record<string, unknown>) => string} */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/** @type {(label: string, action: () => void, className?: string) => HTMLElement} */
export function button(label, action, className = "") {
  const made = element("button", { type: "button", class: className }, label);
  made.addEventListener("click", action);
  return made;
}

/** @type {(id: string, action: () => void) => void} */
export const onClick = (id, action) => byId(id).addEventListener("click", () => action());
