// A text as a block: code is coloured, and most of a long one is folded.
import { count, el } from "./elements.js";
import { asText } from "./json.js";

const PYTHON = new RegExp(
  [
    /(#.*)/,
    /("""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/,
    /\b(and|as|assert|async|await|break|class|continue|def|del|elif|else|except|False|finally|for|from|global|if|import|in|is|lambda|None|not|or|pass|raise|return|True|try|while|with|yield)\b/,
    /\b(\d+\.?\d*)\b/,
  ].map((part) => part.source).join("|"),
  "g",
);
const MOST_COLOURED = 5000;

const STARTS_AS_CODE = /^\s*(def |async def |class |import |from \S+ import |[@#]|"""|\w+ = )/;

export const looksLikeCode = (text) => STARTS_AS_CODE.test(text) && /^(async def|def|class) \w.{0,200}:/m.test(text) && !text.includes("```");

export function highlighted(code) {
  if (code.length > MOST_COLOURED) return code;
  const pieces = [];
  let position = 0;
  for (const found of code.matchAll(PYTHON)) {
    const kind = "cskn"[found.slice(1).findIndex((group) => group !== undefined)];
    pieces.push(code.slice(position, found.index), el(`span.${kind}`, found[0]));
    position = found.index + found[0].length;
  }
  return [pieces, code.slice(position)];
}

function coloured(text) {
  if (looksLikeCode(text)) return highlighted(text);
  return text.split(/(?<=```(?:python|py)\n)([^]*?)(?=```|$)/).map((part, index) => (index % 2 ? highlighted(part) : part));
}

// The label is drawn by the style sheet, so that copying or searching the block gives the text alone.
export function folded(label, ...content) {
  const summary = el("summary");
  summary.dataset.label = summary.ariaLabel = label;
  return el("details.rest", summary, content);
}

// `shown` is about how many lines stay unfolded.
export function block(value, shown = 16) {
  const text = asText(value).replaceAll("\r\n", "\n");
  if (text === "") return el(".text.fold", "(empty)");
  const lines = text.split("\n");
  if (lines.length <= shown * 1.5 && text.length <= shown * 200) return el(".text", coloured(text));
  const start = `${lines.slice(0, shown).join("\n")}\n`;
  const isLongLine = start.length > shown * 150;
  const head = isLongLine ? start.slice(0, shown * 100).replace(/[\ud800-\udbff]$/, "") : start;
  const label = isLongLine ? count(text.length - head.length, "more character") : count(lines.length - shown, "more line");
  return el(".text", coloured(head), folded(label, text.slice(head.length)));
}

// One line, for a heading.
export function gist(value, most = 90) {
  const line = asText(value).slice(0, 2000).replace(/```\w*/g, "").replace(/\s+/g, " ").trim();
  return line.length > most ? `${[...line].slice(0, most - 1).join("")}…` : line;
}
