// The Analyse view: a picture, a video or a camera of the user's. It goes on while another view is open.

import { byId, fill, setText } from "./dom.js";
import { Feed } from "./feed.js";
import { Footage } from "./footage.js";
import { Monitor } from "./monitor.js";
import { analysePicture } from "./picture.js";
import { bindPlayer } from "./player.js";
import { session } from "./session.js";

const NOTICE_MS = 8000;

const controls = { video: byId("video-controls"), camera: byId("camera-controls") };
const monitor = new Monitor(controls.video, controls.camera);
let current = new AbortController();
let noticeTimer;

function notify(text, milliseconds) {
  clearTimeout(noticeTimer);
  setText(byId("source-notice"), text);
  if (milliseconds) noticeTimer = setTimeout(() => notify(""), milliseconds);
}

/** Stops the source on show, and lays the view out for a "picture", a "video", a "camera" or nothing. */
export function resetAnalyse(kind = null, name = "Analyse") {
  current.abort();
  current = new AbortController();
  notify("");
  setText(byId("source-name"), name);
  setText(byId("source-problem"), "");
  byId("welcome").hidden = Boolean(kind) || !session.canWrite;
  byId("watch-only").hidden = session.canWrite;
  byId("open-file").disabled = byId("open-camera").disabled = !session.canWrite;
  byId("stop").hidden = monitor.node.hidden = !kind;
  byId("camera-on").hidden = kind !== "camera";
  controls.video.hidden = controls.camera.hidden = true;
  monitor.node.classList.toggle("still", kind === "picture");
  if (session.model) monitor.withhold("Starting…");
  window.onbeforeunload = null;
}

async function begin(kind, name, run) {
  resetAnalyse(kind, name);
  const { signal } = current;
  try {
    await run(signal);
  } catch (error) {
    if (!signal.aborted) resetAnalyse();
    setText(byId("source-problem"), error.message);
  }
}

async function showPicture(file, signal) {
  try {
    const { result, picture, latencyMs } = await analysePicture(file);
    if (signal.aborted) return;
    monitor.show(result, picture, { Latency: `${Math.round(latencyMs)} ms` });
    notify(picture ? "A forecast needs a video or a camera." : "This browser cannot show the picture, only its boxes.");
  } catch (failure) {
    if (!signal.aborted) throw new Error(`${file.name}: ${failure.message}`);
  }
}

async function runFeed(footage, signal, room) {
  if (signal.aborted) return footage.close();
  signal.addEventListener("abort", () => footage.close());
  await new Feed(footage, monitor, { notify: (text) => notify(text, NOTICE_MS), room, signal }).run();
}

async function showVideo(file, signal) {
  const footage = await Footage.ofFile(file);
  if (!signal.aborted) {
    bindPlayer(footage, signal);
    controls.video.hidden = false;
    footage.play();
  }
  await runFeed(footage, signal);
}

function openFile(file) {
  if (!file || !session.model || !session.canWrite || !mayLeaveRoom()) return;
  location.hash = "analyse";
  if (file.type.startsWith("image/")) begin("picture", file.name, (signal) => showPicture(file, signal));
  else begin("video", file.name, (signal) => showVideo(file, signal));
}

function openCamera(deviceId, room) {
  begin("camera", room ? `Camera, shared as ${room}` : "Camera", async (signal) => {
    const footage = await Footage.ofCamera(deviceId);
    const cameras = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
    if (!signal.aborted) {
      fill(
        byId("camera"),
        cameras.map((camera) => new Option(camera.label, camera.deviceId)),
      );
      byId("camera").value = footage.track.getSettings().deviceId;
      controls.camera.hidden = Boolean(room);
      if (room) window.onbeforeunload = (event) => event.preventDefault();
    }
    await runFeed(footage, signal, room);
  });
}

const mayLeaveRoom = () => !window.onbeforeunload || confirm("Stop the camera and end its room's operation?");

byId("analyse").append(monitor.node);
byId("open-file").onclick = () => byId("file").click();
byId("file").onchange = ({ target }) => {
  openFile(target.files[0]);
  target.value = ""; // so that the same file can be chosen again
};
byId("open-camera").onclick = () => mayLeaveRoom() && openCamera();
byId("camera").onchange = ({ target }) => openCamera(target.value);
byId("stop").onclick = () => {
  if (!mayLeaveRoom()) return;
  resetAnalyse();
  byId("open-file").focus();
};
controls.camera.onsubmit = (event) => {
  event.preventDefault();
  openCamera(byId("camera").value, byId("room-name").value.trim());
};

for (const name of ["dragover", "dragleave", "drop"]) {
  addEventListener(name, (event) => {
    event.preventDefault(); // or the browser would leave the page for the file
    document.body.classList.toggle("dragging", name === "dragover");
    if (name === "drop") openFile(event.dataTransfer.files[0]);
  });
}
addEventListener("paste", (event) => openFile(event.clipboardData.files[0]));
