// Keeps a page up to date: by its stream, or by a slow poll while it has none. The page is `#live`, which asks
// for itself again when there is news, or `#seat`, whose stream carries the seat itself. Each message
// goes on to alerts.js, for which a page that is neither may hold a stream too.
"use strict";

(() => {
  const region = () => document.querySelector("#live, #seat > .seat");
  const ownAddress = region()?.closest("[data-stream]")?.dataset.stream; // a region with none only polls
  const alerts = document.getElementById("alerts");
  const address = ownAddress ?? alerts?.dataset.stream;
  if (!address && !region()) return;

  const SILENCE_MS = 45_000; // two heartbeats
  const RECHECK_MS = 25_000; // a staff page shows how long calls have waited, and its user may be signed out
  const LOST_AFTER_MS = 4_000;
  const HELD_BACK_AFTER_MS = 10_000;
  const LEAST_REST_MS = 700;
  const ALERTS_POLL_MS = 20_000;
  // A browser allows six connections to a host, across all of its windows.
  const MOST_STREAMS = { shown: 3, hidden: 2 };
  const notice = document.getElementById("out-of-touch");
  const heldBack = document.getElementById("held-back");
  const isSeat = region()?.matches(".seat");

  let source = null;
  let canStream = Boolean(address);
  let isClosed = false;
  let isHeard = false; // the stream has spoken since it was opened
  let failures = 0;
  let failingSince = null;
  let heldSince = null;
  let heardAt, connectAt, askedAt, askAt, polledAt;
  let isBehind = false;
  let isAsking = false;
  let wasRefused = false;
  let withheldStamp = null;
  heardAt = connectAt = askedAt = askAt = polledAt = Date.now();

  // The windows that were shown most recently keep their streams, and the others poll. So do those that were
  // hidden most recently, unless they are muted: a page in the background is the one that must sound.
  const windows = new BroadcastChannel("streams");
  const self = Math.random();
  const newerWindows = new Map();
  const visibility = () => (isClosed ? "closed" : document.hidden ? "hidden" : "shown");
  windows.onmessage = ({ data }) => newerWindows.set(data.from, data.visibility);

  function mayStream() {
    const own = visibility();
    if (own === "hidden" && (!alerts || alerts.dataset.state === "muted")) return false;
    return canStream && [...newerWindows.values()].filter((each) => each === own).length < (MOST_STREAMS[own] ?? 0);
  }

  function onShownOrHidden({ type }) {
    if (type !== "visibilitychange") isClosed = type === "pagehide";
    windows.postMessage({ from: self, visibility: visibility() });
    newerWindows.clear();
    connectAt = Date.now();
    failingSince = null;
    // A phone that slept may hold a stream that died without a word.
    if (type === "visibilitychange" && !document.hidden) disconnect();
    turn();
  }

  function connect() {
    source = new EventSource(isSeat ? `${address}?panel=${region().dataset.stamp}` : address);
    heardAt = Date.now();
    source.onmessage = ({ data }) => hear(JSON.parse(data));
    source.onerror = retry;
  }

  function disconnect() {
    source?.close();
    source = null;
    isHeard = false;
  }

  // At random, so that a hall's phones do not all come back to a restarted server at once.
  function retry() {
    disconnect();
    connectAt = Date.now() + (0.25 + Math.random()) * Math.min(1000 * 2 ** failures++, 8000);
    setTimeout(turn, connectAt - Date.now() + 1); // a hidden page's interval may come only once a minute
    if (failures === 2) isBehind = true; // asking for the page finds out why
  }

  function hear(message) {
    [heardAt, isHeard, failures, failingSince] = [Date.now(), true, 0, null];
    if (message.is_pushed === false) canStream = false;
    passOn(message);
    if (!ownAddress || !region()) return turn();
    if (!("recheck" in region().dataset)) askedAt = heardAt;
    if ("version" in message && String(message.version) !== region().dataset.stamp) {
      if (!isBehind) askAt = Math.max(askAt, Date.now() + Math.random() * (message.spread ?? 0));
      isBehind = true;
    }
    if (isSeat && message.match && String(message.match) !== region().dataset.match) showNewSeat(message);
    if (message.panel) showPanel(message);
    turn();
  }

  const passOn = (detail) => document.dispatchEvent(new CustomEvent("live:message", { detail }));

  // With no stream, one request brings all that a new one would say.
  async function pollForAlerts() {
    polledAt = Date.now();
    const asked = fetch(`${address}?once${isSeat ? "&panel" : ""}`, { redirect: "error", signal: AbortSignal.timeout?.(ALERTS_POLL_MS) });
    const data = await asked.then((answer) => answer.text()).then((text) => text.match(/^data: (.*)$/m), () => null);
    if (data && !isHeard) passOn(JSON.parse(data[1]));
  }

  // The table comes first. The rest of the panel follows, which in a full hall takes a few seconds.
  function showNewSeat(seat) {
    const brief = document.getElementById("new-seat").content.cloneNode(true);
    for (const slot of brief.querySelectorAll("[data-says]")) slot.textContent = seat[slot.dataset.says];
    if (!seat.opponent) brief.querySelector("[data-says=opponent]").parentElement.remove();
    region().replaceChildren(brief);
    Object.assign(region().dataset, { match: seat.match, stamp: "" });
  }

  function showPanel({ panel, stamp }) {
    if (stamp === region().dataset.stamp) return;
    if (isAsking || isInUse(region())) withheldStamp = stamp;
    else htmx.swap(region(), panel, { swapStyle: "outerHTML", settleDelay: 0 });
  }

  // A refresh must not take away what someone is typing, reading, pressing or sending. A preserved box outlasts it.
  function isInUse(part) {
    const box = ":is(input, select, textarea):not([hx-preserve])";
    const reading = isSeat ? "" : `, ${box}:focus, details[open], form [role=alert]`;
    const isTypedIn = [...part.querySelectorAll(`input${box}`)].some((each) => each.value !== each.defaultValue);
    return isTypedIn || part.querySelector(`:is(a, button):active, .htmx-request${reading}`);
  }

  function turn() {
    const [now, part] = [Date.now(), region()];
    if (!mayStream()) disconnect();
    else if (source && now - heardAt > SILENCE_MS) retry();
    else if (!source && now >= connectAt) connect();
    notice.hidden = failingSince === null || now - failingSince < LOST_AFTER_MS;
    if (document.hidden || isClosed) return;
    if (isHeard) polledAt = now;
    else if (alerts && address && now - polledAt >= ALERTS_POLL_MS) pollForAlerts();
    if (!part || isAsking) return;

    heldSince = isBehind && isInUse(part) ? (heldSince ?? now) : null;
    heldBack.hidden = heldSince === null || now - heldSince < HELD_BACK_AFTER_MS || !notice.hidden;
    if (withheldStamp && !isInUse(part)) [isBehind, withheldStamp] = [withheldStamp !== part.dataset.stamp, null];
    const recheck = "recheck" in part.dataset ? RECHECK_MS : Infinity;
    const isDue = now - askedAt >= (isHeard && ownAddress ? recheck : part.dataset.seconds * 1000);
    if (isDue || (isBehind && now >= askAt && !isInUse(part))) htmx.trigger(part, "news");
  }

  const isRefresh = ({ requestConfig }) => requestConfig.verb === "get" && requestConfig.elt.matches("#live, .seat");

  document.addEventListener("htmx:beforeRequest", ({ detail }) => {
    if (!isRefresh(detail)) return;
    [isAsking, isBehind, askedAt] = [true, false, Date.now()];
    detail.xhr.timeout = 20_000;
    detail.xhr.addEventListener("loadend", ({ target: { status } }) => {
      const isAnswered = status > 0 && status < 500;
      failingSince = isAnswered ? null : (failingSince ?? askedAt);
      isBehind ||= !isAnswered && isHeard;
      isAsking = false;
      if (status === 200 && !isHeard && isSeat) polledAt = 0; // a new table sounds as it appears
      // A page that is slow to make is asked for less often.
      askAt = Date.now() + (isAnswered ? Math.min(LEAST_REST_MS + 3 * (Date.now() - askedAt), 5000) : 3000);
    });
  });

  // The banner of site.js is about what the user did. It speaks for a refresh only when that is refused.
  for (const kind of ["htmx:afterRequest", "htmx:sendError"]) {
    addEventListener(kind, (event) => {
      if (!isRefresh(event.detail)) return;
      const { status } = event.detail.xhr;
      const isRefused = status >= 400 && status < 500;
      if (!isRefused && !(wasRefused && event.detail.successful)) return event.stopPropagation();
      wasRefused = isRefused;
    }, { capture: true });
  }

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.xhr.status === 304) detail.shouldSwap = false;
    if (detail.target.id !== "live" || !detail.shouldSwap) return;
    if (!detail.serverResponse.includes('id="live"')) detail.shouldSwap = false;
    else if (isRefresh(detail) && isInUse(detail.target)) [detail.shouldSwap, isBehind] = [false, true];
  });

  for (const kind of ["visibilitychange", "pagehide", "pageshow"]) addEventListener(kind, onShownOrHidden);
  addEventListener("online", () => (connectAt = Date.now()));
  addEventListener("offline", retry);
  setInterval(turn, 250);
})();
