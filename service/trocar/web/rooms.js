// All rooms at a glance, from one request a second: a browser allows only six connections to a host.

import { poll } from "./api.js";
import { element, fill, problemLine, setText, showLinks, styled, titleBar } from "./dom.js";
import { headlines } from "./forecast.js";
import { dated, repeat, ROOM_POLL_MS, staleReason } from "./liveness.js";
import { instrumentColour } from "./palette.js";
import { clock, title } from "./words.js";

function instrumentChips({ detections }) {
  const names = [...new Set(detections.map(({ instrument }) => instrument))].sort();
  const chips = names.map((name) => styled(element("span.chip", title(name)), { "--colour": instrumentColour(name) }));
  return element("p.chips", chips.length ? chips : "No instrument in view");
}

function card(stream, failure) {
  const reason = failure ? "Not connected" : staleReason(stream);
  const state = reason
    ? element("span.status.off", "Not live")
    : element("span.status.on", `Live · ${clock(stream.history_s)}`);
  const body = reason
    ? [element("p.veil", reason)]
    : [...headlines(stream.latest.anticipation), instrumentChips(stream.latest)];
  return {
    href: `#room=${stream.stream_id}`,
    className: "card",
    children: [element("header", element("h2", stream.stream_id), state), ...body],
  };
}

export async function showRooms(view, signal) {
  const [count, problem, cards] = [element("p.notice"), problemLine(), element("div.cards")];
  const empty = element(
    "div.empty",
    { hidden: true },
    element("h2", "No room is running"),
    element("p", "A room appears here when a client sends frames with a stream id, or when a camera is shared."),
  );
  fill(view, titleBar("Rooms", count), problem, empty, cards);

  let [streams, failure] = [[], null];
  const draw = () =>
    showLinks(
      cards,
      streams.map((stream) => card(stream, failure)),
    );
  repeat(draw, ROOM_POLL_MS, signal);
  for await (const outcome of poll("streams", ROOM_POLL_MS, signal)) {
    ({ failure } = outcome);
    const before = new Map(streams.map((stream) => [stream.stream_id, stream]));
    streams = outcome.data?.map((stream) => dated(stream, outcome.serverNow, before.get(stream.stream_id))) ?? streams;
    empty.hidden = Boolean(streams.length || failure);
    setText(count, streams.length && !failure ? `${streams.length} running` : "");
    setText(problem, failure?.status ? failure.message : "");
    draw();
  }
}
