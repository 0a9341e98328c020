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
  }

  new MutationObserver(() => {
    const { match, begun } = facts();
    if (match || begun) closeList();
    if (match === shownMatch) return;
    shownMatch = match;
    for (const notice of document.querySelectorAll("main > .notice.success")) notice.remove();
  }).observe(holder, { childList: true, subtree: true, attributeFilter: ["data-match"] });
})();
