// A team's rounds, with one column for each role.
import { block } from "./blocks.js";
import { el, props } from "./elements.js";
import { descendants } from "./traces.js";

function roleCell(run, address) {
  if (!run?.stop_reason) return el("span.muted.idle", "idle");
  const news = run.children.filter((span) => span.kind === "observe").flatMap((span) => span.news);
  const acts = descendants(run).filter((span) => span.kind === "act").map((span) => span.action);
  return [
    el("b.role-name", run.role),
    news.map((message) => el(".caption", `← ${message.cause_by} from ${message.sender || "the user"}`)),
    el("a", props({ href: `${address}?step=${run.id}` }), acts.join(", ") || "no action"),
    run.error ? el("pre.problem", run.error) : block(run.output ?? "", 5),
  ];
}

export function drawRounds(trace, address) {
  const rounds = trace.spans.filter((span) => span.kind === "round");
  const roles = [...new Set(rounds.flatMap((round) => round.children.map((run) => run.role)))];
  return roles.length > 0 && [el("h2", "Roles"), el(".scroll", props({ tabIndex: 0 }), el(
    "table.rounds",
    el("thead", el("tr", el("th", "round"), roles.map((role) => el("th", role)))),
    el("tbody", rounds.map((round, index) =>
      el("tr", el("th", index + 1), roles.map((role) => el("td", roleCell(round.children.find((run) => run.role === role), address)))))),
  ))];
}
