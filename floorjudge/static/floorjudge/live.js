// Keeps a page up to date: by its stream, or by a slow poll while it has none. The page is `#live`, which asks
// for itself again when there is news, or `#seat`, whose stream carries the seat itself.
"use strict";

(() => {
  const region = () => document.querySelector("#live, #seat > .seat");
  const address = document.querySelector("[data-stream]")?.dataset.stream;
  if (!address) return;

  const SILENCE_MS = 45_000; // two heartbeats
  const RECHECK_MS = 25_000; // a staff page shows how long calls have waited, and its user may be signed out
  const LOST_AFTER_MS = 4_000;
  const LEAST_REST_MS = 700;
  const MOST_STREAMS = 3; // a browser allows six connections to a host, across all of its windows
  const notice = document.getElementById("out-of-touch");
  const isSeat = region().id !== "live";

  let source = null;
  let canStream = true;
  let isHeard = false; // the stream has spoken since it was opened
  let failures = 0;
  let failingSince = null;
  let heardAt, connectAt, askedAt, askAt;
  let isBehind = false;
  let isAsking = false;
  let wasRefused = false;
  let withheldStamp = null;
  heardAt = connectAt = askedAt = askAt = Date.now();

  // The windows that were shown most recently keep their streams, and the others poll.
  const windows = new BroadcastChannel("streams");
  const self = Math.random();
  const newerWindows = new Set();
  windows.onmessage = ({ data }) => newerWindows[data.isShown ? "add" : "delete"](data.from);

  function onShownOrHidden(isShown) {
    windows.postMessage({ from: self, isShown });
    newerWindows.clear();
    connectAt = Date.now();
    failingSince = null;
    if (isShown) turn();
    else disconnect();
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
    if (failures === 2) isBehind = true; // asking for the page finds out why
  }

  function hear(message) {
    [heardAt, isHeard, failures, failingSince] = [Date.now(), true, 0, null];
    if (!("recheck" in region().dataset)) askedAt = heardAt;
    if (message.is_pushed === false) canStream = false;
    if ("version" in message && String(message.version) !== region().dataset.stamp) {
      if (!isBehind) askAt = Math.max(askAt, Date.now() + Math.random() * (message.spread ?? 0));
      isBehind = true;
    }
    if (message.match && String(message.match) !== region().dataset.match) showNewSeat(message);
    if (message.panel) showPanel(message);
    turn();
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

  // A refresh must not take away what someone is typing, reading, pressing or sending.
  function isInUse(part) {
    const reading = isSeat ? "" : ", :is(input, select, textarea):focus, details[open], form [role=alert]";
    const isTypedIn = [...part.querySelectorAll("input")].some((box) => box.value !== box.defaultValue);
    return isTypedIn || part.querySelector(`:is(a, button):active, .htmx-request${reading}`);
  }

  function turn() {
    const [now, part] = [Date.now(), region()];
    if (!part) return disconnect();
    const mayStream = canStream && !document.hidden && newerWindows.size < MOST_STREAMS;
    if (!mayStream) disconnect();
    else if (source && now - heardAt > SILENCE_MS) retry();
    else if (!source && now >= connectAt) connect();
    notice.hidden = failingSince === null || now - failingSince < LOST_AFTER_MS;
    if (document.hidden || isAsking) return;

    if (withheldStamp && !isInUse(part)) [isBehind, withheldStamp] = [withheldStamp !== part.dataset.stamp, null];
    const recheck = "recheck" in part.dataset ? RECHECK_MS : Infinity;
    const isDue = now - askedAt >= (isHeard ? recheck : part.dataset.seconds * 1000);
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

  document.addEventListener("visibilitychange", () => onShownOrHidden(!document.hidden));
  addEventListener("pagehide", () => onShownOrHidden(false));
  addEventListener("pageshow", () => onShownOrHidden(!document.hidden));
  addEventListener("online", () => (connectAt = Date.now()));
  addEventListener("offline", retry);
  setInterval(turn, 250);
})();
