// The list editor: fixes, copies that a tap adds or takes off, and a verdict that belongs to the text in the box.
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

// The line is found by its words and not its place, so quick taps all count while the check catches up.
function lineOf(lines, { card, was, copies }) {
  const plain = lines.findLastIndex((line) => /^\d+ (.*)/.exec(line.trim())?.[1] === card);
  if (plain >= 0) return { at: plain, copies: parseInt(lines[plain], 10) };
  const at = lines.findLastIndex((line) => line.trim() === was);
  return at < 0 ? { at: lines.length, copies: 0 } : { at, copies: Number(copies) };
}

const listLines = () => listText().value.trimEnd().split("\n").filter((line, at) => line || at);

// Findings come and go above the cards, which must not move from under a thumb that is about to tap again.
let isTappingCards = false;
const cardsTop = () => document.querySelector("#preview .piles")?.getBoundingClientRect().top;

function keepCardsAt(top) {
  if (isTappingCards) scrollBy(0, cardsTop() - top || 0);
}

function changeCount(pile, step) {
  const lines = listLines();
  const { at, copies } = lineOf(lines, pile.dataset);
  if (copies + step < 0) return;
  lines.splice(at, 1, ...(copies + step ? [`${copies + step} ${pile.dataset.card}`] : []));
  showsCards = true;
  const shown = pile.closest(".slot")?.querySelector(".copies");
  const top = cardsTop();
  setListLines(lines);
  isTappingCards = Boolean(shown);
  keepCardsAt(top);
  if (shown) shown.textContent = Number(shown.textContent) + step;
}

function countSuggestions() {
  const lines = listLines();
  for (const suggestion of document.querySelectorAll(".suggestion")) {
    const { copies } = lineOf(lines, suggestion.dataset);
    Object.assign(suggestion.querySelector(".copies"), { textContent: `× ${copies}`, hidden: !copies });
    suggestion.querySelector("[data-step='-1']").hidden = !copies;
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.fix) applyFix(button.dataset);
  if (button?.dataset.step) changeCount(button.closest("[data-card]"), Number(button.dataset.step));
});

const preview = document.getElementById("preview");
let judged = listText().defaultValue;
let asked;

const isStale = () => listText().value !== judged;
const markStale = () => preview.classList.toggle("stale", isStale());
const catchUp = () => markStale() && htmx.trigger(preview, "edited");

listText().addEventListener("input", markStale);
preview.addEventListener("htmx:beforeRequest", ({ target }) => target === preview && (asked = listText().value));
preview.addEventListener("htmx:afterSwap", ({ target }) => target === preview && ((judged = asked), markStale()));
listText().addEventListener("input", countSuggestions);
document.getElementById("suggestions").addEventListener("htmx:afterSwap", countSuggestions);
for (const kind of ["pageshow", "online"]) addEventListener(kind, catchUp);

// The cards stay unfolded from one check to the next. A laptop has room for them from the start.
let showsCards = matchMedia("(min-width: 60rem)").matches;
const unfoldCards = () => preview.querySelector(".as-read")?.toggleAttribute("open", showsCards);
preview.addEventListener("toggle", ({ target }) => (showsCards = target.open), { capture: true });
let topBeforeSwap;
preview.addEventListener("htmx:beforeSwap", () => (topBeforeSwap = cardsTop()));
preview.addEventListener("htmx:afterSwap", () => (unfoldCards(), keepCardsAt(topBeforeSwap)));
listText().addEventListener("input", () => (isTappingCards = false));
unfoldCards();

// An uploaded list moves into the text box, where it can be mended.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  const uploaded = target.querySelector?.("[data-uploaded]");
  if (!uploaded) return;
  document.getElementById("id_file").value = "";
  judged = uploaded.dataset.uploaded;
  setListLines([judged]);
});
