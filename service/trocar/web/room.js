// One room, watched without disturbing its writer. The server keeps no pictures, so the boxes lie on a grid.
// A request a second says whether the room is live; its events fill in the frames between.

import { events, poll, request, sleep, streamPath } from "./api.js";
import { actionButton, element, fill, problemLine, titleBar } from "./dom.js";
import { dated, repeat, ROOM_POLL_MS, staleReason } from "./liveness.js";
import { Monitor, STALE_CHECK_MS } from "./monitor.js";
import { session } from "./session.js";

const EVENTS_RETRY_MS = 30000;

/** Events hold one of the browser's six connections, so a hidden tab lets go, and so does one whose requests fail. */
function followEvents(streamId, onResult, signal) {
  let connection = null;
  const release = () => connection?.abort();
  signal.addEventListener("abort", release);
  document.addEventListener("visibilitychange", release, { signal });
  async function open() {
    if (connection || document.hidden) return;
    connection = new AbortController();
    try {
      for await (const result of events(streamId, connection.signal)) onResult(result);
    } catch {
      // The poll reports what is wrong, and keeps the view going meanwhile.
    }
    if (!document.hidden) await sleep(EVENTS_RETRY_MS);
    connection = null;
  }
  return { open, release };
}

const isNewer = (result, other) => result?.operation_id === other?.operation_id && result?.timestamp > other?.timestamp;

export async function showRoom(view, signal, streamId) {
  const [monitor, problem] = [new Monitor(), problemLine()];
  const timeline = element("a.button", { hidden: true }, "Timeline");
  const end = actionButton("End operation", problem, async () => {
    if (confirm(`End the operation in ${streamId}? Its timeline is kept.`)) {
      await request(`${streamPath(streamId)}/end`, { method: "POST" });
    }
  });
  end.hidden = true;
  const notice = element("p.notice", "Boxes only: the server keeps no pictures.");
  fill(view, titleBar(streamId, notice, timeline, end), problem, monitor.node);

  let [stream, trouble] = [null, "Connecting…"];
  function draw() {
    const reason = trouble ?? staleReason(stream);
    if (reason) monitor.withhold(reason);
    else monitor.show(stream.latest, null, { Frames: String(stream.frames), Dropped: String(stream.dropped) });
  }
  function takeEvent(result) {
    if (!isNewer(result, stream.latest)) return;
    stream.latest = result;
    draw();
  }

  const follower = followEvents(streamId, takeEvent, signal);
  repeat(draw, STALE_CHECK_MS, signal);
  draw();
  for await (const { data, serverNow, failure } of poll(streamPath(streamId), ROOM_POLL_MS, signal)) {
    end.hidden = !data || !session.canWrite;
    if (data) {
      const latest = isNewer(stream?.latest, data.latest) ? stream.latest : data.latest;
      [stream, trouble] = [dated({ ...data, latest }, serverNow, stream), null];
      Object.assign(timeline, { href: `#operation=${data.operation_id}`, hidden: false });
      follower.open();
    } else if (failure.status === 404) {
      trouble = stream
        ? "The operation has ended. The next one will appear here."
        : "No operation is running in this room.";
    } else {
      trouble = failure.message;
      follower.release();
    }
    draw();
  }
}
