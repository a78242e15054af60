// The list of running and finished operations.

import { poll } from "./api.js";
import { element, fill, problemLine, setText, showLinks, titleBar } from "./dom.js";
import { clock, date } from "./words.js";

export const OPERATIONS_POLL_MS = 5000;
const MAX_ROWS = 200;

function row({ operation_id, stream_id, started_at, history_s, running }) {
  const state = running ? element("span.status.on", "Running") : element("span", "Finished");
  const cells = [date(started_at), clock(history_s), operation_id].map((text) => element("span", text));
  return { href: `#operation=${operation_id}`, className: "row", children: [element("b", stream_id), state, ...cells] };
}

export async function showOperations(view, signal) {
  const [count, problem, rows] = [element("p.notice"), problemLine(), element("div.rows")];
  const search = element("input", {
    type: "search",
    placeholder: "Room or id",
    ariaLabel: "Find by room or id",
    oninput: draw,
  });
  const headings = ["Room", "State", "Started", "Length", "Id"].map((text) => element("span", text));
  fill(view, titleBar("Operations", count, search), problem, element("div.row.headings", headings), rows);

  let operations = [];
  function draw() {
    const wanted = search.value.trim().toLowerCase();
    const found = operations.filter((each) => `${each.stream_id} ${each.operation_id}`.toLowerCase().includes(wanted));
    showLinks(rows, found.slice(0, MAX_ROWS).map(row));
    setText(
      count,
      found.length > MAX_ROWS ? `The newest ${MAX_ROWS} of ${found.length}` : `${found.length || "None"} found`,
    );
  }
  for await (const { data, failure } of poll("operations", OPERATIONS_POLL_MS, signal)) {
    operations = data ?? operations;
    setText(problem, failure?.status ? failure.message : "");
    if (data) draw();
  }
}
