// A tool call: its arguments beside its result.
import { block, gist } from "./blocks.js";
import { captioned, el, more } from "./elements.js";
import { asText, unwrapped } from "./json.js";
import { drawResult } from "./messages.js";
import { valueTree } from "./values.js";

const isCodeRun = (tool) => tool.name === "run_code" && typeof tool.result?.passed === "boolean";
const isCommand = (tool) => tool.name === "workspace.run" && typeof tool.result?.output === "string";

// A recorded call that no model asked for, in the form of one that a model did.
export const useOf = (tool) => ({
  name: tool.name,
  tool,
  failed: Boolean(tool.error || (isCodeRun(tool) && !tool.result.passed) || (isCommand(tool) && tool.result.exit_code)),
});

export const argumentsOf = (use) => ("arguments" in use ? unwrapped(use.arguments || "{}") : use.tool.arguments);

export function callTitle(use) {
  const given = argumentsOf(use);
  const values = given !== null && typeof given === "object" ? Object.values(given) : [given];
  const brief = use.name === "run_code" ? "" : gist(values.map((value) => gist(value, 60)).join(", "), 70);
  return `${use.name}(${brief})${use.failed || use.unknown ? " ✗" : ""}`;
}

function recordedResult(tool) {
  const { result } = tool;
  if (tool.error) return el("pre.problem", tool.error);
  if (isCodeRun(tool)) return block([result.reason, result.output].filter(Boolean).join("\n") || "passed", 6);
  if (!isCommand(tool)) return result === null ? el(".text.fold", "(nothing)") : valueTree(typeof result === "string" ? unwrapped(result) : result);
  const facts = [result.exit_code && `exit status ${result.exit_code}`, result.changes?.length && `changed ${gist(result.changes.join(", "))}`];
  return [block(result.output, 8), el(".caption", facts.filter(Boolean).join("; "))];
}

export function outcomeOf(use) {
  if (!use.result) return use.tool ? recordedResult(use.tool) : el(".text.fold", "(no result was sent to the model)");
  const told = use.result.map((part) => part.text).join("\n");
  const isTheSame = !use.tool || asText(unwrapped(told)) === asText(use.tool.result) || told === use.tool.result;
  return [drawResult(use.result), !isTheSame && more("as the tool gave it", () => recordedResult(use.tool))];
}

export function drawUse(use, ...inside) {
  const given = argumentsOf(use);
  const shown = use.tool && isCodeRun(use.tool) && !("arguments" in use) ? more("code and checks", () => valueTree(given)) : valueTree(given);
  return el(
    `.call${use.failed || use.unknown ? ".failed" : ""}`,
    el(".called", el("b", use.name), " ", use.unknown ? el("span.tag", "no such tool") : use.failed && el("span.tag", "failed")),
    el(".sides", el("", captioned("arguments", asText(given) === "{}" ? el(".text.fold", "(none)") : shown)), el("", captioned("result", outcomeOf(use)))),
    inside,
  );
}
