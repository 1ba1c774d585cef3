// Tasks by variants. The filters live in the address, so that they can be linked to and survive going back.
const PAGE = 100;
const MATRICES = [...document.querySelectorAll(".matrix")].map((root) => ({
  root,
  suite: SUITES.get(DATA.suites[root.dataset.suite].name),
  shown: PAGE,
}));
let filters = new URLSearchParams();

function setFilter(name, value) {
  if (value) filters.set(name, value);
  else filters.delete(name);
  history.replaceState(history.state, "", filters.size ? `#/?${filters}` : "#/");
  drawMatrices();
}

function matches(episode) {
  const words = (filters.get("text") ?? "").toLowerCase();
  return (
    ["status", "change"].every((name) => !filters.has(name) || episode[name] === filters.get(name)) &&
    (!filters.has("diagnosis") || episode.diagnoses.includes(filters.get("diagnosis"))) &&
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
    { href: episodeAddress(episode), tabIndex: -1, ariaLabel: said, title: `${said}\n${visible(episode.reason)}`.trim() },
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
    el("input", { type: "search", name: "text", placeholder: "task, variant or reason", ariaLabel: "Filter by text", oninput: (event) => setFilter("text", event.target.value) }),
    select("status", all.map((e) => e.status)),
    select("change", all.map((e) => e.change)),
    select("diagnosis", all.flatMap((e) => e.diagnoses), (key) => DATA.diagnoses[key] ?? key),
    el("label", el("input", { type: "checkbox", name: "disagree", onchange: (event) => setFilter("disagree", event.target.checked && "1") }), " variants disagree"),
  );
}

function drawMatrix(matrix) {
  const { root, suite } = matrix;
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
    { onkeydown: moveInMatrix },
    el("thead", el("tr", el("th", "task"), suite.variants.map((variant) => el("th", variant)))),
    el("tbody", rows.slice(0, matrix.shown).map(([task, own]) =>
      el("tr", el("th", { scope: "row" }, task), suite.variants.map((variant) =>
        el("td", own.filter((e) => e.variant === variant).map((e) => cell(e, hasBaseline))))))),
  );
  table.querySelector(".cell")?.setAttribute("tabindex", "0");
  const legend = [...Object.entries(SYMBOLS).slice(0, 5), ...(hasBaseline ? Object.entries(CHANGES) : [])];
  root.lastChild.replaceWith(el(
    "",
    el("p.muted.small", { role: "status" }, `${rows.length.toLocaleString("en")} of ${count(tasks.length, "task")}. `, legend.map(([name, symbol]) => `\u2003${symbol}\u00a0${name}`)),
    rows.length ? el(".scroll", table) : el("p.card", "No task matches these filters."),
    rows.length > matrix.shown && el(".bar", el("button", { onclick: () => { matrix.shown *= 3; drawMatrix(matrix); } }, "Show more tasks")),
  ));
}

let drawnFor = null;
function drawMatrices() {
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
