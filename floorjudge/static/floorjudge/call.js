// The call screen: its timer, the Ask box, and the taps that fill in its one form.
// Only Ask needs the network. drafts.js keeps the form while it is filled in, and floor.js once it is saved.
"use strict";

(() => {
  const TIMER = "floorjudge.timer";
  const TYPING_PAUSE_MS = 400;
  const RESUMES_WITHIN_MS = 60 * 60 * 1000;

  const form = document.getElementById("call");
  const field = form.elements;
  const { rows, advice, carried, longest } = JSON.parse(document.getElementById("guide").textContent);
  const byId = (id) => document.getElementById(id);
  const all = (selector, within = form) => [...within.querySelectorAll(selector)];
  const seats = all("[data-seat]");
  const own = (seat, name) => field[`${seat.dataset.seat}-${name}`];
  const choose = (radios, value) => radios.forEach((radio) => (radio.checked = radio.value === value));
  const changed = () => field.fix.dispatchEvent(new Event("input", { bubbles: true }));

  // The timer. Opening a table writes nothing, so its start is the phone's to remember.

  let followsTimer = false;

  function startOfCall() {
    const starts = [Date.now() - form.dataset.elapsed * 1000];
    try {
      const last = JSON.parse(sessionStorage.getItem(TIMER));
      if (last?.table === location.pathname && Date.now() - last.started < RESUMES_WITHIN_MS) starts.push(last.started);
      sessionStorage.setItem(TIMER, JSON.stringify({ table: location.pathname, started: Math.min(...starts) }));
      form.addEventListener("kept", () => sessionStorage.removeItem(TIMER));
    } catch {} // with no storage it starts again on each page
    return Math.min(...starts);
  }

  function tick() {
    if (form.inert) return;
    const seconds = Math.min(Math.max(0, Math.floor((Date.now() - field.started.value) / 1000)), longest);
    const minutes = String(Math.min(Math.ceil(seconds / 60) || 1, field.minutes.max));
    field.seconds.value = seconds;
    byId("timer").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    byId("by-timer").querySelector("span").textContent = minutes;
    if (followsTimer && field.minutes.value !== minutes) {
      field.minutes.value = minutes;
      changed();
    }
  }

  function offer(button) {
    const isOn = button.ariaPressed !== "true";
    followsTimer = isOn && button.id === "by-timer";
    field.minutes.value = isOn ? (button.dataset.minutes ?? "") : "";
    tick();
  }

  // What went wrong, and the penalty that follows.

  const variantsOf = (error) => all("[data-error]").filter((each) => each.dataset.error === error).flatMap((each) => all("button", each));
  const stockFixes = new Set(["", ...all("[data-fix]").map((each) => each.dataset.fix)]);
  const rowOf = (seat) => own(seat, "infraction").value || field.infraction.value;
  const openQuestion = () => form.querySelector("[data-error]:not([hidden]) .answers:not([hidden])");
  const adviceOn = (seat) => advice[seat.dataset.seat][rowOf(seat)];

  /** A fix that the judge has reworded is theirs, and stays. */
  function settle(error, row, fix) {
    const variants = variantsOf(error);
    const variant = row || variants.length > 1 ? variants.find((each) => row && each.dataset.row === row) : variants[0];
    choose(field.error, error);
    field.infraction.value = row || (variant?.dataset.row ?? "");
    const suggested = fix || (variant?.dataset.fix ?? "");
    if (stockFixes.has(field.fix.value) || field.fix.value === field.suggested.value) field.fix.value = suggested;
    field.suggested.value = suggested;
    seats.filter((seat) => !own(seat, "infraction").value).forEach(suggest);
  }

  function settleRow(row) {
    const isOfThisError = row && variantsOf(field.error.value).some((each) => each.dataset.row === row);
    settle(isOfThisError ? field.error.value : rows[row]?.error, row);
  }

  function suggest(seat) {
    const { suggested, isForNext } = adviceOn(seat) ?? {};
    choose(own(seat, "rank"), suggested);
    choose(all("[name$=is_for_next_match]", seat), { true: "next", false: "this" }[isForNext]);
  }

  /** Whatever the site would refuse is required here, since with no network it would refuse too late. */
  function drawSeat(seat) {
    const { supported = [], notes = "" } = adviceOn(seat) ?? {};
    const [row, rank] = [rows[rowOf(seat)], own(seat, "rank").value];
    seat.hidden = seat.disabled = !own(seat, "is_penalised").checked;
    Object.assign(seat.querySelector("[data-notes]"), { textContent: notes, hidden: !notes });
    for (const radio of own(seat, "rank")) {
      const isSupported = supported.includes(radio.value);
      radio.required = Boolean(row);
      radio.parentElement.hidden = !isSupported && (!row || row.isFixed || radio.value === "barred");
      radio.parentElement.classList.toggle("supported", isSupported);
      radio.parentElement.classList.toggle("deviates", !isSupported);
    }
    own(seat, "deviation").required = Boolean(rank) && !supported.includes(rank);
    own(seat, "drops_player").closest(".field").hidden = !row?.drops;
    for (const radio of all("[name$=is_for_next_match]", seat)) radio.required = rank.endsWith("-loss");
  }

  function draw() {
    const row = rows[field.infraction.value];
    for (const panel of all("[data-error]")) panel.hidden = panel.dataset.error !== field.error.value;
    const isChosen = ({ dataset }) => dataset.row === field.infraction.value && Boolean(row || dataset.fix === field.fix.value);
    for (const variant of variantsOf(field.error.value)) variant.ariaPressed = isChosen(variant);
    byId("ours").hidden = !variantsOf(field.error.value).some((each) => isChosen(each) && "ours" in each.dataset);
    Object.assign(byId("rule"), { hidden: !row, href: row?.url ?? "", textContent: row?.source });
    for (const button of all("[data-minutes]")) button.ariaPressed = !followsTimer && button.dataset.minutes === field.minutes.value;
    for (const button of all("[data-found]")) button.parentElement.hidden = isFromAnswer;
    byId("by-timer").ariaPressed = followsTimer;
    seats.forEach(drawSeat);
    const penalised = seats.filter((seat) => !seat.disabled);
    field.infraction.required = penalised.some((seat) => !rowOf(seat));
    field.infraction.setCustomValidity(field.infraction.required ? (openQuestion()?.querySelector("strong").textContent ?? "") : "");
    field.question.required = penalised.some((seat) => own(seat, "rank").value === "disqualification");
    const given = penalised.map((seat) => `${seat.dataset.name}: ${seat.querySelector("[data-rank]:has(:checked)")?.dataset.rank ?? "?"}`);
    const parts = [...given, field.minutes.value && `+${field.minutes.value}`].filter(Boolean);
    byId("summary").textContent = parts.join(" · ") || byId("summary").dataset.empty;
  }

  // Ask. An answer fills in the penalty, but never over what the judge has chosen.

  let asking, typing;
  let isFromAnswer = false;

  function useAnswer() {
    const { found, row, fix } = byId("answer").querySelector("[data-found]")?.dataset ?? {};
    settle(found, row, fix);
    isFromAnswer = true;
  }

  async function ask(query, mayFill = true) {
    asking?.abort();
    const { signal } = (asking = new AbortController());
    const isAnswer = (response) => response.ok && !response.redirected;
    const html = await fetch(`${form.dataset.ask}?${query}`, { signal }).then((response) => (isAnswer(response) ? response.text() : null)).catch(() => null);
    if (signal.aborted || form.inert) return;
    byId("answer").innerHTML = html ?? "";
    byId("no-answer").hidden = html !== null;
    if (!mayFill) return;
    field.asked.value = html?.trim() ? query : "";
    if (isFromAnswer ? html !== null : !field.error.value) useAnswer();
    changed();
    if (document.activeElement === field.question) byId("answer").querySelector(".sources, .notice")?.scrollIntoView({ block: "nearest" });
  }

  const askAsTyped = () => ask(new URLSearchParams({ q: field.question.value }).toString());

  field.question.addEventListener("input", ({ isTrusted }) => {
    if (!isTrusted) return byId("answer").replaceChildren(); // a draft was restored or discarded
    field.asked.value = "";
    clearTimeout(typing);
    typing = setTimeout(askAsTyped, TYPING_PAUSE_MS);
  });

  form.addEventListener("click", (event) => {
    const target = event.target.closest("button[type=button], #answer .chip");
    if (!target) return;
    event.preventDefault();
    if (target.matches("a")) return ask(target.search.slice(1));
    if (target.matches("[data-found]")) useAnswer();
    else if (target.matches("[data-row]")) {
      settle(field.error.value, target.dataset.row, target.dataset.fix);
      isFromAnswer = false;
    } else if (target.matches(".offers *")) offer(target);
    changed();
  });

  form.addEventListener("change", ({ target }) => {
    if (target.matches("[name=error], [name=infraction], [name$=-rank]")) isFromAnswer = false;
    if (target.name === "error") settle(target.value);
    if (target.name === "infraction") settleRow(target.value);
    if (target.name === "dispute") field.line.value = "";
    if (target.name.endsWith("-infraction")) suggest(target.closest("[data-seat]"));
    changed();
    if (target.name === "error") form.querySelector("[data-error]:not([hidden])").scrollIntoView({ block: "nearest" });
  });

  // The browser scrolls to the list, and the buttons that answer it are above that.
  field.infraction.addEventListener("invalid", () => setTimeout(() => openQuestion()?.scrollIntoView()));
  field.minutes.addEventListener("input", () => (followsTimer = false));
  form.addEventListener("input", draw);

  /** What a replay found is laid over the draft, once. */
  function takeCarried() {
    const { error, row, isGeneral, seat, note, dispute, line } = carried;
    const saysMore = isGeneral ? !field.error.value : error !== field.error.value;
    if (row) settleRow(row);
    else if (error && saysMore) settle(error);
    if (seat) field[`${seat}-is_penalised`].checked = true;
    if (note && !field.question.value.includes(note)) field.question.value = `${field.question.value}\n${note}`.trim();
    if (dispute && field.dispute) [field.dispute.value, field.line.value] = [dispute, line ?? ""];
    history.replaceState(history.state, "", location.pathname);
  }

  field.started.defaultValue = startOfCall(); // before drafts.js looks, so that time alone is no draft
  addEventListener("DOMContentLoaded", () => {
    takeCarried();
    if (field.asked.value) ask(field.asked.value, false);
    changed();
    tick();
    setInterval(tick, 500);
  });
})();
