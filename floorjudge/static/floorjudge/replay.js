// Saves each tap on a dispute with no page load, and keeps it on the phone until the site has answered for it.
// A form takes part by having data-tap. Taps are sent in order, and the site records each once.
"use strict";

(() => {
  const words = document.currentScript.dataset;
  const PREFIX = `floorjudge.taps.${words.judge}.`;
  const PATIENCE_MS = 15000;
  const RETRY_MS = 5000;

  const storeOf = (() => {
    try {
      localStorage.setItem(PREFIX, "");
      localStorage.removeItem(PREFIX);
      return localStorage;
    } catch {
      return {}; // storage is refused, so taps last only as long as the page
    }
  })();
  const keep = (tap) => (storeOf[PREFIX + tap.fields.tap] = JSON.stringify(tap));
  const forget = (tap) => delete storeOf[PREFIX + tap.fields.tap];
  const kept = () =>
    Object.keys(storeOf)
      .filter((name) => name.startsWith(PREFIX))
      .map((name) => JSON.parse(storeOf[name]))
      .sort((a, b) => a.at - b.at);
  const waiting = () => kept().filter((tap) => !tap.refusal);

  const disputeOf = (url) => new URL(url, location).pathname.match(/^\/replay\/(\d+)\//)?.[1];
  const isHere = (tap) => disputeOf(tap.action) === disputeOf(location.href);
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const parse = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");
  const openSheet = () => [...document.querySelectorAll(".sheet[popover]")].find((each) => each.offsetHeight);
  const versionIn = (page) => Number(page.querySelector("#replay")?.dataset.version);

  const ownSaves = new Map(); // from the version that a tap named to the one that it made
  const afterOwnSaves = (version) => (ownSaves.has(version) ? afterOwnSaves(ownSaves.get(version)) : version);
  let sending = null;
  let isCut = false;
  let pressed = Promise.resolve();
  let lastAt = 0;
  let shownPath = location.pathname;

  const tray = element("div", { id: "kept-taps", role: "status" });
  document.querySelector("main").before(tray);

  function show() {
    const notices = kept().filter((tap) => tap.refusal).map((tap) => {
      const notice = element("div", { className: "notice error", textContent: `${words.refused} ${tap.label}. ${tap.refusal}` });
      const buttons = notice.appendChild(element("div", { className: "actions" }));
      if (tap.canRepeat && isHere(tap) && versionIn(document)) buttons.append(element("button", { textContent: words.again, onclick: () => repeat(tap) }));
      buttons.append(element("button", { textContent: words.discard, onclick: () => (forget(tap), show()) }));
      return notice;
    });
    const unsent = waiting().map((tap) => tap.label);
    if (isCut && unsent.length) notices.push(element("div", { className: "notice warning", textContent: `${words.kept} ${unsent.join("; ")}` }));
    tray.replaceChildren(...notices);
    // An answer that leaves out a tap is not shown as if it were the answer.
    document.body.classList.toggle("behind", kept().some((tap) => isHere(tap) && (tap.refusal || isCut)));
    document.querySelector("main").setAttribute("aria-busy", unsent.length > 0);
  }

  function repeat(tap) {
    const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
    keep({ ...tap, refusal: "", fields: { ...tap.fields, version: versionIn(document), csrfmiddlewaretoken: token } });
    flush();
  }

  /** Gives {page, url} once recorded, {refusal} if the site will not take it, and {} to try again later. */
  async function send({ action, fields }) {
    const post = (token) =>
      fetch(action, {
        method: "POST",
        body: new URLSearchParams({ ...fields, csrfmiddlewaretoken: token }),
        headers: { "X-Tap": "1" },
        signal: AbortSignal.timeout?.(PATIENCE_MS),
      });
    try {
      let response = await post(fields.csrfmiddlewaretoken);
      // Signing in again changes the token.
      if (response.status === 403) response = await post(document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "");
      if (response.status === 409) return await response.json();
      if ([403, 404].includes(response.status)) return { refusal: words.forbidden };
      const isRecorded = response.ok && disputeOf(response.url) === disputeOf(action);
      return isRecorded ? { page: await parse(response), url: response.url } : {};
    } catch {
      return {};
    }
  }

  async function sendAll() {
    let latest = null;
    for (let tap; (tap = waiting()[0]); ) {
      const { page, url, refusal } = await send(tap);
      isCut = !page && !refusal;
      if (isCut) return;
      const seen = Number(tap.fields.version);
      if (refusal) {
        const now = isHere(tap) ? await fetch(location.href).then(parse).catch(() => null) : null;
        keep({ ...tap, refusal, canRepeat: tap.canRepeat && Boolean(now) && versionIn(now) !== seen });
        latest = now ? { page: now, url: location.href } : latest;
      } else {
        forget(tap);
        if (versionIn(page) === seen + 1) followOn(tap, seen);
        if (isHere(tap)) latest = tap.page === location.pathname ? { page, url } : { url: location.href };
      }
      if (latest && !waiting().length) await draw(latest).catch(() => {});
    }
  }

  /** Taps that were made on the same page now act on what this one made of it. */
  function followOn(tap, seen) {
    if (isHere(tap)) ownSaves.set(seen, seen + 1);
    for (const later of waiting().filter((each) => disputeOf(each.action) === disputeOf(tap.action) && Number(each.fields.version) === seen)) {
      keep({ ...later, fields: { ...later.fields, version: seen + 1 } });
    }
  }

  function flush() {
    sending ??= sendAll().finally(() => {
      sending = null;
      show();
    });
    show();
    return sending;
  }

  const isUnsent = (box) => box.value !== box.defaultValue && box.value !== box.dataset.sent;

  /** Puts the page in place, leaving open what was open and typed what was typed. */
  async function draw({ page, url }) {
    if (!document.querySelector("#replay")) return;
    page ??= await fetch(url).then(parse);
    await pressed; // a button that is replaced under a finger never gets its tap
    if (waiting().length || !versionIn(page)) return;
    const main = document.querySelector("main");
    const ids = (selector) => [...main.querySelectorAll(selector)].map(({ id }) => id);
    const sheet = openSheet();
    const [scrolled, opened, asked] = [sheet?.scrollTop, ids("details[id][open]:not(.other-card)"), main.querySelector("#question")?.dataset.asks];
    const refused = kept().map((tap) => tap.box);
    const typed = [...main.querySelectorAll("input[id]")].filter((box) => isUnsent(box) || refused.includes(box.id));
    const focused = document.activeElement;
    const twin = focused.id ? `#${CSS.escape(focused.id)}` : focused.name && `button[name="${focused.name}"][value="${CSS.escape(focused.value)}"]`;
    const isSamePage = new URL(url).pathname === location.pathname;

    main.replaceChildren(...page.querySelector("main").childNodes);
    htmx.process(main);
    document.title = page.title;
    history[isSamePage ? "replaceState" : "pushState"](null, "", url);
    shownPath = location.pathname;
    const question = main.querySelector("#question");
    if (!isSamePage || (!sheet && question?.dataset.asks !== asked) || (!sheet && focused.form?.id === "play")) scrollTo(0, 0);
    if (!isSamePage) return;
    for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
    for (const { id, value, dataset } of typed) {
      const box = document.getElementById(id);
      if (!box) continue;
      Object.assign(box, { value }).closest("details")?.setAttribute("open", "");
      Object.assign(box.dataset, dataset);
    }
    const reopened = sheet && document.getElementById(sheet.id);
    reopened?.showPopover?.();
    reopened?.scrollTo(0, scrolled);
    if (twin) (reopened ?? main).querySelector(twin)?.focus({ preventScroll: true });
  }

  function queue(form, button) {
    const fields = Object.fromEntries(new FormData(form));
    if (button?.name) fields[button.name] = button.value;
    const box = form.querySelector("input[id]");
    if (box) box.dataset.sent = box.value;
    const source = button?.name ? button : box;
    const about = [source?.closest("[popover]"), source?.closest("[role=group]")].map((each) => each?.getAttribute("aria-label"));
    const said = button?.name ? button.getAttribute("aria-label") ?? (button.querySelector("strong, b") ?? button).textContent : box?.value;
    const label = [...new Set([...about, said?.trim()])].filter(Boolean).join(" · ");
    // What was refused is put right by the next change to the same thing.
    const subject = fields.change?.split("|")[1] ?? form.getAttribute("action");
    for (const tap of kept()) if (tap.refusal && isHere(tap) && tap.subject === subject) forget(tap);
    lastAt = Math.max(lastAt + 1, Date.now());
    fields.tap = crypto.getRandomValues(new Uint32Array(2)).join("-");
    fields.version = afterOwnSaves(Number(fields.version));
    keep({ action: form.getAttribute("action"), page: location.pathname, fields, label, subject, box: source === box && box?.id, canRepeat: form.dataset.tap === "repeatable", at: lastAt });
  }

  /** What is typed in a box counts, even if the judge goes straight on to something else. */
  function queueBoxes(tapped) {
    for (const box of document.querySelectorAll("[data-tap=repeatable] input[id], [data-saves]")) {
      const isPassedOver = box.type === "search" && box.closest(".control").contains(tapped);
      if (isPassedOver && box.form !== tapped.form) box.value = "";
      else if (isUnsent(box) && box.form !== tapped?.form) queue(box.form);
    }
  }

  document.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (!("tap" in form.dataset)) return;
    event.preventDefault();
    const box = form.querySelector("input[id]");
    const source = submitter ?? box;
    queueBoxes(source);
    const isRepeat = !submitter?.name && box && box.value === box.dataset.sent && sending;
    // A second tap on an answer or an action, before the first has been drawn, is a slip of the finger.
    const isSlip = form.dataset.tap !== "repeatable" && waiting().some((tap) => tap.action === form.getAttribute("action") && (!isCut || form.id === "question"));
    if (!isRepeat && !isSlip) queue(form, submitter);
    if (source?.closest("[data-closes]")) source.closest("[popover]")?.hidePopover?.();
    flush();
  });

  document.addEventListener("change", ({ target: box }) => {
    if (!("saves" in box.dataset) || !isUnsent(box)) return;
    queue(box.form);
    flush();
  });

  // The next page is asked for only once it can show every tap.
  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a[href]:not([href^='#'])");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    queueBoxes(null);
    if (!waiting().length) return;
    event.preventDefault();
    await flush();
    if (!isCut && !kept().some((tap) => tap.refusal && isHere(tap))) location.assign(link.href);
  });

  // A tap beside a sheet closes it, and must not also press what lies under it.
  let isClosing = false;
  addEventListener("click", (event) => isClosing && event.detail && (event.preventDefault(), event.stopPropagation()), { capture: true });

  addEventListener("pointerdown", ({ target }) => {
    isClosing = "showPopover" in target && Boolean(openSheet()) && !target.closest("[popover], #kept-taps");
    pressed = new Promise((resolve) => {
      for (const kind of ["click", "pointercancel"]) addEventListener(kind, () => setTimeout(resolve), { once: true });
      setTimeout(resolve, 700);
    });
  });
  addEventListener("popstate", () => location.pathname !== shownPath && location.reload());
  addEventListener("pageshow", ({ persisted }) => persisted && draw({ url: location.href }).catch(() => {}));
  addEventListener("online", flush);
  setInterval(() => waiting().length && flush(), RETRY_MS);
  flush();
})();
