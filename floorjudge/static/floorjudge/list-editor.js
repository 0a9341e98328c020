// The list editor: fixes and cards that a tap adds, and a verdict that belongs to the text in the box.
"use strict";

const listText = () => document.getElementById("id_text");

function setListLines(lines) {
  listText().value = lines.join("\n");
  listText().dispatchEvent(new Event("input", { bubbles: true }));
}

function applyFix({ line, was, fix }) {
  const lines = listText().value.split("\n");
  // The player may have typed since the check, and a fix must never land on another line.
  if (lines[line - 1]?.trim() === was) lines[line - 1] = fix;
  setListLines(lines);
}

function addCard(button) {
  const card = button.dataset.add;
  const lines = listText().value.trimEnd().split("\n").filter((line, at) => line || at);
  let at = lines.findIndex((line) => line.replace(/^\d+ /, "") === card && line !== card);
  if (at < 0) at = lines.push(`0 ${card}`) - 1;
  const copies = parseInt(lines[at], 10) + 1;
  lines[at] = `${copies} ${card}`;
  setListLines(lines);
  Object.assign(button.querySelector("[data-copies]"), { textContent: `× ${copies}`, hidden: false });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.fix) applyFix(button.dataset);
  if (button?.dataset.add) addCard(button);
});

const preview = document.getElementById("preview");
let judged = listText().defaultValue;
let asked;

const isStale = () => listText().value !== judged;
const markStale = () => preview.classList.toggle("stale", isStale());
const catchUp = () => markStale() && htmx.trigger(preview, "edited");

listText().addEventListener("input", markStale);
preview.addEventListener("htmx:beforeRequest", () => (asked = listText().value));
preview.addEventListener("htmx:afterSwap", () => ((judged = asked), markStale()));
for (const kind of ["pageshow", "online"]) addEventListener(kind, catchUp);

// An uploaded list moves into the text box, where it can be mended.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  const uploaded = target.querySelector?.("[data-uploaded]");
  if (!uploaded) return;
  document.getElementById("id_file").value = "";
  judged = uploaded.dataset.uploaded;
  setListLines([judged]);
});
