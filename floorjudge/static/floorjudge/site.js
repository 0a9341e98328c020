// The little that htmx and forms cannot do. Every page still works without it.
"use strict";

document.addEventListener("click", ({ target }) => {
  if (target.closest("button[data-print]")) window.print();
});

// Enter would press the form's first button, which here means something else.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.hasAttribute("data-no-submit")) event.preventDefault();
});

// A file that is too large is refused here, and not after minutes of sending it over the venue's Wi-Fi.
function refuseLargeFiles(event) {
  const input = event.target;
  if (!input.dataset.maxBytes || !input.files.length) return;
  input.parentElement.querySelector("[data-refusal]")?.remove();
  if ([...input.files].reduce((sum, file) => sum + file.size, 0) <= Number(input.dataset.maxBytes)) return;
  event.stopPropagation();
  if (event.type === "input") return; // "change" follows, and must still find the file to be stopped too
  input.value = "";
  const refusal = Object.assign(document.createElement("p"), { className: "notice error", role: "alert" });
  refusal.dataset.refusal = refusal.textContent = input.dataset.tooLarge;
  input.after(refusal);
}
for (const kind of ["input", "change"]) document.addEventListener(kind, refuseLargeFiles, { capture: true });

// A refusal is shown in the site's own words. Only silence is put down to the network.
const connection = document.getElementById("connection");
const unsaved = connection?.textContent; // pages for printing have none, and ask for nothing

function showFailure({ xhr, requestConfig }) {
  const reason = new DOMParser().parseFromString(xhr.responseText, "text/html").getElementById("reason");
  const noAnswer = requestConfig.verb === "get" ? connection.dataset.unread : unsaved;
  connection.replaceChildren(...(reason?.childNodes ?? [noAnswer]));
  connection.hidden = false;
}

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const wasReplaced = detail.xhr.readyState === XMLHttpRequest.UNSENT;
  // By the status, since htmx does not call an answer successful if it leads to another page.
  if (detail.xhr.status >= 200 && detail.xhr.status < 400) connection.hidden = true;
  else if (!wasReplaced) showFailure(detail);
});
document.addEventListener("htmx:sendError", ({ detail }) => showFailure(detail));

// A new event starts on the organiser's own day and in their own time zone.
for (const form of document.querySelectorAll("[data-local-defaults]")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...form.time_zone.options].some((option) => option.value === zone)) form.time_zone.value = zone;
  form.date.value = new Date().toLocaleDateString("sv");
}
