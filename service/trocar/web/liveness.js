// Whether a room's latest result is current. Its age goes on growing while the server says nothing.

import { STALE_S } from "./monitor.js";
import { clock } from "./words.js";

export const ROOM_POLL_MS = 1000;

/** Adds when the stream's last frame came, on this page's clock. `before` is the stream as it was last read. */
export function dated(stream, serverNow, before) {
  const heardAt = Date.now() - 1000 * Math.max(0, serverNow - stream.updated_at);
  // The server's time comes in whole seconds, and that jitter must not bring a stale result back.
  return { ...stream, heardAt: before?.updated_at === stream.updated_at ? Math.min(heardAt, before.heardAt) : heardAt };
}

/** Why the stream's latest result may not be shown, or null if it is current. */
export function staleReason(stream) {
  const ageS = (Date.now() - stream.heardAt) / 1000;
  if (ageS > STALE_S) return `No new frame for ${clock(ageS)}`;
  return stream.latest ? null : "No result yet";
}

export function repeat(action, milliseconds, signal) {
  const timer = setInterval(action, milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
}
