// The embedded results, and the addresses of what they hold.
export const DATA = JSON.parse(document.getElementById("data").textContent);
export const SYMBOLS = { solved: "✓", unsolved: "✗", crashed: "!", stale: "~", error: "?", passed: "✓", failed: "✗", skipped: "–" };

export const keyOf = (e) => JSON.stringify([e.suite, e.task, e.variant, Number(e.trial)]);
export const EPISODES = new Map([...DATA.episodes, ...DATA.ablations].map((e) => [keyOf(e), e]));
export const EARLIER = new Map(DATA.earlier.map((e) => [keyOf(e), { ...e, earlier: true }]));
export const SUITES = new Map(DATA.suites.map((suite) => [suite.name, { ...suite, tasks: new Map(), variants: [] }]));
for (const episode of DATA.episodes) {
  const { tasks, variants } = SUITES.get(episode.suite);
  if (!tasks.has(episode.task)) tasks.set(episode.task, []);
  tasks.get(episode.task).push(episode);
  if (!variants.includes(episode.variant)) variants.push(episode.variant);
}

export const siblings = (episode) => SUITES.get(episode.suite).tasks.get(episode.task);
// With the tries of --agent-blame, which the matrix leaves out.
export const comparable = (episode) =>
  [...siblings(episode), ...DATA.ablations.filter((ablation) => ablation.suite === episode.suite && ablation.task === episode.task)];
export const address = (view, ...parts) => `#/${view}/${parts.map((part) => encodeURIComponent(String(part).toWellFormed())).join("/")}`;
export const episodeAddress = (e) => address("episode", e.suite, e.task, e.variant, e.trial);
export const compareAddress = (e, other) =>
  address("compare", e.suite, e.task, e.variant, e.trial, ...(other.earlier ? ["earlier"] : [other.variant, other.trial]));
export const labelOf = (e) =>
  e.variant + (SUITES.get(e.suite).trials > 1 ? `, trial ${e.trial}` : "") + (e.earlier ? " (earlier run)" : "");
