// Results wait here, on the device, until the site has them. They are sent in order, by any open tab, and one
// that the site refuses stays in the list until it is entered again or dismissed.
"use strict";

const outbox = (() => {
  const words = document.currentScript.dataset;
  const STORE = `floorjudge.slips.${words.user}.${words.slips}`;
  const PATIENCE_MS = 15000;
  const RETRY_MS = 3000;
  const MOST_QUEUED_SHOWN = 6;

  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const tell = (news, detail) => document.dispatchEvent(new CustomEvent(`outbox:${news}`, { detail }));

  // An entry has `table`, `match`, `version` and `result`. One from a button also has its `url` and `fields`.
  const kept = () =>
    Object.keys(localStorage)
      .filter((name) => name.startsWith(STORE))
      .map((name) => JSON.parse(localStorage.getItem(name)))
      .filter(Boolean)
      .sort((a, b) => a.at - b.at);
  const queued = () => kept().filter((entry) => !entry.refusal);
  const keep = (entry) => localStorage.setItem(STORE + entry.at, JSON.stringify(entry));
  const forget = (entry) => localStorage.removeItem(STORE + entry.at);
  const saved = [];
  let lastAt = 0;
  let delay = "";
  let isSending = false;

  // A result entered before the answer to this page's last one came is a correction of it, and is not stale.
  const ownSteps = new Map();
  function caughtUp(entry) {
    const version = ownSteps.get(`${entry.match}:${entry.version}`);
    return version ? caughtUp({ ...entry, version }) : entry;
  }

  /** With no storage this throws, and the caller's form goes the ordinary way. */
  function add(entry) {
    keep(caughtUp({ ...entry, at: (lastAt = Math.max(Date.now(), lastAt + 1)) }));
    show();
    sendInOrder();
  }

  /** Gives the site's answer, or nothing if the entry should be sent again. That is safe: it is saved once. */
  async function send({ table, match, version, result, url, fields }) {
    const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
    try {
      const response = await fetch(url ?? `${words.slips}?${new URLSearchParams({ table })}`, {
        method: "POST",
        body: new URLSearchParams({ ...(fields ?? { result }), match, version }),
        headers: { Accept: "application/json", "X-CSRFToken": token },
        signal: AbortSignal.timeout?.(PATIENCE_MS),
      });
      delay = response.redirected || response.status === 401 ? words.signedOut : words.waiting;
      if (response.ok) return await response.json();
      const reason = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("reason")?.textContent;
      if (response.status === 403) delay = `${words.signedOut} ${reason ?? ""}`;
      // Sending these again cannot help, and would hold up the rest.
      if ([400, 404, 413].includes(response.status)) return { isSaved: false, said: reason ?? "", tables: {} };
    } catch {
      delay ||= words.waiting;
    }
  }

  function settle(entry, answer) {
    if (!answer.isSaved) return keep({ ...entry, refusal: answer.said });
    saved.unshift(answer.said);
    forget(entry);
    const version = String(answer.tables[entry.table]?.version ?? entry.version);
    if (version !== entry.version) ownSteps.set(`${entry.match}:${entry.version}`, version);
    for (const other of kept()) {
      if (!other.refusal) keep(caughtUp(other));
      else if (other.table === entry.table && (other.match === entry.match || other.match === "0")) forget(other);
    }
  }

  async function sendAll() {
    for (let entry, answer; (entry = queued()[0]) && (answer = await send(entry)); show()) {
      delay = "";
      settle(entry, answer);
      tell("answer", answer);
    }
  }

  async function sendInOrder() {
    if (isSending) return;
    isSending = true;
    try {
      await (navigator.locks?.request(STORE, sendAll) ?? sendAll());
    } finally {
      isSending = false;
    }
    show();
  }

  const waitingLine = (what) => element("p", { className: `notice warning${delay ? "" : " sending"}`, textContent: `${what} ${delay || words.sending}` });

  function line(entry) {
    const typed = `${words.table} ${entry.table}, “${entry.result}”:`;
    if (!entry.refusal) return waitingLine(typed);
    const refused = element("p", { className: "notice error", textContent: `${typed} ${words.refused} ${entry.refusal} ` });
    refused.append(element("button", { id: `dismiss-${entry.at}`, className: "chip", textContent: words.dismiss, onclick: () => (forget(entry), show()) }));
    return refused;
  }

  function show() {
    const log = document.getElementById("slip-log");
    if (!log) return; // the page is still loading
    const newestFirst = kept().reverse();
    const refused = newestFirst.filter((entry) => entry.refusal);
    const waiting = newestFirst.filter((entry) => !entry.refusal);
    const unlisted = waiting.length - MOST_QUEUED_SHOWN;
    const lines = [
      ...[...refused, ...waiting.slice(0, MOST_QUEUED_SHOWN)].map(line),
      ...(unlisted > 0 ? [waitingLine(`+${unlisted}:`)] : []),
      ...saved.slice(0, log.dataset.mostSaved).map((textContent) => element("p", { className: "notice success", textContent })),
    ];
    // Lines that are there already stay, so that none is read out twice or loses the focus.
    for (const old of [...log.children]) if (!lines.some((each) => each.isEqualNode(old))) old.remove();
    lines.forEach((each, at) => each.isEqualNode(log.children[at]) || log.insertBefore(each, log.children[at]));
    while (log.children.length > lines.length) log.lastElementChild.remove();
    tell("change");
  }

  addEventListener("beforeunload", (event) => queued().length && event.preventDefault());
  addEventListener("storage", ({ key }) => key?.startsWith(STORE) && show());
  addEventListener("online", sendInOrder);
  document.addEventListener("DOMContentLoaded", () => {
    show();
    sendInOrder();
    setInterval(() => queued().length && sendInOrder(), RETRY_MS);
  });

  return { add, kept, queued };
})();
