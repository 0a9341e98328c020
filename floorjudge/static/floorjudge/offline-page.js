// The page around offline-search.js, in the library's single file.
"use strict";

const library = JSON.parse(document.getElementById("library").textContent);
const lookUp = lookupIn(library);
const form = document.querySelector("form");
const results = document.getElementById("results");

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function quotation(sections) {
  const paragraphs = sections.flatMap(({ text }) => text.split("\n")).map((line) => element("p", "", line));
  const documents = [...new Set(sections.map((section) => section.document))].join("; ");
  const quoted = element("blockquote", "official", ...paragraphs, element("small", "", `${results.dataset.official}: ${documents}`));
  if (sections.map(({ text }) => text).join("").length <= library.longestOpenQuotation) return quoted;
  return element("details", "", element("summary", "", results.dataset.officialText), quoted);
}

function resultsFor(game) {
  const { labels, official } = library.games[game];
  const { entries, uncited } = lookUp(game, form.q.value);
  const summaries = entries.map(({ title, text, sources, wording }) => {
    const quoted = wording.length ? [quotation(wording.map((position) => official.passages[position]))] : [];
    const cited = element("small", "", sources.map((source) => labels[source]).join("; "));
    return element("article", "panel entry", element("h2", "", title), ...quoted, element("p", "", text), cited);
  });
  return summaries.concat(uncited.map((section) => element("article", "panel", element("h2", "", section.title), quotation([section]))));
}

function show() {
  const shown = (form.game.value ? [form.game.value] : Object.keys(library.games)).flatMap((game) => {
    const found = resultsFor(game);
    return found.length && !form.game.value ? [element("h2", "", library.games[game].name), ...found] : found;
  });
  results.replaceChildren(...(shown.length || !form.q.value.trim() ? shown : [element("p", "empty", results.dataset.nothing)]));
}

// The service worker shows this page at the address of any that could not be reached.
const asked = new URLSearchParams(location.search);
const rule = location.pathname.match(/^\/rules\/([^/]+)\/$/)?.[1].replaceAll("%3A", ":");
const unreachable = document.getElementById("unreachable");
unreachable.hidden = !location.protocol.startsWith("http") || (location.pathname === "/offline/" && !asked.has("q"));
if (location.pathname === "/offline/") unreachable.querySelector("a").href = `/lookup/${location.search}`;
form.q.value = rule ?? asked.get("q") ?? "";
form.game.value = rule?.split(":")[0] ?? asked.get("game") ?? "";
form.addEventListener("input", show);
form.addEventListener("submit", (event) => (event.preventDefault(), form.q.blur()));
form.q.focus();
show();
