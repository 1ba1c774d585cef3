// JSON without a loss of digits.
const withLargeIntegers = (_, value, context) =>
  typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(context?.source) ? BigInt(context.source) : value;

export const parseJson = (text) => (/\d{16}/.test(text) ? JSON.parse(text, withLargeIntegers) : JSON.parse(text));

export const asText = (value) =>
  typeof value === "string" ? value : JSON.stringify(value ?? null, (_, item) => (typeof item === "bigint" ? JSON.rawJSON(String(item)) : item));

// Python writes these, and JSON does not have them.
const withoutConstants = (text) =>
  /NaN|Infinity/.test(text) ? text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|(NaN|-?Infinity)/g, (found, name) => (name ? `"${name}"` : found)) : text;

// The value that a text spells as JSON, if that is a list, an object or a quoted text; otherwise the text.
export function unwrapped(text) {
  try {
    return /^\s*[[{"]/.test(text) ? parseJson(withoutConstants(text)) : text;
  } catch {
    return text;
  }
}

export const withoutEscapes = (text) =>
  text.includes("\\u") && unwrapped(text) !== text
    ? text.replace(/\\\\|\\u(?!00[0-7])([0-9a-f]{4})/gi, (found, code) => (code ? String.fromCharCode(parseInt(code, 16)) : found))
    : text;
