// A round's rows: a press goes to the outbox, and the arrow keys move among the buttons.
"use strict";

(() => {
  const words = document.currentScript.dataset;
  const list = document.getElementById("matches");
  const closeMenus = (except) => list.querySelectorAll("details[open]").forEach((menu) => (menu.open = menu === except));

  list.addEventListener("submit", (event) => {
    const [form, pressed] = [event.target, event.submitter];
    const { match, version, csrfmiddlewaretoken, ...fields } = Object.fromEntries(new FormData(form));
    const result = pressed.dataset.says ?? pressed.textContent;
    outbox.add({ table: form.dataset.table, match, version, result, url: form.action, fields: { ...fields, outcome: pressed.value } });
    event.preventDefault();
    // What was typed has gone with it, so the answer may redraw the row.
    for (const box of form.querySelectorAll("input:not([type=hidden])")) Object.assign(box, { defaultValue: box.value, defaultChecked: box.checked });
    (pressed.closest("details")?.querySelector("summary") ?? pressed).focus({ preventScroll: true });
    closeMenus();
  });

  // A correction is chosen before its reason is typed, so Enter presses that button again.
  list.addEventListener("click", ({ target }) => {
    const pressed = target.closest("button[name=outcome]:not([formnovalidate])");
    if (!pressed) return;
    pressed.form.querySelector(".chosen")?.classList.remove("chosen");
    pressed.classList.toggle("chosen", !pressed.form.checkValidity());
  });
  list.addEventListener("keydown", ({ key, target, isComposing }) => {
    if (key !== "Enter" || isComposing || !target.matches("input")) return;
    const chosen = target.form.querySelector(".chosen");
    if (chosen) chosen.click();
    else target.form.querySelector("[aria-pressed=true]")?.focus(); // the result is still to be chosen
  });

  document.addEventListener("outbox:answer", ({ detail: { row } }) => {
    const fresh = row && new DOMParser().parseFromString(row, "text/html").querySelector(".match");
    // The outbox may hold a result for this table in another round.
    const actionOf = (each) => each?.querySelector("form")?.getAttribute("action");
    if (fresh && actionOf(fresh) === actionOf(document.getElementById(fresh.id))) refresh.show(fresh);
  });

  function markUnsaved() {
    const unsaved = new Map(outbox.kept().map((entry) => [entry.match, entry]));
    for (const row of list.children) {
      const entry = unsaved.get(row.dataset.match);
      row.querySelector("[data-unsaved]")?.remove();
      row.querySelector(".sending")?.classList.remove("sending");
      if (!entry) continue;
      const badge = Object.assign(document.createElement("span"), entry.refusal ? { className: "badge illegal", textContent: words.refused } : { className: "badge info", textContent: words.sending });
      badge.dataset.unsaved = "";
      row.querySelector(".flags").append(badge);
      if (!entry.refusal) [...row.querySelectorAll("button")].find((button) => button.value === entry.fields?.outcome)?.classList.add("sending");
    }
  }
  for (const news of ["outbox:change", "redrawn"]) document.addEventListener(news, markUnsaved);

  const controlsOf = (row) => [...(row?.querySelectorAll(".side:is(a, button), .level, .games button, summary") ?? [])];

  function neighbour(control, key) {
    const row = control.closest(".match");
    const at = controlsOf(row).indexOf(control);
    if (at < 0) return undefined;
    if (key === "ArrowLeft" || key === "ArrowRight") return controlsOf(row)[at + (key === "ArrowLeft" ? -1 : 1)];
    const next = controlsOf({ ArrowUp: row.previousElementSibling, ArrowDown: row.nextElementSibling }[key]);
    return control.matches("summary") ? next.at(-1) : next[Math.min(at, next.length - 1)];
  }

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Escape" && target.closest(".match details[open]")) {
      target.closest("details").querySelector("summary").focus();
      closeMenus();
    }
    if (event.altKey || event.metaKey || event.ctrlKey) return;
    const firstOpen = list.querySelector(".match:not(.done)") ?? list.firstElementChild;
    const next = list.contains(target) ? neighbour(target, key) : target.id === "table" && key === "ArrowDown" && controlsOf(firstOpen)[0];
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
  document.addEventListener("click", ({ target }) => closeMenus(target.closest("details")));
})();
