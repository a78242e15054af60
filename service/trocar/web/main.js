// Shows the view that the address names: #analyse, #rooms, #room=ID, #operations or #operation=ID.

import { resetAnalyse } from "./analyse.js";
import { byId, fill } from "./dom.js";
import { showOperation } from "./operation.js";
import { showOperations } from "./operations.js";
import { showRoom } from "./room.js";
import { showRooms } from "./rooms.js";
import { keepSession, session } from "./session.js";

const VIEWS = new Map([
  ["analyse", { tab: "#analyse" }],
  ["rooms", { tab: "#rooms", show: showRooms }],
  ["room", { tab: "#rooms", show: showRoom }],
  ["operations", { tab: "#operations", show: showOperations }],
  ["operation", { tab: "#operations", show: showOperation }],
]);

let admitted = false;
let current = new AbortController();

function route() {
  current.abort();
  current = new AbortController();
  const [[name, id] = []] = new URLSearchParams(location.hash.slice(1));
  const { tab, show } = VIEWS.get(name) ?? VIEWS.get(session.canWrite ? "analyse" : "rooms");
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === tab ? "page" : null;
  document.title = id ? `${id} · Trocar` : "Trocar";
  byId("analyse").hidden = !admitted || Boolean(show);
  byId("server-view").hidden = !admitted || !show;
  fill(byId("server-view"));
  if (admitted) show?.(byId("server-view"), current.signal, id);
}

addEventListener("hashchange", () => {
  route();
  document.querySelector(".view:not([hidden]) h1")?.focus();
});

keepSession((access) => {
  admitted = access;
  resetAnalyse();
  route();
});
