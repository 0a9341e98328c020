// Typing in slips never waits for the site: the page knows every table, and the slips queue up behind it.
// A table is always followed by a result, even if either is mistyped, so no key can land in the wrong box.
"use strict";

(() => {
  const words = document.currentScript.dataset;
  const STORE = `floorjudge.slips.${words.user}.${location.pathname}`;
  const PATIENCE_MS = 15000;
  const RETRY_MS = 3000;
  const MOST_SAVED_SHOWN = 5;
  const MOST_OPEN_SHOWN = 60;

  const byId = (id) => document.getElementById(id);
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  let known;
  const tables = () => (known ??= JSON.parse(byId("slip-tables").textContent));

  // Each slip is queued, refused or saved. All but the saved outlive the page, and any tab may send them.
  const saved = [];
  const kept = () =>
    Object.keys(localStorage)
      .filter((name) => name.startsWith(STORE))
      .map((name) => JSON.parse(localStorage.getItem(name)))
      .sort((a, b) => a.at - b.at);
  const queued = () => kept().filter((slip) => !slip.refusal);
  const keep = (slip) => localStorage.setItem(STORE + slip.at, JSON.stringify(slip));
  const forget = (slip) => localStorage.removeItem(STORE + slip.at);
  let lastAt = 0;
  let delay = "";
  let isSending = false;

  function openTables() {
    const typed = new Set(queued().map((slip) => slip.table));
    return Object.keys(tables()).filter((table) => tables()[table].isOpen && !typed.has(table));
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
    const shown = tables()[table] ?? { title: `${words.table} ${table}`, notice: words.unknown };
    for (const part of form.querySelectorAll("[data-shows]")) {
      part.textContent = shown[part.dataset.shows] ?? "";
      part.hidden = !part.textContent;
    }
    byId("slip-tie").hidden = Boolean(shown.isCut);
    form.dataset.table = table;
    form.elements.match.value = shown.match ?? 0;
    form.elements.version.value = shown.version ?? 0;
    turnTo(form, form.elements.result, "");
  }

  function askForTable(after) {
    const open = openTables();
    turnTo(byId("slip-table"), byId("table"), open.find((table) => Number(table) > after) ?? open[0] ?? "");
  }

  function line(slip) {
    const typed = `${words.table} ${slip.table}, “${slip.result}”:`;
    if (!slip.refusal) return element("p", { className: "notice warning", textContent: `${typed} ${delay || words.sending}` });
    const refused = element("p", { className: "notice error", textContent: `${typed} ${words.refused} ${slip.refusal} ` });
    refused.append(element("button", { className: "chip", textContent: words.dismiss, onclick: () => (forget(slip), show()) }));
    return refused;
  }

  function show() {
    const [unsaved, open] = [kept(), openTables()];
    const done = saved.slice(0, MOST_SAVED_SHOWN).map((textContent) => element("p", { className: "notice success", textContent }));
    byId("slip-log").replaceChildren(...unsaved.reverse().map(line), ...done);
    const chips = open.slice(0, MOST_OPEN_SHOWN).map((table) => element("a", { className: "chip", href: `?table=${table}`, textContent: table }));
    byId("slips-open").querySelector(".actions").replaceChildren(...chips);
    byId("slips-open").querySelector("span").textContent = open.length;
    byId("slips-open").hidden = !open.length;
    byId("slips-done").hidden = Boolean(open.length || queued().length);
  }

  /** Gives the site's answer, or nothing if the slip should be sent again. That is safe: it is saved once. */
  async function send({ table, match, version, result }) {
    const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
    try {
      const response = await fetch(`${location.pathname}?${new URLSearchParams({ table })}`, {
        method: "POST",
        body: new URLSearchParams({ match, version, result }),
        headers: { Accept: "application/json", "X-CSRFToken": token },
        signal: AbortSignal.timeout?.(PATIENCE_MS),
      });
      delay = response.redirected || [401, 403].includes(response.status) ? words.signedOut : words.waiting;
      return response.ok ? await response.json() : undefined;
    } catch {
      delay ||= words.waiting;
    }
  }

  function learn(slip, answer) {
    const open = new Set(answer.open.map(String));
    for (const [table, shown] of Object.entries(Object.assign(tables(), answer.tables))) shown.isOpen = open.has(table);
    if (!answer.isSaved) return keep({ ...slip, refusal: answer.said });
    saved.unshift(answer.said);
    forget(slip);
    // A correction typed before this answer came is a correction of this slip.
    const version = String(answer.tables[slip.table]?.version ?? slip.version);
    const follows = (other) => other.match === slip.match && other.version === slip.version;
    const typing = byId("slip-result").elements;
    if (follows({ match: typing.match.value, version: typing.version.value })) typing.version.value = version;
    for (const other of kept()) {
      if (other.refusal && other.table === slip.table) forget(other);
      else if (follows(other)) keep({ ...other, version });
    }
  }

  async function sendInOrder() {
    if (isSending) return;
    isSending = true;
    for (let slip, answer; (slip = queued()[0]) && (answer = await send(slip)); show()) {
      delay = "";
      learn(slip, answer);
    }
    isSending = false;
    show();
  }

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (form.id === "slip-table") {
      askForResult(byId("table").value.trim().replace(/^0+(?=\d)/, ""));
    } else if (form.id === "slip-result") {
      const { match, version, result } = Object.fromEntries(new FormData(form));
      const table = form.dataset.table;
      keep({ table, match, version, result, at: (lastAt = Math.max(Date.now(), lastAt + 1)) }); // with no storage this throws, and the form goes the ordinary way
      askForTable(Number(table));
      show();
      sendInOrder();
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
  document.addEventListener("keydown", ({ key }) => key === "Escape" && askForTable(0));

  // Typing replaces the table that is offered.
  document.addEventListener("focusin", ({ target }) => target.id === "table" && target.select());

  addEventListener("beforeunload", (event) => queued().length && event.preventDefault());
  document.addEventListener("DOMContentLoaded", () => {
    sendInOrder();
    setInterval(() => queued().length && sendInOrder(), RETRY_MS);
  });
})();
