// Typing in slips never waits for the site: the page knows every table, and the slips queue up in the outbox.
// A table is always followed by a result, even if either is mistyped, so no key can land in the wrong box.
"use strict";

(() => {
  const words = document.currentScript.dataset;
  const MOST_OPEN_SHOWN = 60;

  const byId = (id) => document.getElementById(id);
  const isInView = () => byId("slips")?.offsetParent != null;
  let known;
  const tables = () => (known ??= JSON.parse(byId("slip-tables").textContent));

  function openTables() {
    const entered = new Set(outbox.queued().map((entry) => entry.table));
    return Object.keys(tables()).filter((table) => tables()[table].isOpen && !entered.has(table));
  }

  function turnTo(form, box, value) {
    for (const each of document.querySelectorAll(".slip-entry")) each.hidden = each !== form;
    for (const old of form.querySelectorAll(".errorlist, [role=alert]")) old.remove();
    box.value = value;
    box.focus();
    box.select();
  }

  function askForResult(table) {
    const form = byId("slip-result");
    const shown = { title: `${words.table} ${table}`, ...(tables()[table] ?? { notice: words.unknown }) };
    for (const part of form.querySelectorAll("[data-shows]")) {
      part.textContent = shown[part.dataset.shows] ?? "";
      part.hidden = !part.textContent;
    }
    byId("slip-tie").hidden = Boolean(shown.isCut);
    byId("slip-games").hidden = !shown.hasGames;
    form.dataset.table = table;
    form.elements.match.value = shown.match ?? 0;
    form.elements.version.value = shown.version ?? 0;
    turnTo(form, form.elements.result, "");
    byId(`table-${table}`)?.scrollIntoView({ block: "nearest" });
  }

  function askForTable(after) {
    const open = openTables();
    turnTo(byId("slip-table"), byId("table"), open.find((table) => Number(table) > after) ?? open[0] ?? "");
  }

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (form.id === "slip-table") {
      askForResult(byId("table").value.trim().replace(/^0+(?=\d)/, ""));
    } else if (form.id === "slip-result") {
      const { match, version, result } = Object.fromEntries(new FormData(form));
      outbox.add({ table: form.dataset.table, match, version, result });
      askForTable(Number(form.dataset.table));
    } else return;
    event.preventDefault();
  });

  document.addEventListener("click", (event) => {
    const link = event.target.closest("#slips-open a, #slip-back");
    if (!link) return;
    event.preventDefault();
    if (link.id) askForTable(0);
    else askForResult(link.textContent);
  });

  // A slip's keys carry on with the slips from anywhere outside a box, even before the page has given one the focus.
  document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (!isInView() || ctrlKey || metaKey || altKey) return;
    if (key === "Escape" && !target.closest("details[open], [type=search]")) askForTable(0);
    const isForSlips = /^\d$/.test(key) ? !target.matches("input, textarea, select") : key === "Enter" && target === document.body;
    if (isForSlips) byId("slips").querySelector("form:not([hidden]) input:not([type=hidden])").focus();
  });

  // Typing replaces the table that is offered.
  document.addEventListener("focusin", ({ target }) => target.id === "table" && target.select());

  document.addEventListener("outbox:answer", ({ detail: answer }) => {
    for (const [table, shown] of Object.entries(answer.tables)) {
      // A round's page takes on no match that it does not show, or a slip typed twice could score the next round.
      const isShown = byId("slips-open") ? answer.open : byId(`table-${table}`)?.dataset.match === String(shown.match);
      if (isShown || shown.match === tables()[table]?.match) tables()[table] = shown;
    }
    const open = answer.open && new Set(answer.open.map(String));
    if (open) for (const [table, shown] of Object.entries(tables())) shown.isOpen = open.has(table);
  });

  document.addEventListener("outbox:change", () => {
    if (!byId("slips-open")) return;
    const open = openTables();
    const chip = (table) => Object.assign(document.createElement("a"), { className: "chip", href: `?table=${table}`, textContent: table });
    byId("slips-open").querySelector(".actions").replaceChildren(...open.slice(0, MOST_OPEN_SHOWN).map(chip));
    byId("slips-open").querySelector("span").textContent = open.length;
    byId("slips-open").hidden = !open.length;
    byId("slips-done").hidden = Boolean(open.length || outbox.queued().length);
  });

  // A refresh never puts other players under a table's number: the slip in hand may be for the earlier match.
  document.addEventListener("refreshed", async ({ detail: page }) => {
    for (const [table, shown] of Object.entries(JSON.parse(page.getElementById("slip-tables").textContent))) {
      if (shown.match === tables()[table]?.match && shown.version >= tables()[table].version) tables()[table] = shown;
    }
    if (page.getElementById("slips").hidden || !byId("slips").hidden) return;
    const response = await fetch(byId("slip-table").action, { headers: { Accept: "application/json" } }).catch(() => null);
    if (!response?.ok || response.redirected) return;
    known = await response.json(); // the draft on this page has been published
    byId("slips").hidden = false;
  });
})();
