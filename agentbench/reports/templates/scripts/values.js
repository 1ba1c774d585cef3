// A JSON value as a tree.
import { block } from "./blocks.js";
import { count, el, more } from "./elements.js";
import { asText } from "./json.js";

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
