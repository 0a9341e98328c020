// The desk is refreshed part by part, and only where it has changed. A part in which someone is typing, reading
// or pressing waits until they have finished, and the focus stays where it is.
// `data-fresh` marks a part, and `data-fresh-rows` a list whose rows are parts.
"use strict";

const refresh = (() => {
  const RETRY_MS = 300;
  const SETTLE_MS = 2000; // a finger has no hover, so its last tap stands in for it
  const CONTROLS = "a, button, summary, input:not([type=hidden]), select, textarea";
  const BOXES = "input:not([type=hidden]), textarea";

  // The token is another in every copy of a form.
  const markupOf = (part) => part.outerHTML.replaceAll(/name="csrfmiddlewaretoken" value="\w*"/g, "");
  const partsIn = (page) => [...page.querySelectorAll("[data-fresh], [data-fresh-rows] > *")];
  const lastSent = new Map(partsIn(document).map((part) => [part.id, markupOf(part)]));
  const waiting = new Map();
  let pressedAt = 0;

  function isInUse(part) {
    const isChanged = (box) => (box.type === "checkbox" ? box.checked !== box.defaultChecked : box.value !== box.defaultValue);
    return [...part.querySelectorAll(BOXES)].some(isChanged) || part.querySelector(`:is(a, button, summary):active, details[open], .htmx-request, :is(${BOXES}):focus`);
  }

  // A refresh may have set out before this page's own result was saved.
  const isOlder = (fresh, shown) => fresh.dataset.match === shown.dataset.match && Number(fresh.dataset.version) < Number(shown.dataset.version);

  function replace(shown, fresh) {
    const focused = shown.contains(document.activeElement) && document.activeElement;
    shown.replaceWith(fresh);
    htmx.process(fresh);
    if (!focused) return;
    // Never by position: Enter would then press a button that was not there before.
    const isSame = (control) => (focused.id ? control.id === focused.id : control.isEqualNode(focused));
    const same = [...fresh.querySelectorAll(CONTROLS)].find(isSame) ?? Object.assign(fresh, { tabIndex: -1 });
    same.focus({ preventScroll: true });
  }

  function show(fresh) {
    const shown = document.getElementById(fresh.id);
    waiting.delete(fresh.id);
    if (!shown || isOlder(fresh, shown)) return;
    if (isInUse(shown)) return waiting.set(fresh.id, () => show(fresh));
    replace(shown, fresh);
    document.dispatchEvent(new Event("redrawn"));
  }

  // Rows do not come or go under the pointer, or a click meant for one table would land on the next.
  function arrange(list, rows) {
    const ids = new Set(rows.map((row) => row.id));
    const gone = [...list.children].filter((row) => !ids.has(row.id));
    const added = rows.filter((row) => !document.getElementById(row.id));
    waiting.delete(list.id);
    if (!gone.length && !added.length) return;
    const isPointedAt = list.matches(":hover") && matchMedia("(hover: hover)").matches;
    const isPressed = Date.now() - pressedAt < SETTLE_MS;
    const staying = gone.filter((row) => isPointedAt || isPressed || row.matches(":focus-within") || isInUse(row));
    for (const row of gone) {
      if (staying.includes(row)) row.dataset.leaving = "";
      else row.remove();
    }
    const mayAdd = !(isPointedAt || isPressed) || !list.children.length;
    if (mayAdd) {
      for (const row of added) {
        const before = rows[rows.indexOf(row) - 1];
        if (before) document.getElementById(before.id).after(row);
        else list.prepend(row);
      }
    }
    if (staying.length || !mayAdd) waiting.set(list.id, () => arrange(list, rows));
  }

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.target.id !== "live" || detail.xhr.status !== 200) return;
    const page = new DOMParser().parseFromString(detail.serverResponse, "text/html");
    if (!page.getElementById("live")) return;
    document.dispatchEvent(new CustomEvent("refreshed", { detail: page }));
    const lists = [...page.querySelectorAll("[data-fresh-rows]")].map((list) => [list.id, [...list.children]]);
    for (const part of partsIn(page)) {
      const [markup, isLeaving] = [markupOf(part), document.getElementById(part.id)?.hasAttribute("data-leaving")];
      if (markup !== lastSent.get(part.id) || isLeaving) show(part);
      lastSent.set(part.id, markup);
    }
    for (const [id, rows] of lists) arrange(document.getElementById(id), rows);
  });

  document.addEventListener("pointerdown", () => (pressedAt = Date.now()));
  setInterval(() => [...waiting.values()].forEach((retry) => retry()), RETRY_MS);

  return { show };
})();
