// Builds elements. Text only ever becomes a text node, never markup.
const INVISIBLE = /(?![\t\n])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

export const visible = (text) =>
  text.replace(INVISIBLE, (character) => {
    const code = character.charCodeAt(0);
    return code === 13 ? "\\r" : code < 256 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u${code.toString(16)}`;
  });

class Properties {
  constructor(values) {
    this.values = values;
  }
}

// Marked as ours, so that no object from a trace can pass for an element's properties.
export const props = (values) => new Properties(values);

export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  for (const child of children.flat(Infinity)) {
    if (child === null || child === undefined || child === false) continue;
    if (child instanceof Node) element.append(child);
    else if (child instanceof Properties) Object.assign(element, child.values);
    else element.append(visible(typeof child === "object" ? JSON.stringify(child) : String(child)));
  }
  return element;
}

export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
export const seconds = (value) => (value >= 0.95 ? `${value.toFixed(1)} s` : `${Math.round(value * 1000)} ms`);
export const captioned = (caption, ...content) => [el(".caption", caption), content];

// Folded, and built only when it is opened.
export function more(label, build, selector = "details.more") {
  const details = el(selector, el("summary", label));
  details.addEventListener("toggle", () => details.append(el("", build())), { once: true });
  return details;
}

export function choice(label, options, value, onchange) {
  const select = el("select", props({ ariaLabel: label }), options.map(([key, text]) => el("option", props({ value: key }), text)));
  select.value = value;
  select.addEventListener("change", () => onchange(select.value));
  return select;
}
