// A streaming call over /ws, with one frame under way at a time: each result then belongs to a known picture,
// and no queue can build up behind a slow server.

import { Failure, key } from "./api.js";

const SILENCE_MS = 15000;

export class Call {
  #socket;
  #waiting = null;
  #failure = null;

  /** Without a room the stream is a throw-away one, which ends with the call. */
  static async open({ room, operationId } = {}) {
    const call = new Call({ key: key.get(), "x-stream-id": room, "x-operation-id": operationId });
    call.operationId = (await call.#nextMessage()).operation_id;
    return call;
  }

  constructor(greeting) {
    this.#socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    this.#socket.onopen = () => this.#socket.send(JSON.stringify(greeting));
    this.#socket.onclose = () => this.close();
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.detail) this.close(new Failure(message.detail, message.status));
      else this.#waiting?.resolve(message);
    };
  }

  async analyse(image, timestamp) {
    const header = new DataView(new ArrayBuffer(8));
    header.setFloat64(0, timestamp, true);
    const message = await new Blob([header, image]).arrayBuffer();
    this.throwIfClosed();
    this.#socket.send(message);
    return this.#nextMessage();
  }

  throwIfClosed() {
    if (this.#failure) throw this.#failure;
  }

  close(failure = new Failure()) {
    this.#failure ??= failure;
    this.#waiting?.reject(this.#failure);
    this.#socket.close();
  }

  #nextMessage() {
    // A pulled cable closes nothing.
    const timer = setTimeout(() => this.close(), SILENCE_MS);
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject })).finally(() => clearTimeout(timer));
  }
}
