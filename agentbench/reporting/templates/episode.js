// One episode, or one plain test. It leads with why it ended as it did.
function editsOf(name) {
  return DATA.edits.flatMap((names, index) => {
    if (!names.includes(name)) return [];
    const copy = document.getElementById(`edit-${index}`).cloneNode(true);
    copy.removeAttribute("id");
    return [copy];
  });
}

const isPartial = (score) => score.value !== Number(score.passed);

function drawWhy(episode) {
  const facts = [
    ["hidden test", episode.check],
    ["expected", episode.expected],
    ["actual", episode.actual],
    ...episode.scores.filter((score) => episode.scores.length > 1 || score.scorer === "judge" || isPartial(score))
      .map((score) => [score.scorer, [score.passed ? "✓" : "✗", isPartial(score) && String(+score.value.toFixed(4)), score.reason].filter(Boolean).join(" ")]),
    ["tags", episode.tags.join(", ")],
    ["judge's tokens", episode.judge_tokens],
    ["tokens aside", episode.aside_tokens],
    ["stop reason", DATA.endings[episode.stop_reason]],
    ["against the baseline", !["same", "new"].includes(episode.change) && episode.change],
  ].filter(([, value]) => value);
  const counted = `${count(episode.input_tokens + episode.output_tokens, "token")} (${episode.deciding_tokens.toLocaleString("en")} deciding)`;
  return el(
    `.card.why.${episode.status}`,
    el("b", `${SYMBOLS[episode.status]} ${episode.status}`),
    episode.reason || "Every scorer passed.",
    el("dl", facts.map(([name, value]) => [el("dt", name), el("dd", value)])),
    episode.diagnoses.map((key) => el("span.tag", DATA.diagnoses[key] ?? key)),
    el(".muted.small", `${count(episode.llm_calls, "call")}, ${episode.uncounted_calls ? "tokens unknown" : counted}, ${seconds(episode.model_seconds)} of model time`),
  );
}

// The earlier self if there is one; else a variant with another result; else any.
function counterpart(episode) {
  const others = siblings(episode).filter((other) => other !== episode);
  return EARLIER.get(keyOf(episode)) ?? others.find((other) => other.status !== episode.status) ?? others[0];
}

function neighbour(episode, tasks, variants) {
  const own = siblings(episode);
  if (variants) return own[own.indexOf(episode) + variants];
  const names = [...SUITES.get(episode.suite).tasks.keys()];
  return EPISODES.get(keyOf({ ...episode, task: names[names.indexOf(episode.task) + tasks] }));
}

const link = (key, target, text) => target && el("a", { href: target, id: `key-${key}` }, text);
const overviewLink = () => link("Escape", filters.size ? `#/?${filters}` : "#/", "← Overview");

async function episodeView(episode) {
  const trace = await loadTrace(episode);
  const to = (other) => other && episodeAddress(other);
  const other = counterpart(episode);
  const trial = SUITES.get(episode.suite).trials > 1 ? `-${episode.trial}` : "";
  return [
    el("nav.bar",
      overviewLink(),
      link("k", to(neighbour(episode, -1, 0)), "previous task"),
      link("j", to(neighbour(episode, 1, 0)), "next task"),
      link("h", to(neighbour(episode, 0, -1)), "previous variant"),
      link("l", to(neighbour(episode, 0, 1)), "next variant"),
      link("c", other && compareAddress(episode, other), other?.earlier ? "compare with the earlier run" : "side by side")),
    el("h1", episode.task, el("span.muted", ` · ${labelOf(episode)}`)),
    drawWhy(episode),
    editsOf(`${episode.suite}::${episode.variant}[${episode.task}${trial}]`),
    !trace.missing && el(".charts.wide",
      el(".card", captioned("task", block(trace.prompt)), "data" in trace && captioned("data", block(asText(trace.data)))),
      el(".card", captioned("answer", trace.answer === null ? el("pre.fold", "(none)") : block(trace.answer)),
        "state" in trace && captioned("state", block(asText(trace.state))))),
    "diff" in trace && el(".charts.wide",
      el(".card", captioned("what it changed", trace.diff ? block(trace.diff) : el("pre.fold", "(nothing)"))),
      "check_output" in trace && el(".card", captioned("what the check printed", block(trace.check_output)))),
    drawTrace(trace),
  ];
}

async function testView(test) {
  return [
    el("nav.bar", overviewLink()),
    el("h1", test.name),
    el(`.card.why.${test.outcome}`, el("b", `${SYMBOLS[test.outcome]} ${test.outcome}`), test.reason && block(test.reason)),
    editsOf(test.name),
    drawTrace(await loadTrace(test)),
  ];
}
