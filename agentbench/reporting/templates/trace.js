// A trace as a tree on a timeline, and a team's as lanes.
const isRound = (span) => span.kind === "round";
const descendants = (span) => span.children.flatMap((child) => [child, ...descendants(child)]);
const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value, null, 1));

function titleOf(span) {
  switch (span.kind) {
    case "run": return `${span.role}, ${span.mode}: ${DATA.endings[span.stop_reason] ?? "no news"}`;
    case "observe": return span.news.length ? count(span.news.length, "new message") : "no news";
    case "think": return span.error ? "did not decide" : span.problem ? `unusable: ${span.problem}` : `chose ${span.action ?? "to stop"}`;
    case "act": return span.action ?? "";
    case "plan": return span.error ? "no plan" : span.problem ? `unusable: ${span.problem}` : span.steps.map((step) => step.task_type || step.task_id).join(" → ");
    case "step": return `${span.success ? "✓" : "✗"} ${span.task_id}. ${span.instruction}`;
    case "tool": return span.name + (typeof span.result?.passed === "boolean" ? (span.result.passed ? " ✓ passed" : " ✗ failed") : "");
    case "command": return span.name + (span.exit_code ? `: exit status ${span.exit_code}` : "");
    default: return span.name;
  }
}

const wholePrompt = (span) => span.messages.map((message) => captioned(message.role, block(message.content)));

function newInPrompt(span, seen) {
  const lines = span.messages.flatMap((message) => message.content.split("\n"));
  const pieces = [];
  let folded = 0;
  const fold = () => {
    if (folded) pieces.push(el("span.fold", `… ${count(folded, "line")} as before\n`));
    folded = 0;
  };
  for (const line of lines) {
    if (seen.has(line) || (folded && !line.trim())) folded++;
    else {
      fold();
      pieces.push(`${line}\n`);
    }
  }
  fold();
  for (const line of lines) if (line.trim()) seen.add(line);
  return el("pre", pieces);
}

function toolBody(span) {
  const { result } = span;
  const isRun = span.name === "run_code" && typeof result?.passed === "boolean";
  const given = () => Object.entries(span.arguments).map(([name, value]) => captioned(name, block(asText(value))));
  const shown = isRun ? [result.reason, result.output].filter(Boolean).join("\n") || "passed" : asText(result);
  return [isRun ? more("arguments", given) : given(), !span.error && captioned("result", block(shown))];
}

function planBody(span, trace) {
  const later = (span.parent === null ? trace.roots : trace.spans[span.parent].children).filter((other) => other.id > span.id);
  const nextPlan = later.find((other) => other.kind === "plan")?.id ?? Infinity;
  return el("ul.plain", span.steps.map((step) => {
    const taken = later.find((other) => other.kind === "step" && other.id < nextPlan && other.task_id === step.task_id);
    const fate = !taken ? el("span.tag", "– not run") : taken.success ? el("span.tag.passed", "✓ done") : el("span.tag.failed", "✗ failed");
    const after = step.dependent_task_ids.length ? ` (after ${step.dependent_task_ids.join(", ")})` : "";
    return el("li", fate, `${step.task_id}. ${step.task_type}: ${step.instruction}${after}`);
  }));
}

function outputBody(span, state) {
  const output = span.output ?? "";
  const key = JSON.stringify([span.role, span.action ?? span.name]);
  const previous = state.attempts.get(key);
  state.attempts.set(key, output);
  for (const line of output.split("\n")) if (line.trim()) state.seen.add(line);
  if (span.output === null) return null;
  if (previous === output) return el(".caption", "The same result as the last time.");
  if (previous !== undefined && looksLikeCode(output)) return captioned("changes from the last attempt", lineDiff(previous, output));
  const told = descendants(span).some((inner) => inner.kind === "llm" && output && inner.output?.includes(output));
  return !told && captioned("gave", block(output));
}

function drawSpan(span, state) {
  // An action's own span says nothing that the act around it does not.
  const merged = span.kind === "act" && span.children.length === 1 && span.children[0].kind === "action" && span.children[0].name === span.action;
  const body = [];
  if (span.kind === "observe") {
    body.push(span.news.map((news) => captioned(`from ${news.sender || "the user"}, ${news.cause_by}`, block(news.content))));
  } else if (span.kind === "llm") {
    body.push(captioned("new in the prompt", newInPrompt(span, state.seen)), more("whole prompt", () => wholePrompt(span)));
    if (span.reasoning) body.push(more("reasoning", () => block(span.reasoning)));
    if (span.output !== null && (span.output || !span.tool_requests.length)) {
      body.push(captioned(span.finish_reason === "length" ? "reply, cut off by max_tokens" : "reply", block(span.output)));
    }
    body.push(span.tool_requests.map((tool) => captioned(`asks for ${tool.name}`, block(tool.arguments))));
  } else if (span.kind === "tool") body.push(toolBody(span));
  body.push((merged ? span.children[0] : span).children.map((child) => drawSpan(child, state)));
  if (span.stderr) body.push(captioned("standard error", block(span.stderr)));
  if (span.kind === "plan" && span.steps.length) body.push(planBody(span, state.trace));
  if (["act", "custom"].includes(span.kind)) body.push(outputBody(span, state));
  if (span.kind === "action" && span.output !== null) body.push(more("output", () => block(span.output)));
  if (span.error && !span.children.some((child) => child.error)) body.push(el("pre.problem", span.error));

  const bar = el("i");
  bar.style.left = `${Math.min(99, (span.start / state.total) * 100)}%`;
  bar.style.width = `${((span.end - span.start) / state.total) * 100}%`;
  const tokens = span.kind === "llm" && span.input_tokens !== null ? `${span.input_tokens} in, ${span.output_tokens ?? 0} out, ` : "";
  const head = [
    el("span.title", el("span.kind", span.kind), el(span.problem || span.error ? "span.problem" : "span", titleOf(span))),
    el("span.cost", tokens + (tokens || span.end > span.start ? seconds(span.end - span.start) : "")),
    el("span.track", bar),
  ];
  const inside = el(".inside", body);
  if (!inside.firstChild) return el(`.step.${span.kind}`, el(".head", head));
  const open = state.open && span.kind !== "observe" && (span.kind !== "run" || Boolean(span.stop_reason));
  return el(`details.step.${span.kind}`, { open }, el("summary", head), inside);
}

function drawLanes(trace) {
  const rounds = trace.spans.filter(isRound);
  const roles = [...new Set(rounds.flatMap((round) => round.children.map((run) => run.role)))];
  if (!roles.length) return null;
  const turn = (run) => {
    if (!run?.stop_reason) return el("span.muted", "idle");
    const news = run.children.filter((span) => span.kind === "observe").flatMap((span) => span.news);
    const acts = descendants(run).filter((span) => span.kind === "act").map((span) => span.action);
    return [
      news.map((message) => el(".caption", `← ${message.cause_by} from ${message.sender || "the user"}`)),
      el("b", acts.join(", ")),
      run.error ? el("pre.problem", run.error) : block(run.output ?? ""),
    ];
  };
  return [el("h2", "Roles"), el(".scroll", { tabIndex: 0 }, el(
    "table.lanes",
    el("thead", el("tr", el("th", "round"), roles.map((role) => el("th", role)))),
    el("tbody", rounds.map((round, index) =>
      el("tr", el("th", index + 1), roles.map((role) => el("td", turn(round.children.find((run) => run.role === role))))))),
  ))];
}

function drawTrace(trace) {
  if (!trace.spans.length) return el("p.muted", trace.missing ? "This report was made without traces." : "Nothing was traced.");
  const total = trace.roots.at(-1).end;
  const seen = new Set((trace.prompt ?? "").split("\n").filter((line) => line.trim()));
  const state = { trace, total: total || 1, seen, attempts: new Map(), open: trace.spans.length < 400 };
  const tree = el(".card.tree", trace.roots.map((span) => drawSpan(span, state)));
  const setAll = (open) => tree.querySelectorAll("details.step").forEach((step) => {
    step.open = open || step.matches(".run, .round");
  });
  return [
    drawLanes(trace),
    el("h2", "Trace"),
    el(".bar", el("span.muted", `The timeline is ${seconds(total)} of recorded latency.`),
      el("button", { onclick: () => setAll(false) }, "Collapse"), el("button", { onclick: () => setAll(true) }, "Expand")),
    tree,
  ];
}
