// Sends footage to the server and shows each answer on the frame that it belongs to.

import { read, request, sleep, streamPath } from "./api.js";
import { Call } from "./call.js";
import { STALE_CHECK_MS, STALE_S } from "./monitor.js";

const JPEG = { type: "image/jpeg", quality: 0.9 };
const SAME_FRAME_S = 0.1;
const RETRY_MS = 1000;
const RATE_WINDOW_MS = 2000;

export class Feed {
  #footage;
  #monitor;
  #notify;
  #room;
  #signal;
  #operationId;
  #shown = { time: null, at: performance.now() }; // its media time, and when the footage was last there
  #answeredAt = [];
  #hasCall = false;

  /** With a `room`, the stream is journaled, others can watch it, and it outlasts a lost connection. */
  constructor(footage, monitor, { notify, room, signal }) {
    [this.#footage, this.#monitor, this.#notify, this.#room, this.#signal] = [footage, monitor, notify, room, signal];
  }

  /** Until the signal aborts. Throws what trying again cannot cure. */
  async run() {
    const watchdog = setInterval(() => this.#checkAge(), STALE_CHECK_MS);
    try {
      while (!this.#signal.aborted) await this.#oneCall();
    } finally {
      clearInterval(watchdog);
    }
    if (this.#room && this.#shown.time !== null) await this.#endOperation();
  }

  async #oneCall() {
    let call;
    try {
      call = await Call.open(this.#room && { room: this.#room, operationId: this.#operationId });
      this.#operationId ??= call.operationId;
      [this.#hasCall, this.#shown.at] = [true, performance.now()];
      await this.#send(call);
    } catch (failure) {
      if (this.#signal.aborted) return;
      if (!failure.passing) throw failure;
      this.#hasCall = false;
      this.#monitor.withhold(`${failure.message} Trying again…`);
      if (!this.#footage.track) this.#footage.video.pause(); // so that none of the file goes unseen
      await sleep(RETRY_MS);
    } finally {
      call?.close();
    }
  }

  /** Returns when the footage needs a new stream, for a stream's time only runs forwards. */
  async #send(call) {
    const footage = this.#footage;
    let [lastTime, seeks, next] = [-Infinity, footage.seeks, null];
    for (; !this.#signal.aborted; await next) {
      next = footage.nextFrame();
      call.throwIfClosed();
      footage.throwIfBroken();
      if (!footage.hasFrame) continue;
      const [time, sought, at] = [footage.time, footage.seeks !== seeks, performance.now()];
      seeks = footage.seeks;
      if (time < lastTime && sought) return;
      if (time <= lastTime) continue;
      const picture = footage.capture();
      const result = await call.analyse(await picture.convertToBlob(JPEG), time);
      if (result.error && sought) return; // a leap past the server's idle limit
      if (result.error) throw new Error(result.error);
      lastTime = time;
      this.#show(result, picture, { time, at });
    }
  }

  #show(result, picture, captured) {
    const afresh = this.#shown.time !== null && result.operation_id !== this.#operationId;
    [this.#operationId, this.#shown] = [result.operation_id, captured];
    if (this.#signal.aborted) return;
    if (afresh) this.#notify("The history has started again, so the forecast knows nothing before this point.");
    const now = performance.now();
    this.#answeredAt = [...this.#answeredAt.filter((at) => now - at < RATE_WINDOW_MS), now];
    const rate = (1000 * (this.#answeredAt.length - 1)) / (now - this.#answeredAt[0]) || 0;
    this.#monitor.show(result, picture, {
      Latency: `${Math.round(now - captured.at)} ms`,
      Rate: `${Math.round(rate)} fps`,
    });
    this.#checkAge();
  }

  #checkAge() {
    if (!this.#hasCall || this.#signal.aborted) return;
    // A paused file still stands at the frame on show. A camera that stands still has failed.
    const standsThere = Math.abs(this.#footage.time - this.#shown.time) < SAME_FRAME_S;
    if (standsThere && !this.#footage.track) this.#shown.at = performance.now();
    if (performance.now() - this.#shown.at > STALE_S * 1000) {
      this.#monitor.withhold(`No current result: the source or the server has been silent for over ${STALE_S} s.`);
    }
  }

  async #endOperation() {
    const path = streamPath(this.#room);
    try {
      // The room may have passed to another writer while the connection was lost.
      if ((await read(path)).data.operation_id === this.#operationId) await request(`${path}/end`, { method: "POST" });
    } catch (failure) {
      if (failure.status === 404) return;
      throw new Error(`The operation in ${this.#room} is not ended. ${failure.message} End it under Rooms.`);
    }
  }
}
