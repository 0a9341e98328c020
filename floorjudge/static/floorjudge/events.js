// Clocks that tick, and a projector that turns its own pages.
"use strict";

const SECONDS_ON_A_PAGE = 10;

// The server says how long is left, so a phone whose own time is wrong still shows the right clock.
const drawnAt = new WeakMap();

function tick() {
  for (const clock of document.querySelectorAll(".clock[data-ticking]")) {
    if (!drawnAt.has(clock)) drawnAt.set(clock, Date.now());
    const left = clock.dataset.left - (Date.now() - drawnAt.get(clock)) / 1000;
    const seconds = Math.abs(Math.ceil(left));
    const face = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock.querySelector("b").textContent = left <= -1 ? `+${face}` : face;
    clock.dataset.phase = left > 0 ? "running" : -left < clock.dataset.overtime ? "overtime" : "over";
  }
}

// By the time of day, so that a refresh does not send the list back to its first page.
function turnPages() {
  for (const list of document.querySelectorAll("[data-turn-pages]")) {
    const width = list.clientWidth + (parseFloat(getComputedStyle(list).columnGap) || 0);
    const pages = Math.ceil((list.scrollWidth - 1) / width);
    const page = Math.floor(Date.now() / 1000 / SECONDS_ON_A_PAGE) % pages;
    // The last page may be short of columns, and then shows some of the one before again.
    list.scrollLeft = width * page;
    document.querySelector("[data-page-number]").textContent = pages > 1 ? `${page + 1} / ${pages}` : "";
  }
}

tick();
turnPages();
setInterval(tick, 250);
setInterval(turnPages, 1000);
document.addEventListener("htmx:afterSwap", () => [tick(), turnPages()]);
