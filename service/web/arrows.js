/** Draw the links of a chain: solid if strong, dashed if weak. A cell is 30 units wide. */

import { byId, setAttributes } from "./dom.js";

/** @import { Link, Mark } from "./types.js" */

const CLEARANCE = 5; // so that an arrow does not cover the digit that it points at

/** @type {(mark: Mark) => number[]} */
const centre = ({ row, col, digit }) => [
  col * 30 + ((digit - 1) % 3) * 10 + 5,
  row * 30 + Math.floor((digit - 1) / 3) * 10 + 5,
];

/** Bowed, so that links along one line stay apart. @param {Link} link */
function curve({ from, to }) {
  const [[x1, y1], [x2, y2]] = [centre(from), centre(to)];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
  const gap = Math.min(CLEARANCE, length / 4);
  const [midX, midY] = [(x1 + x2) / 2, (y1 + y2) / 2];
  const towardsCentre = Math.sign((135 - midY) * dx - (135 - midX) * dy) || 1;
  const bow = Math.min(14, length / 5) * towardsCentre;
  return `M${x1 + dx * gap} ${y1 + dy * gap}Q${midX - dy * bow} ${midY + dx * bow} ${x2 - dx * gap} ${y2 - dy * gap}`;
}

/** @param {Link[]} links */
export function drawArrows(links) {
  const paths = links.map((link) => {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    setAttributes(path, { d: curve(link), class: link.strong ? "strong" : "weak" });
    return path;
  });
  byId("links").replaceChildren(...paths);
}
