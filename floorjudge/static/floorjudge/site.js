// The little that htmx and forms cannot do. Every page still works without it.
"use strict";

const listText = () => document.getElementById("id_text");

function setListLines(lines) {
  listText().value = lines.join("\n");
  htmx.trigger("#preview", "edited");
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
  if (button?.hasAttribute("data-print")) window.print();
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

// An uploaded list moves into the text box, where it can be mended.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  const uploaded = target.querySelector?.("[data-uploaded]");
  if (!uploaded) return;
  listText().value = uploaded.dataset.uploaded;
  document.getElementById("id_file").value = "";
});

// A refusal is shown in the site's own words. Only silence is put down to the network.
const connection = document.getElementById("connection");
const noAnswer = connection.textContent;

function showFailure({ responseText }) {
  const reason = new DOMParser().parseFromString(responseText, "text/html").getElementById("reason");
  connection.replaceChildren(...(reason?.childNodes ?? [noAnswer]));
  connection.hidden = false;
}

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const wasReplaced = detail.xhr.readyState === XMLHttpRequest.UNSENT;
  if (detail.successful) connection.hidden = true;
  else if (!wasReplaced) showFailure(detail.xhr);
});
document.addEventListener("htmx:sendError", ({ detail }) => showFailure(detail.xhr));

// A new event starts on the organiser's own day and in their own time zone.
for (const form of document.querySelectorAll("[data-local-defaults]")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...form.time_zone.options].some((option) => option.value === zone)) form.time_zone.value = zone;
  form.date.value = new Date().toLocaleDateString("sv");
}
