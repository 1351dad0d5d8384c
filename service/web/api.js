/** Calls to the service, by relative URLs. A failure is an Error whose message is for the player. */

import { say } from "./language.js";

const PATIENCE_MS = 35_000;

/** @type {(path: string, fields?: object, as?: "json" | "blob") => Promise<any>} */
export async function call(path, fields, as = "json") {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) };
  let failure = say("unreachable");
  try {
    const response = await fetch(path, { ...(fields && post), signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.ok) return await response[as]();
    if ([429, 503].includes(response.status)) failure = say("busy");
    else if (response.status < 500) failure = say("refused", await response.json());
  } catch {
    // No connection, no answer in time, or an answer from something other than the service.
  }
  throw new Error(failure);
}

/** @type {(error: unknown) => string} */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
