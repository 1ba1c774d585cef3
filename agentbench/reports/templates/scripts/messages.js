// What is said in a conversation: messages, reasoning, refusals and images.
import { block, folded } from "./blocks.js";
import { captioned, count, el, props } from "./elements.js";
import { unwrapped, withoutEscapes } from "./json.js";
import { partsOf, resultParts } from "./traces.js";
import { valueTree } from "./values.js";

const speakerOf = ({ role }) => (/^reasoning$|_call$/.test(role) ? "assistant" : role.endsWith("_output") ? "tool" : role);

// The page makes no request, so an image at an address is only named.
function image({ text, media }) {
  const src = media ? `data:${media};base64,${text.replaceAll("-", "+").replaceAll("_", "/")}` : text;
  if (!/^data:image\/[\w.+-]+;base64,[\w+/=\s]*$/.test(src)) return captioned("an image that is not in the recording", block(text, 2));
  return el("img", props({ src, alt: "An image in the conversation", loading: "lazy", onclick: (event) => event.target.classList.toggle("whole") }));
}

export const reasoning = (text) => text && el("details.more.reasoning", el("summary", "reasoning"), block(text, 40));
export const refusal = (text) => el(".refusal", captioned("refused", text && block(text)));
export const drawResult = (parts) =>
  parts.length ? parts.map((part) => (part.type === "image" ? image(part) : valueTree(unwrapped(part.text ?? "")))) : block("");

// Some agents put the whole history into one message, which then starts as an earlier one did.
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

export const bubble = (speaker, kind, ...content) => el(`.message.${kind}`, el(".speaker", speaker), el(".said", content));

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
