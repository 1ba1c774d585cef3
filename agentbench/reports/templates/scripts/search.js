// Search within an episode, also in what is folded.
import { el, props } from "./elements.js";

const SEARCHED = ".text, pre, .leaf, .name, dd, .called, .title > :not(.gist, .kind), .inside li";
const MOST_HITS = 2000;

export function reveal(element) {
  for (let above = element; above; above = above.parentElement) if (above.matches("details")) above.open = true;
}

// Colouring splits a text into many nodes, and a match may span several.
function rangesIn(element, pattern) {
  const found = [...element.textContent.matchAll(pattern).take(MOST_HITS)];
  const walker = found.length > 0 && document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let [node, start] = [walker && walker.nextNode(), 0];
  const place = (offset, isEnd) => {
    while (offset >= start + node.length + isEnd) [start, node] = [start + node.length, walker.nextNode()];
    return [node, offset - start];
  };
  return found.map((match) => {
    const range = new Range();
    range.setStart(...place(match.index, 0));
    range.setEnd(...place(match.index + match[0].length, 1));
    return range;
  });
}

export function searchBox() {
  const status = el("span.muted.small", props({ role: "status" }));
  let [hits, current] = [[], -1];
  const go = (step) => {
    if (!hits.length) return;
    current = (current + step + hits.length) % hits.length;
    const hit = hits[current];
    reveal(hit.startContainer.parentElement);
    hit.startContainer.parentElement.scrollIntoView({ block: "nearest" });
    scrollBy(0, hit.getBoundingClientRect().top - innerHeight / 2);
    CSS.highlights.set("current", new Highlight(hit));
    status.textContent = `${current + 1} of ${hits.length.toLocaleString("en")}${hits.length === MOST_HITS ? " or more" : ""}`;
  };
  const find = ({ target }) => {
    const pattern = new RegExp(target.value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
    const places = target.value ? target.closest("main").querySelectorAll(SEARCHED) : [];
    hits = [...places.values().flatMap((element) => rangesIn(element, pattern)).take(MOST_HITS)];
    current = -1;
    CSS.highlights.clear();
    CSS.highlights.set("found", new Highlight(...hits));
    status.textContent = target.value && "no match";
    go(1);
  };
  const onkeydown = (event) => {
    if (event.key === "Enter") go(event.shiftKey ? -1 : 1);
  };
  return [
    el("input", props({ type: "search", placeholder: "Search this episode", ariaLabel: "Search this episode", oninput: find, onkeydown })),
    el("button", props({ ariaLabel: "Previous match", onclick: () => go(-1) }), "↑"),
    el("button", props({ ariaLabel: "Next match", onclick: () => go(1) }), "↓"),
    status,
  ];
}
