/** Calls to the service, by relative URLs. A failure is an Error whose message is for the player. */

import { say } from "./language.js";

const PATIENCE_MS = 35_000;
const REFUSED = "refused";

/** @type {(path: string, fields?: object, as?: "json" | "blob") => Promise<any>} */
export async function call(path, fields, as = "json") {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) };
  let failure = say("unreachable");
  let cause;
  try {
    const response = await fetch(path, { ...(fields && post), signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.ok) return await response[as]();
    if ([429, 503].includes(response.status)) failure = say("busy");
    else if (response.status < 500) {
      const { detail } = await response.json();
      [failure, cause] = [say("refused", { detail: detail.replace(/^grid: /, "") }), REFUSED];
    }
  } catch {
    // No connection, no answer in time, or an answer from something other than the service.
  }
  throw new Error(failure, { cause });
}

/** @type {(error: unknown) => string} */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(error: unknown) => boolean} */
export const isWorthRetrying = (error) => !(error instanceof Error && error.cause === REFUSED);
