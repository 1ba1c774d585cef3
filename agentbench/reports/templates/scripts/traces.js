// Unpacks a trace. They stay compressed until they are opened, so that a large report starts at once.
import { keyOf } from "./data.js";
import { asText, parseJson } from "./json.js";

// A long conversation holds each text and each message once. See agentbench/trace/lines.py.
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

// These two do what their namesakes in agentbench/trace/messages.py do.
export const partsOf = (message) => message.parts ?? [message.role === "tool" ? { type: "result" } : { type: "text", text: message.content }];
export const resultParts = (message, part) => part.parts ?? [{ type: "text", text: message.content }];

// Gives a model call its new `messages`, and each tool that it asked for its result.
function joinTurn(call, [fresh, uses], spans, isSequential) {
  call.fresh = fresh.map((index) => ({ ...call.messages[index], index }));
  call.uses = uses.map(([toldAt, toolId, failed], number) => {
    const hosted = call.hosted_tools?.[number - call.tool_requests.length];
    if (hosted) return { ...hosted, failed, result: [{ type: "text", text: hosted.result }] };
    const use = { ...call.tool_requests[number], failed, tool: spans[toolId] };
    use.unknown = call.unknown_tools?.includes(use.name);
    if (toldAt) {
      const [teller, index, part] = [spans[toldAt[0]], toldAt[1], toldAt[2]];
      use.result = resultParts(teller.messages[index], partsOf(teller.messages[index])[part]);
      teller.told.add(`${index} ${part}`);
      // A model that is called between a call and its result works for that tool, as a sub-agent does.
      for (const between of isSequential ? spans.slice(call.id + 1, teller.id) : []) {
        between.isInner ||= between.kind === "llm" && between.parent === call.parent;
      }
    }
    if (use.tool) use.tool.askedFor = true;
    return use;
  });
}

export async function loadTrace(owner) {
  const text = document.getElementById(`${owner.earlier ? "earlier-" : ""}pack-${owner.pack}`).textContent;
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  const traces = (await new Response(stream).text()).split("\n").filter(Boolean).map(parseJson);
  const [trace, layout] = traces.find(([found]) => "test" in found || keyOf(found) === keyOf(owner)) ?? [];
  if (!trace) return { spans: [], roots: [], missing: true };
  if (trace.texts) expandSpans(trace);
  trace.roots = [];
  for (const span of trace.spans) {
    const parent = trace.spans[span.parent];
    [span.start, span.end] = layout.times[span.id].map((milliseconds) => milliseconds / 1000);
    Object.assign(span, { children: [], told: new Set(), name: asText(span.name) });
    span.output = span.output === null ? null : asText(span.output);
    span.aside = ["aside", "judge"].includes(span.kind) ? span.name : parent?.aside;
    (parent?.children ?? trace.roots).push(span);
  }
  for (const id of layout.parallel) trace.spans[id].parallel = true;
  for (const [id, turn] of Object.entries(layout.turns)) joinTurn(trace.spans[id], turn, trace.spans, !layout.parallel.length);
  return trace;
}

export const descendants = (span) => span.children.flatMap((child) => [child, ...descendants(child)]);
