// The server's REST routes. Paths are relative, so the page also works under a proxy's prefix.

const KEY = "trocar-key";
const TIMEOUT_MS = 8000;

/** A refusal in the server's own words, or with status 0 no answer at all. */
export class Failure extends Error {
  constructor(message = "The connection to the server is lost.", status = 0) {
    super(message);
    this.status = status;
  }

  /** Whether trying again may help. */
  get passing() {
    return [0, 408, 429, 502, 503, 504].includes(this.status);
  }
}

export const key = {
  get: () => sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY),
  set: (value, remember) => (remember ? localStorage : sessionStorage).setItem(KEY, value),
  forget: () => [sessionStorage, localStorage].forEach((storage) => storage.removeItem(KEY)),
};

export const streamPath = (id) => `streams/${encodeURIComponent(id)}`;

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function lost() {
  throw new Failure();
}

export async function request(path, { signal = AbortSignal.timeout(TIMEOUT_MS), ...options } = {}) {
  const headers = key.get() ? { Authorization: `Bearer ${key.get()}` } : {};
  const reply = await fetch(path, { ...options, headers, signal, cache: "no-store" }).catch(lost);
  if (reply.ok) return reply;
  const { detail } = await reply.json().catch(() => ({}));
  throw new Failure(detail ?? `A proxy or the server answered with status ${reply.status}.`, reply.status);
}

/** The reply's JSON, and the server's time in Unix seconds: this machine's clock may be wrong. */
export async function read(path, options) {
  const reply = await request(path, options);
  const serverNow = (Date.parse(reply.headers.get("date")) || Date.now()) / 1000;
  return { data: await reply.json().catch(lost), serverNow };
}

/** Yields what `read` gives, or { failure }, again and again until `signal` aborts. */
export async function* poll(path, periodMs, signal) {
  while (!signal?.aborted) {
    const outcome = await read(path).catch((failure) => ({ failure }));
    if (signal?.aborted) return;
    yield outcome;
    await sleep(periodMs);
  }
}

/** Yields a stream's results as they come. EventSource cannot send the key. */
export async function* events(streamId, signal) {
  const reply = await request(`${streamPath(streamId)}/events`, { signal });
  const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const messages = (unfinished + chunk.value).split("\n\n");
    unfinished = messages.pop();
    const newest = messages.findLast((message) => message.startsWith("data: "));
    if (newest) yield JSON.parse(newest.slice("data: ".length));
  }
}
