// Keeps a half-filled form on the device, and sends a finished one again until the site answers.
// templates/forms/draft.html says whose draft it is.
"use strict";

(() => {
  const PREFIX = "floorjudge.draft.";
  const KEPT_FOR_MS = 48 * 60 * 60 * 1000;
  const PATIENCE_MS = 15000;
  const RETRY_MS = 10000;

  const panel = document.querySelector("[data-draft]");
  const form = panel.closest("form");
  const { draft: scope, base } = panel.dataset;
  const isAnyones = "anyones" in panel.dataset;

  // Hidden fields are left out: they hold secrets and versions, which belong to the page as it is now.
  const controlsOf = (each) => [...each.elements].filter(({ name, type }) => name && !["hidden", "file", "search", "submit", "fieldset"].includes(type));
  const isBox = ({ type }) => type === "checkbox" || type === "radio";
  const idOf = (control) => (isBox(control) ? `${control.name}=${control.value}` : control.name);
  const valuesOf = (each) => Object.fromEntries(controlsOf(each).map((control) => [idOf(control), isBox(control) ? control.checked : control.value]));
  const summary = (each) => JSON.stringify(valuesOf(each), (_, value) => value.trimEnd?.() ?? value);

  const asDrawn = form.cloneNode(true);
  asDrawn.reset();
  const isUnsaved = () => "refused" in panel.dataset || summary(form) !== summary(asDrawn);

  // The next person at a shared tablet comes by a link, and so to a new entry in the history.
  if (isAnyones && !history.state?.draft) history.replaceState({ draft: crypto.getRandomValues(new Uint32Array(2)).join("") }, "");
  const key = `${PREFIX}${scope}.${isAnyones ? history.state.draft : ""}`;

  let isWaiting = false; // Save was pressed, and the site has not answered
  let isSending = false;
  let isDone = false;

  function say(state) {
    for (const notice of panel.querySelectorAll("[data-state]")) notice.hidden = notice.dataset.state !== state;
  }

  function keep() {
    const unsaved = isUnsaved();
    for (const each of form.querySelectorAll("[data-when]")) each.hidden = unsaved !== (each.dataset.when === "unsaved");
    if (unsaved) store(key, { values: valuesOf(form), base, isWaiting, at: Date.now() });
    else store(key, null);
  }

  function store(name, draft) {
    try {
      if (draft) localStorage.setItem(name, JSON.stringify(draft));
      else localStorage.removeItem(name);
    } catch {} // storage is full or refused, and the form must work all the same
  }

  function stored() {
    try {
      const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
      return new Map(names.map((name) => [name, JSON.parse(localStorage.getItem(name))]));
    } catch {
      return new Map();
    }
  }

  function restore(values, state) {
    for (const control of controlsOf(form).filter((each) => idOf(each) in values)) {
      control[isBox(control) ? "checked" : "value"] = values[idOf(control)];
      control.dispatchEvent(new Event("input", { bubbles: true }));
    }
    if (isUnsaved()) say(state);
  }

  /** Takes over a draft of this form from another visit, if it is this person's. */
  function claim(isTheirs, part) {
    const others = [...stored()].filter(([name]) => name !== key && name.startsWith(`${PREFIX}${scope}.`));
    const [name, draft] = others.sort(([, a], [, b]) => b.at - a.at).find(([, each]) => isTheirs(each.values)) ?? [];
    if (!draft) return;
    restore(part(draft.values), "restored");
    store(name, null);
  }

  async function send() {
    if (isSending || !isWaiting) return;
    isSending = true;
    const response = await fetch(location.href, {
      method: "POST",
      body: new FormData(form),
      headers: { "X-Draft": "1" },
      signal: AbortSignal.timeout?.(PATIENCE_MS),
    }).catch(() => null);
    const answer = await response?.json().catch(() => null);
    isSending = false;
    const isPage = response?.headers.get("Content-Type")?.includes("html") && response.status < 500;
    form.inert = Boolean(answer?.url || isPage);
    if (!form.inert) return isWaiting && say("waiting");
    isWaiting = false;
    isDone = true;
    // A refused form comes back filled in, and keeps a draft of its own.
    if (answer?.saved || (isPage && response.ok)) store(key, null);
    else keep();
    if (isPage) return form.submit(); // for the page that shows each error beside its field
    if (isAnyones && answer.saved) form.reset();
    location.assign(answer.url);
  }

  form.addEventListener("input", ({ target }) => {
    if (!controlsOf(form).includes(target)) return;
    say("");
    isWaiting = false; // what was waiting to be sent is no longer what they want
    keep();
  });

  form.addEventListener("submit", (event) => {
    if ("unsent" in panel.dataset || event.submitter?.name) return;
    event.preventDefault();
    isWaiting = true;
    form.inert = true; // until the first answer or silence, so that nothing typed now is lost with the page
    say("sending");
    keep();
    send();
  });

  form.addEventListener("kept", () => store(key, null)); // floor.js has taken it over

  panel.addEventListener("click", ({ target }) => {
    if (target.matches("[data-discard]")) restore(valuesOf(asDrawn), "");
  });

  const plain = (name = "") => name.trim().toLowerCase().replace(/\s+/g, " ");
  form.addEventListener("change", ({ target: { name, value } }) => {
    if (!isAnyones || name !== "name" || !plain(value) || form.elements.text?.value !== "") return;
    claim((values) => values.text && plain(values.name) === plain(value), ({ text }) => ({ text }));
  });

  addEventListener("online", send);
  setInterval(send, RETRY_MS);
  addEventListener("pageshow", ({ persisted }) => persisted && isDone && location.reload());

  for (const [name, { at }] of stored()) if (Date.now() - at > KEPT_FOR_MS) store(name, null);
  const draft = stored().get(key);
  if (draft) {
    restore(draft.values, draft.base === base ? "restored" : "outdated");
    // Without its secret, a registration that had arrived after all would be made twice.
    isWaiting = draft.isWaiting && draft.base === base && !isAnyones && isUnsaved();
  } else if (isAnyones && !isUnsaved()) claim((values) => values["is_own_device=on"], (values) => values);
  keep();
  send();
})();
