// Two episodes of a task, aligned step by step.
function stepsOf(spans) {
  return spans.flatMap((span) => {
    if (["run", "round", "step"].includes(span.kind) || (span.kind === "custom" && span.children.length)) return stepsOf(span.children);
    if (span.kind === "observe") return [];
    const calls = [span, ...descendants(span)].filter((inner) => inner.kind === "llm");
    const text = span.error ?? {
      think: span.reply,
      plan: calls.at(-1)?.output,
      tool: asText(span.result),
      llm: [span.output, ...(span.tool_requests ?? []).map((tool) => `${tool.name}(${tool.arguments})`)].filter(Boolean).join("\n"),
    }[span.kind] ?? span.output ?? "";
    const prompt = calls.flatMap((call) => call.messages.map((message) => message.content)).join("\n");
    const name = ["act", "tool", "custom"].includes(span.kind) ? span.action ?? span.name : "";
    return [{ span, text, prompt, place: `${span.kind} ${name}` }];
  });
}

function drawSide(step, folded, earlierPrompt) {
  if (!step) return el(".card.absent", "no such step");
  const prompts = earlierPrompt !== undefined && earlierPrompt !== step.prompt;
  return el(
    ".card",
    el("span.kind", step.span.kind),
    titleOf(step.span),
    step.text && (folded ? more("the same on both sides", () => block(step.text)) : block(step.text)),
    prompts && more("the prompt differs", () => lineDiff(earlierPrompt, step.prompt)),
  );
}

async function compareView(episode, other) {
  const [left, right] = other.earlier ? [other, episode] : [episode, other];
  const [leftSteps, rightSteps] = (await Promise.all([left, right].map(loadTrace))).map((trace) => stepsOf(trace.roots));
  let marked = false;
  const rows = align(leftSteps, rightSteps, (a, b) => a.place === b.place).map(([a, b]) => {
    const sameText = Boolean(a && b) && a.text === b.text && titleOf(a.span) === titleOf(b.span);
    const same = sameText && a.prompt === b.prompt;
    const first = !same && !marked;
    marked ||= first;
    return [
      first && el(".first-difference", "▼ First difference"),
      el(`.pair${same ? ".same" : ""}`, drawSide(a, sameText), drawSide(b, sameText, a?.prompt)),
    ];
  });
  const picker = (label, chosen, candidates, go) =>
    choice(label, candidates.map((e, index) => [index, `${SYMBOLS[e.status]} ${labelOf(e)}`]), candidates.indexOf(chosen), (index) => {
      location.hash = go(candidates[index]);
    });
  const earlier = EARLIER.get(keyOf(episode));
  const pickers = [
    picker("This episode", episode, siblings(episode), (e) => compareAddress(e, other.earlier ? EARLIER.get(keyOf(e)) ?? episode : other)),
    picker("Compare with", other, [...(earlier ? [earlier] : []), ...siblings(episode)], (e) => compareAddress(episode, e)),
  ];
  return [
    el("nav.bar", overviewLink(), link("c", episodeAddress(episode), "this episode alone")),
    el("h1", episode.task, el("span.muted", " · side by side")),
    el(".pair", other.earlier ? pickers.reverse() : pickers),
    el(".pair", drawWhy(left), drawWhy(right)),
    el("h2", "Steps"),
    !marked && el("p.muted", "The two took the same steps, with the same results."),
    rows,
  ];
}
