// Has the browser keep the library, and turns to that copy when a search cannot reach the site.
"use strict";

(() => {
  const { worker, library } = document.currentScript.dataset;
  if (!navigator.serviceWorker) return; // browsers offer it only over HTTPS and on localhost
  navigator.serviceWorker.register(worker).catch(() => {});
  navigator.serviceWorker.ready.then(() => document.getElementById("offline-ready")?.removeAttribute("hidden"));

  const lookup = document.querySelector("form.lookup");
  const turnToCopy = () => {
    if (navigator.serviceWorker.controller) location.assign(`${library}?${new URLSearchParams(new FormData(lookup))}`);
  };
  lookup?.addEventListener("htmx:sendError", turnToCopy);
  lookup?.addEventListener("htmx:timeout", turnToCopy);
  lookup?.addEventListener("htmx:configRequest", ({ detail }) => (detail.timeout = navigator.serviceWorker.controller ? 5000 : 0));
})();
