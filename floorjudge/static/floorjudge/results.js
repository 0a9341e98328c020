// A result that did not reach the site keeps its warning, through refreshes and reloads, until the table has it.
"use strict";

(() => {
  const warning = document.currentScript.dataset.notSaved;
  const nameOf = (form) => `floorjudge.unsaved.${form.getAttribute("action")}.${form.elements.match.value}`;

  function warn() {
    for (const form of document.querySelectorAll(".match form")) {
      form.parentElement.querySelector("[data-unsaved]")?.remove();
      const unsaved = JSON.parse(sessionStorage.getItem(nameOf(form)));
      if (!unsaved) continue;
      // It may have arrived after all, or someone else may have entered it.
      if (unsaved.outcome === (form.querySelector("[aria-pressed=true]")?.value ?? "")) {
        sessionStorage.removeItem(nameOf(form));
        continue;
      }
      const textContent = warning.replace("%s", () => unsaved.label);
      const notice = Object.assign(document.createElement("p"), { className: "notice error", role: "alert", textContent });
      notice.dataset.unsaved = "";
      form.before(notice);
    }
  }

  // Noted as it leaves, since the page may be reloaded before any answer comes.
  document.addEventListener("htmx:beforeRequest", ({ detail }) => {
    const pressed = detail.requestConfig.triggeringEvent?.submitter;
    if (!pressed || !detail.elt.matches(".match form")) return;
    const name = nameOf(detail.elt);
    sessionStorage.setItem(name, JSON.stringify({ outcome: pressed.value, label: pressed.textContent }));
    detail.xhr.addEventListener("loadend", () => {
      if (detail.xhr.status === 200 && detail.xhr.responseText.includes('class="panel match"')) sessionStorage.removeItem(name);
      warn();
    });
  });
  document.addEventListener("htmx:afterSettle", ({ target }) => target.id === "live" && warn());
  warn();
})();
