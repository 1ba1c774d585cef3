// Two episodes of a task, aligned step by step.
import { EARLIER, SYMBOLS, asText, comparable, compareAddress, descendants, episodeAddress, keyOf, labelOf, loadTrace, partsOf, unwrapped } from "./data.js";
import { align, fileDiffs, lineDiff } from "./diffs.js";
import { block, captioned, choice, count, el, more } from "./elements.js";
import { drawWhy, keyLink, overviewLink } from "./episode.js";
import { argumentsOf, callTitle, drawRequest, outcomeOf, useOf, valueTree } from "./messages.js";
import { titleOf } from "./steps.js";

function sorted(value) {
  if (value === null || typeof value !== "object") return value;
  return Array.isArray(value) ? value.map(sorted) : Object.fromEntries(Object.keys(value).sort().map((name) => [name, sorted(value[name])]));
}

const newInPrompt = (call) =>
  call.fresh.flatMap((message) => partsOf(message).filter((_, number) => !call.told.has(`${message.index} ${number}`)).map((part) => part.text ?? message.content));

// A row has the `place` by which it is aligned, and the `essence` by which it is compared. `isDeed` is for what the
// agent did, as against how it decided and what others said.
function toolRow(use, isDeed) {
  const outcome = use.result?.map((part) => unwrapped(part.text)) ?? [use.tool?.result, use.tool?.error];
  return {
    kind: "tool", title: callTitle(use), place: `tool ${use.name}`, isDeed, essence: asText(sorted([argumentsOf(use), outcome, use.failed])),
    draw: () => [captioned("arguments", valueTree(argumentsOf(use))), captioned("result", outcomeOf(use))],
  };
}

// The name leaves out a local service's port, which differs from run to run.
const requestRow = (span, isDeed) => ({
  kind: "http", title: titleOf(span), place: `http ${span.name}`, isDeed, draw: () => drawRequest(span),
  essence: asText(sorted([span.name, /\?.*/.exec(span.url)?.[0], unwrapped(span.body), span.status, unwrapped(span.output ?? "")])),
});

function textRow(span, text, isDeed) {
  const calls = [span, ...descendants(span)].filter((inner) => inner.kind === "llm");
  const said = calls.flatMap(newInPrompt);
  const title = span.kind === "llm" ? "" : titleOf(span);
  return {
    kind: span.kind === "llm" ? "reply" : span.kind, title, place: `${span.kind} ${["act", "custom"].includes(span.kind) ? title : ""}`, isDeed,
    essence: asText([title, text]), prompt: said.join("\n"), replies: span.kind === "act" ? calls.map((call) => call.output).join("\n") : "",
    draw: () => (text ? block(text) : el(".caption", "no text")),
  };
}

// Inside an act, what the model replied counts only through what the act did and gave.
function rowsOf(span, isInAct = false) {
  const inside = (spans, inAct = isInAct) => spans.flatMap((child) => rowsOf(child, inAct));
  const isDeed = !span.aside;
  switch (span.kind) {
    case "observe": return [];
    case "think": case "plan": return [textRow(span, span.error ?? descendants(span).findLast((inner) => inner.kind === "llm")?.output, false)];
    case "recall": return [textRow(span, span.error ?? span.found.map((found) => found.content).join("\n\n"), false)];
    case "tool": return [span.askedFor ? [] : toolRow(useOf(span), isDeed), inside(span.children)].flat();
    case "http": return [requestRow(span, isDeed)];
    case "act": return [textRow(span, span.error ?? span.output, isDeed), ...inside(span.children, true)];
    case "llm": {
      const text = span.error ?? (span.output || span.refusal);
      const reply = isInAct ? [] : textRow(span, text, isDeed && Boolean(span.error || !span.uses.length));
      return [reply, span.uses.map((use) => toolRow(use, isDeed))].flat();
    }
    case "custom": return [inside(span.children), span.output === null && span.children.length ? [] : textRow(span, span.error ?? span.output, isDeed)].flat();
    default: return inside(span.children);
  }
}

function rowsOfTrace(trace) {
  const ending = (kind, value, draw) => ({ kind, title: "", place: kind, isDeed: true, essence: asText(sorted(value)), draw: () => draw(value) });
  return [
    ...trace.roots.flatMap((span) => rowsOf(span)),
    "diff" in trace && ending("files changed", trace.diff, fileDiffs),
    ending("answer", trace.answer ?? "(none)", block),
    "state" in trace && ending("state", trace.state, valueTree),
  ].filter(Boolean);
}

const endsTheSame = ([a, b]) => a?.essence === b?.essence;
const isIdentical = ([a, b]) => endsTheSame([a, b]) && a.prompt === b.prompt && a.replies === b.replies;
const differsInDeed = (pair) => !endsTheSame(pair) && pair.some((row) => row?.isDeed);

function drawPair(pair) {
  const side = (row, before) => {
    if (!row) return el(".card.absent", "no such step");
    const changes = ["prompt", "replies"].filter((name) => before && before[name] !== row[name]);
    return el(".card", el("span.kind", row.kind), row.title, row.draw(),
      changes.map((name) => more(name === "prompt" ? "the prompt differs" : "the model's replies differ", () => lineDiff(before[name], row[name]))));
  };
  return el(`.pair${endsTheSame(pair) ? ".same" : ""}`, side(pair[0]), side(pair[1], pair[0]));
}

function drawComparison(left, right) {
  const pairs = align(rowsOfTrace(left), rowsOfTrace(right), (a, b) => a.place === b.place);
  const first = pairs.find(differsInDeed);
  const runs = [];
  for (const pair of pairs) {
    if (!differsInDeed(pair) && runs.at(-1)?.isEqual) runs.at(-1).pairs.push(pair);
    else runs.push({ isEqual: !differsInDeed(pair), pairs: [pair] });
  }
  const lesser = "decisions, prompts or wording";
  const verdict = pairs.every(isIdentical) ? "The two took the same steps, with the same results." : `The two did the same. Only their ${lesser} differ.`;
  return [
    !first && el("p", verdict),
    runs.map((run) => {
      if (!run.isEqual) return [run.pairs[0] === first && el(".first-difference", "▼ First difference in what the agent did"), drawPair(run.pairs[0])];
      const label = count(run.pairs.length, "step") + (run.pairs.every(isIdentical) ? ": the same on both sides" : `: they differ only in ${lesser}`);
      return more(label, () => run.pairs.map(drawPair), "details.equal");
    }),
  ];
}

export async function compareView(episode, other) {
  const sides = other.earlier ? [other, episode] : [episode, other];
  const traces = await Promise.all(sides.map(loadTrace));
  const missing = sides.filter((_, index) => traces[index].missing);
  const picker = (label, chosen, candidates, go) =>
    choice(label, candidates.map((e, index) => [index, `${SYMBOLS[e.status]} ${labelOf(e)}`]), candidates.indexOf(chosen), (index) => {
      location.hash = go(candidates[index]);
    });
  const earlier = EARLIER.get(keyOf(episode));
  const pickers = [
    picker("This episode", episode, comparable(episode), (e) => compareAddress(e, other.earlier ? EARLIER.get(keyOf(e)) ?? episode : other)),
    picker("Compare with", other, [...(earlier ? [earlier] : []), ...comparable(episode)], (e) => compareAddress(episode, e)),
  ];
  return [
    el("nav.bar", overviewLink(), keyLink("c", episodeAddress(episode), "this episode alone")),
    el("h1", episode.task, el("span.muted", " · side by side")),
    el(".pair", other.earlier ? pickers.reverse() : pickers),
    el(".pair", sides.map(drawWhy)),
    el("h2", "Steps"),
    missing.length ? el("p.card", `The steps cannot be compared: there is no trace of ${missing.map(labelOf).join(" or ")}.`) : drawComparison(...traces),
  ];
}
