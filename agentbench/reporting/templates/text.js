// Builds elements. Text only ever becomes a text node, never markup.
const visible = (text) =>
  text.replace(/[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, (character) => {
    const code = character.charCodeAt(0);
    return code === 13 ? "\\r" : code < 256 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u${code.toString(16)}`;
  });

function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  for (const child of children.flat(Infinity)) {
    if (child === null || child === undefined || child === false) continue;
    if (child instanceof Node) element.append(child);
    else if (typeof child === "object") Object.assign(element, child);
    else element.append(visible(String(child)));
  }
  return element;
}

const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const seconds = (value) => (value >= 0.95 ? `${value.toFixed(1)} s` : `${Math.round(value * 1000)} ms`);
const more = (label, build) => {
  const details = el("details.more", el("summary", label));
  details.addEventListener("toggle", () => details.append(el("", build())), { once: true });
  return details;
};
const captioned = (caption, ...content) => [el(".caption", caption), content];
const looksLikeCode = (text) => /^\s*(def|class) \w+.*:/m.test(text) && !text.includes("```");

const PYTHON = new RegExp(
  [
    /(#.*)/,
    /("""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/,
    /\b(and|as|assert|async|await|break|class|continue|def|del|elif|else|except|False|finally|for|from|global|if|import|in|is|lambda|None|not|or|pass|raise|return|True|try|while|with|yield)\b/,
    /\b(\d+\.?\d*)\b/,
  ].map((part) => part.source).join("|"),
  "g",
);

function highlighted(code) {
  const pieces = [];
  let position = 0;
  for (const found of code.matchAll(PYTHON)) {
    const kind = "cskn"[found.slice(1).findIndex((group) => group !== undefined)];
    pieces.push(code.slice(position, found.index), el(`span.${kind}`, found[0]));
    position = found.index + found[0].length;
  }
  return [pieces, code.slice(position)];
}

function block(text) {
  if (text === "") return el("pre.fold", "(empty)");
  if (looksLikeCode(text)) return el("pre", highlighted(text));
  const parts = text.split(/(?<=```(?:python|py)\n)([^]*?)(?=```|$)/);
  return el("pre", parts.map((part, index) => (index % 2 ? highlighted(part) : part)));
}

// Pairs [left, right] along the longest common subsequence; a side with nothing there is undefined.
function align(left, right, same) {
  if (left.length * right.length > 4e6) {
    return Array.from({ length: Math.max(left.length, right.length) }, (_, i) => [left[i], right[i]]);
  }
  const longest = Array.from({ length: left.length + 1 }, () => new Uint16Array(right.length + 1));
  for (let i = left.length - 1; i >= 0; i--) {
    for (let j = right.length - 1; j >= 0; j--) {
      longest[i][j] = same(left[i], right[j]) ? longest[i + 1][j + 1] + 1 : Math.max(longest[i + 1][j], longest[i][j + 1]);
    }
  }
  const pairs = [];
  for (let i = 0, j = 0; i < left.length || j < right.length; ) {
    if (i < left.length && j < right.length && same(left[i], right[j])) pairs.push([left[i++], right[j++]]);
    else if (j === right.length || (i < left.length && longest[i + 1][j] >= longest[i][j + 1])) pairs.push([left[i++], undefined]);
    else pairs.push([undefined, right[j++]]);
  }
  return pairs;
}

function lineDiff(before, after) {
  const lines = align(before.split("\n"), after.split("\n"), (a, b) => a === b).map(([old, now]) =>
    old === now
      ? el("span.kept", `  ${old}`)
      : [old !== undefined && el("span.removed", "- ", highlighted(old)), now !== undefined && el("span.added", "+ ", highlighted(now))],
  );
  return el("pre.diff", lines);
}

function choice(label, options, value, onchange) {
  const select = el("select", { ariaLabel: label }, options.map(([key, text]) => el("option", { value: key }, text)));
  select.value = value;
  select.addEventListener("change", () => onchange(select.value));
  return select;
}
