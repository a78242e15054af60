// One operation: its timeline, a cursor to read it by, its downloads, and erasing it.

import { poll, request } from "./api.js";
import { actionButton, element, fill, problemLine, setText, styled, titleBar } from "./dom.js";
import { OPERATIONS_POLL_MS } from "./operations.js";
import { session } from "./session.js";
import { describeSecond, drawTimeline } from "./timeline.js";
import { clock, date } from "./words.js";

const DOWNLOAD_START_MS = 60000;

/** A plain link could not send the key. */
async function download(path, name) {
  const href = URL.createObjectURL(await (await request(path)).blob());
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

export async function showOperation(view, signal, operationId) {
  const path = `operations/${encodeURIComponent(operationId)}`;
  const [facts, loadProblem, problem] = [element("p.notice"), problemLine(), problemLine()];
  const downloads = ["csv", "json"].map((format) =>
    actionButton(`Save ${format.toUpperCase()}`, problem, () =>
      download(`${path}?format=${format}`, `${operationId}.${format}`),
    ),
  );
  const erase = actionButton("Erase", problem, async () => {
    if (!confirm("Erase this operation and its timeline for good?")) return;
    await request(path, { method: "DELETE" });
    location.hash = "operations";
  });
  const bar = titleBar("Operation", facts, ...downloads, session.canWrite && erase);
  const cursor = element("input", {
    type: "range",
    min: 0,
    value: 0,
    ariaLabel: "Time in the operation",
    oninput: readOut,
  });
  const [reading, lanes] = [element("p.reading"), element("div")];
  const chart = element(
    "div.timeline",
    { hidden: true },
    reading,
    element("div.track", element("span"), cursor),
    lanes,
  );
  fill(view, bar, loadProblem, problem, chart);

  let timeline, lengthS;
  function readOut() {
    cursor.ariaValueText = reading.textContent = describeSecond(timeline, cursor.valueAsNumber);
    styled(lanes, { "--cursor": `${(100 * (cursor.valueAsNumber + 0.5)) / lengthS}%` });
  }
  lanes.onpointermove = ({ target, offsetX }) => {
    if (!target.matches(".lane")) return;
    cursor.value = Math.floor((lengthS * offsetX) / target.clientWidth);
    readOut();
  };

  for await (const { data, failure } of poll(path, OPERATIONS_POLL_MS, signal)) {
    setText(loadProblem, failure?.status ? failure.message : "");
    if (failure?.status === 404) chart.hidden = true;
    if (failure) continue;
    [timeline, lengthS, cursor.max, chart.hidden] = [data.timeline, data.history_s + 1, data.history_s, false];
    setText(bar.firstChild, `${data.stream_id}, ${date(data.started_at)}`);
    setText(facts, `${data.running ? "Running" : "Finished"} · ${clock(data.history_s)} · as the model saw it`);
    fill(lanes, drawTimeline(timeline, lengthS));
    readOut();
    if (!data.running) break;
  }
}
