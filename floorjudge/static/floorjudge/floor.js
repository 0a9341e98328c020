// Keeps a call or a penalty on the phone until the site has answered for it.
// Each carries a key, so the site records it once however many times it arrives.
"use strict";

(() => {
  const words = document.currentScript.dataset;
  const prefix = `floorjudge.kept.${words.judge}.`;
  const PATIENCE_MS = 8000;
  const RETRY_MS = 10000;
  const sending = new Set();
  const sent = [];

  const keep = (entry) => localStorage.setItem(prefix + entry.fields.key, JSON.stringify(entry));
  const forget = (entry) => localStorage.removeItem(prefix + entry.fields.key);
  const kept = () =>
    Object.keys(localStorage)
      .filter((name) => name.startsWith(prefix))
      .map((name) => JSON.parse(localStorage.getItem(name)))
      .sort((a, b) => a.at - b.at);

  // Signing in again changes the token, so the one in the kept form may be stale.
  const token = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";

  /** Gives {url} once recorded, {refusal} if the site will not take it, and {} to try again later. */
  async function send(entry) {
    sending.add(entry.fields.key);
    try {
      const response = await fetch(entry.action, {
        method: "POST",
        body: new URLSearchParams({ ...entry.fields, csrfmiddlewaretoken: token() }),
        headers: { "X-Kept-By": words.judge },
        signal: AbortSignal.timeout?.(PATIENCE_MS),
      });
      return [403, 404].includes(response.status) ? { refusal: words.forbidden } : await response.json();
    } catch {
      return {};
    } finally {
      sending.delete(entry.fields.key);
    }
  }

  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const notice = (kind, textContent) => element("div", { className: `notice ${kind}`, textContent });
  const tray = element("div", { id: "kept", role: "status" });
  document.querySelector("main").before(tray);

  const formOf = (entry) => [...document.querySelectorAll("[data-keep]")].find((form) => form.elements.key.value === entry.fields.key);

  /** Opens its form as it was filled in, with the reasons. */
  function reopen(entry) {
    const form = element("form", { method: "post", action: entry.action, hidden: true });
    const fields = Object.entries({ ...entry.fields, csrfmiddlewaretoken: token() });
    form.append(...fields.map(([name, value]) => element("input", { type: "hidden", name, value })));
    keep({ ...entry, refusal: undefined }); // if it is recorded this time, the next try learns so
    document.body.appendChild(form).submit();
  }

  function show() {
    const notices = kept().map((entry) => {
      if (!entry.refusal) return notice("warning", `${words.kept} ${entry.label}`);
      const refused = notice("error", `${words.refused} ${entry.label}. ${entry.refusal}`);
      refused.appendChild(element("div", { className: "actions" })).append(
        element("button", { textContent: words.reopen, onclick: () => reopen(entry) }),
        element("button", { textContent: words.discard, onclick: () => (forget(entry), show()) }),
      );
      return refused;
    });
    tray.replaceChildren(...sent.map((label) => notice("success", `${words.sent} ${label}`)), ...notices);
  }

  /** In the order entered, since an earlier penalty can change what a later one should be. */
  async function sendKept() {
    for (const entry of kept().filter((each) => !each.refusal)) {
      if (sending.size) return;
      const { url, refusal } = await send(entry);
      if (!url && !refusal) return;
      if (refusal) keep({ ...entry, refusal });
      else {
        forget(entry);
        if (formOf(entry)?.matches("[data-leads-on]")) return location.assign(url);
        sent.push(entry.label);
        setTimeout(() => (sent.shift(), show()), RETRY_MS);
      }
      show();
    }
  }

  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!form.dataset.keep) return;
    const fields = Object.fromEntries(new FormData(form, event.submitter));
    if (sending.has(fields.key)) return event.preventDefault();
    const details = form.dataset.shown.split(" ").map((name) => fields[name]);
    const label = [form.dataset.keep, ...details].filter(Boolean).join(" · ");
    const entry = { action: form.getAttribute("action"), fields, label, at: Date.now() };
    keep(entry); // where storage is refused this throws, and the form goes the ordinary way
    event.preventDefault();
    form.inert = true; // for good: a second penalty needs the advice that follows from the first
    form.dispatchEvent(new Event("kept"));
    const { url, refusal } = await send(entry);
    if (url) return (forget(entry), location.assign(url));
    if (refusal) return (keep({ ...entry, refusal }), form.submit()); // for each error beside its field
    show();
  });

  // A refused form comes back at the top of a long page, where it looks as if nothing is wrong.
  document.querySelector("[data-keep] :is(.errorlist, .notice.error)")?.scrollIntoView({ block: "center" });

  // Asked before sending, since with no connection the site's refusal would come after the judge has left.
  const whichMatch = document.querySelector("[name=is_for_next_match]");
  if (whichMatch) {
    const askIfLoss = () => (whichMatch.required = whichMatch.form.elements.rank.value.endsWith("-loss"));
    whichMatch.form.addEventListener("change", askIfLoss);
    askIfLoss();
  }

  try {
    if (document.querySelector("[data-floor]")) sessionStorage.removeItem("floorjudge.timer"); // the call is over
    // A refused entry that is back on the screen is the judge's to correct or to leave.
    for (const entry of kept().filter(formOf)) forget(entry);
    show();
  } catch {
    return; // no storage, so nothing can be kept
  }
  sendKept();
  // Another tab may be the one that gets it through.
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (!key?.startsWith(prefix)) return;
    show();
    const form = !newValue && oldValue && !sending.size && formOf(JSON.parse(oldValue));
    if (form?.inert) location.assign(location.pathname + location.search);
  });
  addEventListener("online", sendKept);
  setInterval(sendKept, RETRY_MS);
})();
