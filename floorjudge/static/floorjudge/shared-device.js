// Once a player is done with a shared device, Back does not return to their page.
"use strict";

(() => {
  const done = document.querySelector("a[data-done]");
  const key = `floorjudge.done.${done.dataset.done}`;

  done.addEventListener("click", () => sessionStorage.setItem(key, "yes"));
  addEventListener("pageshow", ({ persisted }) => {
    const isBack = persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
    if (isBack && sessionStorage.getItem(key)) location.replace(done.href);
  });
})();
