// Addresses, history, keys and the theme.
const overview = document.getElementById("overview");
const detail = document.getElementById("detail");
let leftAt = null;

function viewFor([view, ...parts]) {
  const [suite, task, variant, trial, otherVariant, otherTrial] = parts;
  const episode = EPISODES.get(keyOf({ suite, task, variant, trial }));
  const other = episode && (parts.length === 5
    ? EARLIER.get(keyOf(episode))
    : EPISODES.get(keyOf({ suite, task, variant: otherVariant, trial: otherTrial })));
  const test = DATA.tests.find(({ name }) => name === parts[0]);
  if (view === "episode" && episode) return episodeView(episode);
  if (view === "compare" && other) return compareView(episode, other);
  if (view === "test" && test) return testView(test);
  return [el("nav.bar", overviewLink()), el("p.card", "This report has nothing at that address.")];
}

function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

async function route() {
  const hash = location.hash;
  const [path, query] = hash.replace(/^#\/?/, "").split("?");
  if (!path) {
    filters = new URLSearchParams(query);
    drawMatrices();
    [overview.hidden, detail.hidden] = [false, true];
    document.title = "agentbench report";
    leftAt?.focus.focus({ preventScroll: true });
    if (leftAt) scrollTo(0, leftAt.scroll);
    leftAt = null;
    return;
  }
  const content = await viewFor(path.split("/").map(decoded));
  if (hash !== location.hash) return;
  if (!overview.hidden) leftAt = { scroll: scrollY, focus: document.activeElement };
  detail.replaceChildren(el("", content));
  [overview.hidden, detail.hidden] = [true, false];
  document.title = detail.querySelector("h1")?.textContent ?? "agentbench report";
  detail.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
}

document.getElementById("theme").addEventListener("click", () => {
  const dark = document.documentElement.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  setTheme(dark === "dark" ? "light" : "dark");
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input[type=search], select")) return;
  if (!detail.hidden) document.getElementById(`key-${event.key}`)?.click();
  else if (event.key === "/") {
    event.preventDefault();
    overview.querySelector("input[type=search]")?.focus();
  }
});

for (const diagnosis of overview.querySelectorAll("[data-matrix]")) {
  diagnosis.addEventListener("click", () => diagnosis.closest("section").querySelector(".matrix").scrollIntoView());
}
document.getElementById("tests")?.append(...DATA.tests.map((test) =>
  el("li", el(`span.tag.${test.outcome}`, `${SYMBOLS[test.outcome]} ${test.outcome}`), el("a", { href: address("test", test.name) }, test.name))));

history.scrollRestoration = "manual";
addEventListener("hashchange", route);
if (!location.hash && !DATA.suites.length && DATA.tests.length === 1) location.replace(address("test", DATA.tests[0].name));
route();
