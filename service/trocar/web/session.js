// What the page knows of its server: the model, what the key may do, and whether it answers.

import { key, poll } from "./api.js";
import { Call } from "./call.js";
import { byId, setText } from "./dom.js";

const HEARTBEAT_MS = 2000;

export const session = { model: null, canWrite: true };

function askForKey() {
  const dialog = byId("key-dialog");
  setText(byId("key-problem"), key.get() ? "That key is wrong. Try again." : "");
  key.forget();
  if (!dialog.open) dialog.showModal();
  byId("key").select();
  dialog.onclose = () => key.get() || dialog.showModal();
  return new Promise((resolve) => {
    dialog.onsubmit = (event) => {
      event.preventDefault();
      key.set(byId("key").value.trim(), byId("remember-key").checked);
      resolve();
    };
  });
}

/** A call that sends no frame leaves no trace, and the viewer key may not open one. */
async function keyCanWrite() {
  try {
    if (key.get()) (await Call.open()).close();
    return true;
  } catch (failure) {
    return failure.status !== 403;
  }
}

function showConnection(failure) {
  const connected = session.canWrite ? "Connected" : "Connected, watching only";
  const needsKey = failure?.status === 401;
  setText(byId("connection"), needsKey ? "Needs a key" : failure ? "Not connected" : connected);
  byId("connection").className = failure ? "status off" : "status on";
  byId("connection").title = failure ? "" : `Model ${session.model.id} on ${session.model.backends.frame}`;
  setText(byId("server-problem"), failure && !needsKey ? `${failure.message} Trying again…` : "");
  byId("forget-key").hidden = needsKey || !key.get();
}

/** Runs as long as the page. `onAccess` is told when the server lets the page in, and when it no longer does. */
export async function keepSession(onAccess) {
  byId("forget-key").onclick = () => {
    key.forget();
    location.reload();
  };
  for (;;) {
    let admitted = false;
    for await (const { data, failure } of poll("model", HEARTBEAT_MS)) {
      session.model = data ?? session.model;
      if (data && !admitted) {
        session.canWrite = await keyCanWrite();
        byId("key-dialog").onclose = null;
        byId("key-dialog").close();
        byId("key").value = "";
        onAccess((admitted = true));
      }
      showConnection(failure);
      if (failure?.status === 401) break;
    }
    onAccess(false);
    await askForKey();
  }
}
