// What happened in a step, in one line.
import { gist } from "./blocks.js";
import { DATA } from "./data.js";
import { count } from "./elements.js";
import { withoutEscapes } from "./json.js";
import { callTitle, useOf } from "./tools.js";

function ofACall(call) {
  if (call.error) return gist(call.error);
  if (call.uses.length) return gist(call.uses.map(callTitle).join(", "), 160);
  if (call.refusal) return `refused: ${gist(call.refusal)}`;
  return gist(withoutEscapes(call.output ?? "").replace(/^\s*<think[^]*?<\/think\w*>/, ""), 120) || call.operation || "no reply";
}

export function titleOf(span) {
  switch (span.kind) {
    case "llm": return ofACall(span);
    case "tool": return callTitle(useOf(span));
    case "run": return `${span.role}, ${span.mode}: ${DATA.endings[span.stop_reason] ?? "no news"}`;
    case "observe": return span.news.length ? count(span.news.length, "new message") : "no news";
    case "think": return span.error ? "did not decide" : span.problem ? `unusable: ${span.problem}` : `chose ${span.action ?? "to stop"}`;
    case "recall": return span.found.length ? `${count(span.found.length, "message")}, first: ${gist(span.found[0].content)}` : "nothing found";
    case "act": return span.action ?? "";
    case "plan": return span.error ? "no plan" : span.problem ? `unusable: ${span.problem}` : span.steps.map((step) => step.task_type || step.task_id).join(" → ");
    case "step": return `${span.success ? "✓" : "✗"} ${span.task_id}. ${span.instruction}`;
    case "command": return span.name + (span.exit_code ? `: exit status ${span.exit_code}` : "");
    default: return span.name.replace(new RegExp(`^${span.kind}\\b *`), "");
  }
}
