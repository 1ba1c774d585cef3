// The embedded results, and the addresses of what they hold.
const DATA = JSON.parse(document.getElementById("data").textContent);
const SYMBOLS = { solved: "✓", unsolved: "✗", crashed: "!", stale: "~", error: "?", passed: "✓", failed: "✗", skipped: "–" };
const CHANGES = { gained: "▲", lost: "▼", regressed: "▼▼", new: "+", redefined: "≠" };

const keyOf = (e) => JSON.stringify([e.suite, e.task, e.variant, Number(e.trial)]);
const EPISODES = new Map(DATA.episodes.map((e) => [keyOf(e), e]));
const EARLIER = new Map(DATA.earlier.map((e) => [keyOf(e), { ...e, earlier: true }]));
const SUITES = new Map(DATA.suites.map((suite) => [suite.name, { ...suite, tasks: new Map(), variants: [] }]));
for (const episode of DATA.episodes) {
  const { tasks, variants } = SUITES.get(episode.suite);
  if (!tasks.has(episode.task)) tasks.set(episode.task, []);
  tasks.get(episode.task).push(episode);
  if (!variants.includes(episode.variant)) variants.push(episode.variant);
}

const siblings = (episode) => SUITES.get(episode.suite).tasks.get(episode.task);
const address = (view, ...parts) => `#/${view}/${parts.map(encodeURIComponent).join("/")}`;
const episodeAddress = (e) => address("episode", e.suite, e.task, e.variant, e.trial);
const compareAddress = (e, other) =>
  address("compare", e.suite, e.task, e.variant, e.trial, ...(other.earlier ? ["earlier"] : [other.variant, other.trial]));
const labelOf = (e) =>
  e.variant + (SUITES.get(e.suite).trials > 1 ? `, trial ${e.trial}` : "") + (e.earlier ? " (earlier run)" : "");

// A long conversation holds each text and each message once. See agentbench/tracing/lines.py.
const REFERENCE = /<<same as (?:(\d+)\[(-?\d+)?:(-?\d+)?\])?>>/g;

function expandSpans({ spans, texts: shortened }) {
  const texts = [];
  const cut = (text, start = 0, end = undefined) => {
    if (!start && !end) return text;
    return /[\ud800-\udbff]/.test(text) ? [...text].slice(start, end).join("") : text.slice(start, end);
  };
  const expand = (text) =>
    text.replace(REFERENCE, (_, number, start, end) => (number ? cut(texts[number], start, end) : "<<same as "));
  for (const text of shortened) texts.push(expand(text));
  const fill = (value) => {
    for (const [name, item] of Object.entries(value)) {
      if (typeof item === "string") value[name] = expand(item);
      else if (item && typeof item === "object") fill(item);
    }
  };
  fill(spans);
  for (const span of spans.filter((each) => each.messages)) {
    span.messages = span.messages.flatMap((item) => ("span" in item ? spans[item.span].messages.slice(item.from, item.to) : item));
  }
}

// Traces stay compressed until they are opened, so that a large report starts at once.
async function loadTrace(owner) {
  const text = document.getElementById(`${owner.earlier ? "earlier-" : ""}pack-${owner.pack}`).textContent;
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  const traces = (await new Response(stream).text()).split("\n").filter(Boolean).map((line) => JSON.parse(line));
  const [trace, timeline] = traces.find(([found]) => "test" in found || keyOf(found) === keyOf(owner)) ?? [];
  if (!trace) return { spans: [], roots: [], missing: true };
  if (trace.texts) expandSpans(trace);
  for (const span of trace.spans) {
    span.children = [];
    [span.start, span.end] = timeline[span.id].map((milliseconds) => milliseconds / 1000);
  }
  trace.roots = [];
  for (const span of trace.spans) (span.parent === null ? trace.roots : trace.spans[span.parent].children).push(span);
  return trace;
}
