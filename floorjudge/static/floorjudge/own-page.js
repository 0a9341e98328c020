// The rest of a player's page follows their seat, which is all that live.js replaces.
"use strict";

(() => {
  const holder = document.getElementById("seat");
  const facts = () => holder.querySelector(".seat")?.dataset ?? {};
  let shownMatch = facts().match;

  function closeList() {
    const closed = document.getElementById("list-closed");
    if (!closed?.hidden) return;
    closed.hidden = false;
    const editor = document.getElementById("list-editor");
    editor.hidden = editor.querySelector("[data-when=unsaved]").hidden; // unsaved work stays, to show a judge
    for (const part of editor.querySelectorAll("[data-until-deadline]")) part.hidden = true;
  }

  new MutationObserver(() => {
    const { match, begun } = facts();
    if (match || begun) closeList();
    if (match === shownMatch) return;
    shownMatch = match;
    for (const notice of document.querySelectorAll("main > .notice.success")) notice.remove();
  }).observe(holder, { childList: true, subtree: true, attributeFilter: ["data-match"] });

  document.addEventListener("live:message", ({ detail }) => {
    if ("may_call" in detail) document.getElementById("call-judge").hidden = !detail.may_call;
  });

  // A report that got no answer is pressed again, for as long as its match is open. The site counts it once.
  const PATIENCE_MS = 15_000;
  const RETRY_MS = 5000;
  const banner = document.getElementById("connection"); // site.js shows it, and would ask them to try again
  let unsent = null;

  function waitWith(report) {
    unsent = report;
    if (report) banner.replaceChildren(document.getElementById("report-waiting").content.cloneNode(true));
  }

  function resend() {
    if (!unsent || holder.querySelector(".htmx-request")) return;
    const buttons = unsent.match === facts().match ? [...holder.querySelectorAll(".reporting button")] : [];
    const button = buttons.find(({ value }) => value === unsent.outcome);
    if (button) button.form.requestSubmit(button);
    else [unsent, banner.hidden] = [null, true];
  }

  holder.addEventListener("htmx:beforeRequest", ({ detail: { xhr, requestConfig } }) => {
    if (requestConfig.verb !== "post") return;
    const report = { match: facts().match, outcome: requestConfig.parameters.outcome };
    xhr.timeout = PATIENCE_MS;
    xhr.addEventListener("loadend", () => waitWith(xhr.status > 0 && xhr.status < 500 ? null : report));
  });
  addEventListener("online", resend);
  setInterval(resend, RETRY_MS);
})();
