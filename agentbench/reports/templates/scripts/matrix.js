// Tasks by variants. The filters live in the address, so that they can be linked to and survive going back.
import { DATA, SUITES, SYMBOLS, episodeAddress, labelOf } from "./data.js";
import { choice, count, el, props, visible } from "./elements.js";

const CHANGES = { gained: "▲", lost: "▼", regressed: "▼▼", new: "+", redefined: "≠" };
const PAGE = 100;
const MATRICES = [...document.querySelectorAll(".matrix")].map((root) => ({
  root,
  suite: SUITES.get(DATA.suites[root.dataset.suite].name),
}));
let filters = new URLSearchParams();
let drawnFor = null;

export const overviewAddress = () => (filters.size ? `#/?${filters}` : "#/");

function setFilter(name, value) {
  if (value) filters.set(name, value);
  else filters.delete(name);
  history.replaceState(history.state, "", overviewAddress());
  drawMatrices(filters);
}

function matches(episode) {
  const words = (filters.get("text") ?? "").toLowerCase();
  return (
    (!filters.has("status") || episode.status === filters.get("status")) &&
    (!filters.has("change") || [episode.change, episode.change === "regressed" && "lost"].includes(filters.get("change"))) &&
    (!filters.has("diagnosis") || episode.diagnoses.includes(filters.get("diagnosis"))) &&
    (!filters.has("tag") || episode.tags.includes(filters.get("tag"))) &&
    (!words || `${episode.task} ${episode.variant} ${episode.reason}`.toLowerCase().includes(words))
  );
}

function disagree(episodes) {
  const tallies = Map.groupBy(episodes.filter((e) => !["stale", "error"].includes(e.status)), (e) => e.variant);
  return new Set([...tallies.values()].map((own) => own.filter((e) => e.status === "solved").length / own.length)).size > 1;
}

function cell(episode, hasBaseline) {
  const change = hasBaseline && CHANGES[episode.change] ? episode.change : "";
  const said = visible(`${labelOf(episode)} on ${episode.task}: ${episode.status}${change && `, ${change}`}`);
  return el(
    `a.cell.${episode.status}${matches(episode) ? "" : ".dim"}`,
    props({ href: episodeAddress(episode), tabIndex: -1, ariaLabel: said, title: `${said}\n${visible(episode.reason)}`.trim() }),
    SYMBOLS[episode.status] + (change && ` ${CHANGES[change]}`),
  );
}

function controls(suite) {
  const all = [...suite.tasks.values()].flat();
  const select = (name, values, label = (value) => value) => {
    const options = [["", `any ${name}`], ...[...new Set(values)].filter(Boolean).map((value) => [value, label(value)])];
    return Object.assign(choice(name, options, "", (value) => setFilter(name, value)), { name });
  };
  return el(
    ".bar",
    el("input", props({ type: "search", name: "text", placeholder: "task, variant or reason", ariaLabel: "Filter by text", oninput: (event) => setFilter("text", event.target.value) })),
    select("status", all.map((e) => e.status)),
    select("change", all.map((e) => e.change)),
    select("diagnosis", all.flatMap((e) => e.diagnoses), (key) => DATA.diagnoses[key] ?? key),
    all.some((e) => e.tags.length) && select("tag", all.flatMap((e) => e.tags)),
    el("label", el("input", props({ type: "checkbox", name: "disagree", onchange: (event) => setFilter("disagree", event.target.checked && "1") })), " variants disagree"),
  );
}

function drawMatrix(matrix) {
  const { root, suite } = matrix;
  const shown = Math.max(Number(filters.get("rows")) || 0, PAGE);
  if (!root.firstChild) root.append(controls(suite), el(""));
  for (const control of root.querySelectorAll("[name]")) {
    if (control.type === "checkbox") control.checked = filters.has(control.name);
    else control.value = filters.get(control.name) ?? "";
  }
  const tasks = [...suite.tasks];
  const rows = tasks.filter(([, own]) => own.some(matches) && (!filters.has("disagree") || disagree(own)));
  const hasBaseline = tasks.some(([, own]) => own.some((e) => e.change && e.change !== "new"));
  const table = el(
    "table",
    props({ onkeydown: moveInMatrix }),
    el("thead", el("tr", el("th", "task"), suite.variants.map((variant) => el("th", el("span", variant))))),
    el("tbody", rows.slice(0, shown).map(([task, own]) =>
      el("tr", el("th", props({ scope: "row", title: visible(task) }), task), suite.variants.map((variant) =>
        el("td", own.filter((e) => e.variant === variant).map((e) => cell(e, hasBaseline))))))),
  );
  table.querySelector(".cell")?.setAttribute("tabindex", "0");
  const legend = [...Object.entries(SYMBOLS).slice(0, 5), ...(hasBaseline ? Object.entries(CHANGES) : [])];
  root.lastChild.replaceWith(el(
    "",
    el("p.muted.small", props({ role: "status" }), `${rows.length.toLocaleString("en")} of ${count(tasks.length, "task")}. `, legend.map(([name, symbol]) => `\u2003${symbol}\u00a0${name}`)),
    rows.length ? el(".scroll", table) : el("p.card", "No task matches these filters."),
    rows.length > shown && el(".bar", el("button", props({ onclick: () => showMore(matrix, shown) }), "Show more tasks")),
  ));
  matrix.hasRows = rows.length > 0;
}

function showMore({ root }, shown) {
  setFilter("rows", shown * 3);
  root.querySelector("tbody").rows[shown]?.querySelector(".cell")?.focus();
}

// Scrolls to the matrix, after a link has set a filter.
export function showFiltered() {
  const matrix = MATRICES.find(({ suite }) => suite.name === filters.get("suite")) ?? MATRICES.find(({ hasRows }) => hasRows) ?? MATRICES[0];
  matrix?.root.previousElementSibling.scrollIntoView();
}

export function drawMatrices(wanted) {
  filters = wanted;
  if (drawnFor !== String(filters)) MATRICES.forEach(drawMatrix);
  drawnFor = String(filters);
}

function moveInMatrix(event) {
  const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
  const row = event.target.closest("tr");
  if (!step || !row || event.altKey || event.metaKey) return;
  const column = [...row.querySelectorAll(".cell")].indexOf(event.target);
  const next = row.parentNode.rows[row.sectionRowIndex + step[0]]?.querySelectorAll(".cell")[column + step[1]];
  event.preventDefault();
  if (!next) return;
  [event.target.tabIndex, next.tabIndex] = [-1, 0];
  next.focus();
}
