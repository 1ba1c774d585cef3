// What is said in a conversation: JSON values as trees, messages, reasoning, refusals, images and tool calls.
import { asText, partsOf, resultParts, unwrapped, withoutEscapes } from "./data.js";
import { block, captioned, count, el, folded, gist, more, props } from "./elements.js";

const MOST_ENTRIES = 50;
const MOST_AT_ONCE = 2000;
const isBranch = (value) => value !== null && typeof value === "object" && Object.keys(value).length > 0;

function leaf(value) {
  if (typeof value === "string" && (value.includes("\n") || value.length > 200)) return block(value, 6);
  return el(typeof value === "string" && value ? "span.leaf" : "span.leaf.n", value === "" ? '""' : asText(value));
}

function entries(pairs, depth, budget) {
  const rows = pairs.slice(0, MOST_ENTRIES).map(([name, value]) => {
    budget.left--;
    const label = el("span.name", name);
    const isShortList = Array.isArray(value) && value.length < 20 && !value.some(isBranch) && asText(value).length < 80;
    if (!isBranch(value) || isShortList) return el(".entry", label, leaf(value));
    const inside = Object.entries(value);
    const summary = [label, el("span.muted", count(inside.length, Array.isArray(value) ? "item" : "field"))];
    if (budget.left < 0 || depth > 20) return more(summary, () => entries(inside, 0, { left: MOST_AT_ONCE }), "details.branch");
    const branch = el("details.branch", el("summary", summary), entries(inside, depth + 1, budget));
    branch.open = depth < 2 && inside.length <= 12 && pairs.length <= 12;
    return branch;
  });
  const rest = pairs.slice(MOST_ENTRIES);
  if (!rest.length) return rows;
  const label = `${rest.length.toLocaleString("en")} more`;
  if (rest.length > budget.left) return [rows, more(label, () => entries(rest, depth, { left: MOST_AT_ONCE }))];
  return [rows, el("details.more", el("summary", label), entries(rest, depth, budget))];
}

export const valueTree = (value, shown = 6) =>
  isBranch(value) ? el(".value", entries(Object.entries(value), 0, { left: MOST_AT_ONCE })) : block(value, shown);

const speakerOf = ({ role }) => (/^reasoning$|_call$/.test(role) ? "assistant" : role.endsWith("_output") ? "tool" : role);

// The page makes no request, so an image at an address is only named.
function image({ text, media }) {
  const src = media ? `data:${media};base64,${text.replaceAll("-", "+").replaceAll("_", "/")}` : text;
  if (!/^data:image\/[\w.+-]+;base64,[\w+/=\s]*$/.test(src)) return captioned("an image that is not in the recording", block(text, 2));
  return el("img", props({ src, alt: "An image in the conversation", loading: "lazy", onclick: (event) => event.target.classList.toggle("whole") }));
}

const reasoning = (text) => text && el("details.more.reasoning", el("summary", "reasoning"), block(text, 40));
const refusal = (text) => el(".refusal", captioned("refused", text && block(text)));
const drawResult = (parts) =>
  parts.length ? parts.map((part) => (part.type === "image" ? image(part) : valueTree(unwrapped(part.text ?? "")))) : block("");

// Some agents put the whole history into one message, which then starts as an earlier message did.
function withoutRepeats(text, earlier) {
  const lines = text.split("\n");
  const inCommon = (other) => lines.findIndex((line, index) => line !== other[index]);
  const length = Math.max(0, ...earlier.slice(-8).map(inCommon));
  earlier.push(lines);
  const start = lines.slice(0, length).join("\n");
  if (length < 2 || start.length < 40 || !lines.slice(length).join("").trim()) return block(text);
  const rest = block(lines.slice(length).join("\n"));
  rest.prepend(folded(`${count(length, "line")} as before`, `${start}\n`));
  return rest;
}

function drawPart(message, part, earlier) {
  switch (part.type) {
    case "image": return image(part);
    case "reasoning": return reasoning(part.text);
    case "refusal": return refusal(part.text);
    case "call": return captioned(`calls ${part.name}`, valueTree(unwrapped(part.text)));
    case "result": return [speakerOf(message) !== "tool" && el(".caption", "a tool's result"), drawResult(resultParts(message, part))];
    default: return ["system", "developer"].includes(message.role) ? block(part.text, 4) : withoutRepeats(withoutEscapes(part.text), earlier);
  }
}

const bubble = (speaker, kind, ...content) => el(`.message.${kind}`, el(".speaker", speaker), el(".said", content));

// `told` has the results that are drawn beside their calls.
export function drawMessage(message, earlier = [], told = new Set()) {
  const parts = partsOf(message).filter((_, number) => !told.has(`${message.index} ${number}`));
  const speaker = speakerOf(message);
  const kind = ["user", "assistant"].includes(speaker) ? speaker : "other";
  return parts.length > 0 && bubble(speaker, kind, parts.map((part) => drawPart(message, part, earlier)));
}

// Some models write their reasoning into the reply.
export function drawReply(call) {
  const [, thought = "", text] = /^(?:\s*<think(?:ing)?>([^]*?)<\/think(?:ing)?>\s*)?([^]*)$/.exec(call.output ?? "");
  const isRefused = call.refusal || /^(refusal|content_filter(ed)?|guardrail_intervened|safety|prohibited_content|blocklist)$/i.test(call.finish_reason);
  const isSilent = !text && !call.uses.length && !isRefused && call.output !== null && !call.operation;
  const content = [
    reasoning([call.reasoning, thought].filter(Boolean).join("\n")),
    (text || isSilent) && block(withoutEscapes(text), 30),
    isRefused && refusal(call.refusal ?? (text ? "" : `The provider's reason: ${call.finish_reason}`)),
    call.finish_reason === "length" && el(".caption.problem", "cut off by max_tokens"),
  ].filter(Boolean);
  return content.length > 0 && bubble(call.aside ?? "assistant", "assistant", content);
}

const isCodeRun = (tool) => tool.name === "run_code" && typeof tool.result?.passed === "boolean";
const isCommand = (tool) => tool.name === "workspace.run" && typeof tool.result?.output === "string";

// A recorded call that no model asked for, in the same form as a call that a model asked for.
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

export const hasFailed = (request) => Boolean(request.error) || request.status >= 400;
export const requestTitle = (request) => `${gist(request.name, 120)} → ${request.status ?? "no response"}${hasFailed(request) ? " ✗" : ""}`;

// An HTTP request that is no model call. Its address is text, and never a link.
export function drawRequest({ name, url, body, status, output, error }) {
  const drawn = (text) => valueTree(unwrapped(text));
  return el(".sides",
    el("", captioned("request", block(`${name.split(" ")[0]} ${url}`, 2), body !== "" && drawn(body))),
    el("", captioned(status ? `response, status ${status}` : "no response", output !== null && drawn(output), error && el("pre.problem", error))));
}

export const drawMarks = (marks = []) => marks.map((scorer) => el("span.tag.broke", `✗ ${scorer}`));

export function drawUse(use, ...inside) {
  const marks = drawMarks([...(use.marks ?? []), ...(use.tool?.marks ?? [])]);
  const given = argumentsOf(use);
  const shown = use.tool && isCodeRun(use.tool) && !("arguments" in use) ? more("code and checks", () => valueTree(given)) : valueTree(given);
  return el(
    `.call${use.failed || use.unknown ? ".failed" : ""}${marks.length ? ".marked" : ""}`,
    el(".called", el("b", use.name), " ", use.unknown ? el("span.tag", "no such tool") : use.failed && el("span.tag", "failed"), marks),
    el(".sides", el("", captioned("arguments", asText(given) === "{}" ? el(".text.fold", "(none)") : shown)), el("", captioned("result", outcomeOf(use)))),
    inside,
  );
}
