// Shows announcements, and sounds, vibrates and notifies for what live.js hears.
"use strict";

(() => {
  const root = document.getElementById("alerts");
  if (root.dataset.state) return; // a refresh has brought this script again
  const [bar, list, newsLink, notifyButton] = [".alert-bar", "ul", "[data-news]", "[data-notify]"].map((part) => root.querySelector(part));
  const isScreen = "screen" in root.dataset;

  // Each has its own tune and its own buzz, to be told apart in a pocket.
  const ALERTS = {
    table: { hertz: [659, 784, 1047, 1319], beat: 0.16, buzz: [200, 100, 200] },
    time: { hertz: [880, 880, 880], beat: 0.5, buzz: [600, 200, 600, 200, 600] },
    call: { hertz: [1175, 880, 1175, 880], beat: 0.2, buzz: [120, 80, 120, 80, 120, 80, 120] },
    announcement: { hertz: [784, 622], beat: 0.35, buzz: [250] },
  };
  const [MUTED, RUNG] = ["floorjudge.muted", "floorjudge.rung"];
  const MOST_REMEMBERED = 200;
  const LATEST_TIME_CALL_MS = 30_000; // a phone that wakes later than this would mislead
  const NEWS_SHOWN_MS = 120_000;

  // Where storage is refused, these last as long as the page.
  function orElse(fallback, action) {
    try {
      return action() ?? fallback;
    } catch {
      return fallback;
    }
  }
  const storedMute = () => orElse(false, () => localStorage.getItem(MUTED) === "yes");
  const storedRung = () => orElse([], () => JSON.parse(sessionStorage.getItem(RUNG)));
  let [isMuted, rung] = [storedMute(), storedRung()];
  let audio = null;
  let worker = null;

  function showState() {
    const state = isMuted ? "muted" : audio?.state === "running" ? "on" : "locked";
    root.dataset.state = state;
    for (const part of bar.querySelectorAll("[data-when]")) part.hidden = !part.dataset.when.split(" ").includes(state);
    notifyButton.hidden = state !== "on" || isScreen || !isSecureContext || window.Notification?.permission !== "default";
  }

  // A browser lets a page sound only once it has been tapped, and a phone can take that back.
  function wakeAudio() {
    if (isMuted || bar.hidden || !window.AudioContext) return;
    audio ??= Object.assign(new AudioContext(), { onstatechange: showState });
    audio.resume().then(showState, showState);
  }

  function play({ hertz, beat }) {
    if (audio?.state !== "running") return; // or it would be kept, and played at some later tap
    hertz.forEach((frequency, at) => {
      const start = audio.currentTime + at * beat;
      const [tone, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio, { gain: 0 })];
      volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.6, start + 0.01).exponentialRampToValueAtTime(0.001, start + 2 * beat);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 2 * beat);
    });
  }

  async function prepareToNotify() {
    if (window.Notification?.permission !== "granted") return;
    worker = await navigator.serviceWorker?.register(root.dataset.worker).catch(() => null);
  }

  function notify(title, tag, vibrate) {
    if (isScreen || window.Notification?.permission !== "granted" || (!document.hidden && document.hasFocus())) return;
    const options = { body: root.dataset.event, icon: root.dataset.icon, tag, data: { page: location.href } };
    if (worker?.active) worker.showNotification(title, { ...options, vibrate }).catch(() => {});
    else orElse(null, () => (new Notification(title, options).onclick = () => focus()));
  }

  /** Once for each thing, however often it is heard of. Says whether this was the first. */
  function ring(kind, id, title) {
    const tag = `${kind}-${id}`;
    if (rung.includes(tag)) return false;
    rung = [...rung, tag].slice(-MOST_REMEMBERED);
    orElse(null, () => sessionStorage.setItem(RUNG, JSON.stringify(rung)));
    if (isMuted) return true;
    play(ALERTS[kind]);
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(ALERTS[kind].buzz);
    notify(title, tag, ALERTS[kind].buzz);
    return true;
  }

  // A sound is never the only sign: the bar says what it was for. A waiting call comes before the rest.
  let [call, passing, passingTimer] = [null, null, null];

  function showNews() {
    const news = call ?? passing;
    newsLink.hidden = !news;
    newsLink.textContent = news?.title ?? "";
    if (news?.url) newsLink.href = news.url;
    else newsLink.removeAttribute("href");
  }

  function showInPassing(news) {
    clearTimeout(passingTimer);
    passing = news;
    if (news) passingTimer = setTimeout(showInPassing, NEWS_SHOWN_MS, null);
    showNews();
  }

  const ownSeat = document.querySelector("#seat > .seat");
  let match = ownSeat?.dataset.match; // on other pages, the first seat to be heard of is not news

  function hearSeat(seat) {
    const [before, title] = [match, `${seat.round_name} · ${seat.table_name}`];
    match = String(seat.match ?? "");
    if (before === undefined || before === match) return;
    if (match) ring("table", match, title);
    showInPassing(match && !ownSeat ? { title, url: root.dataset.ownPage } : null);
  }

  let timers = [];

  function hearClocks(clocks) {
    timers.forEach(clearTimeout);
    timers = clocks.map(({ id, title, seconds_left }) => {
      const [due, words] = [Date.now() + seconds_left * 1000, `${title} · ${root.dataset.time}`];
      const callTime = () => Date.now() - due < LATEST_TIME_CALL_MS && ring("time", id, words) && !ownSeat && !isScreen && showInPassing({ title: words });
      return setTimeout(callTime, seconds_left * 1000);
    });
  }

  function hearCalls(calls) {
    // Several at once would be one long noise.
    const fresh = calls.findLast(({ id }) => !rung.includes(`call-${id}`));
    rung = [...new Set([...rung, ...calls.filter((each) => each !== fresh).map(({ id }) => `call-${id}`)])];
    if (fresh) ring("call", fresh.id, fresh.title);
    const elsewhere = calls.filter(({ url }) => url !== location.pathname);
    call = elsewhere[0] && { ...elsewhere[0], title: elsewhere[0].title + (elsewhere[1] ? ` (+${elsewhere.length - 1})` : "") };
    showNews();
  }

  const takeDownAfter = (item, seconds) => setTimeout(() => item.remove(), seconds * 1000);

  function hearAnnouncements(standing) {
    const shown = new Map([...list.children].map((item) => [Number(item.dataset.id), item]));
    for (const [id, item] of shown) if (!standing.some((each) => each.id === id)) item.remove();
    const fresh = standing.filter(({ id, seconds_left }) => !shown.has(id) && seconds_left > 1);
    for (const { id, text, time, seconds_left } of [...fresh].reverse()) {
      const [item, words, stamp] = ["li", "span", "time"].map((tag) => document.createElement(tag));
      [item.dataset.id, words.textContent, stamp.textContent] = [id, text, time];
      item.append(words, " ", stamp);
      list.prepend(item);
      takeDownAfter(item, seconds_left);
    }
    if (fresh[0]) ring("announcement", fresh[0].id, fresh[0].text);
  }

  document.addEventListener("live:message", ({ detail: message }) => {
    if ("match" in message && !isScreen) hearSeat(message);
    if (message.clocks) hearClocks(message.clocks);
    if (message.calls && !isScreen) hearCalls(message.calls);
    if (message.announcements) hearAnnouncements(message.announcements);
  });

  bar.addEventListener("click", async ({ target }) => {
    if (target.closest("[data-mute]")) {
      isMuted = !isMuted;
      orElse(null, () => localStorage.setItem(MUTED, isMuted ? "yes" : "no"));
      if (isMuted) audio?.suspend();
      showState();
      bar.querySelector("[data-mute]:not([hidden])").focus();
    } else if (target.closest("[data-notify]")) {
      await Notification.requestPermission();
      showState();
      return prepareToNotify();
    }
    wakeAudio();
    // So that they can set the volume now.
    if (target.closest("button") && !isMuted) audio?.resume().then(() => play(ALERTS.announcement));
  });

  for (const kind of ["click", "keydown"]) document.addEventListener(kind, wakeAudio);
  // Another window, or the page that Back has just left, may have changed these.
  for (const kind of ["storage", "pageshow"]) {
    addEventListener(kind, () => {
      [isMuted, rung] = [storedMute(), [...new Set([...rung, ...storedRung()])]];
      wakeAudio();
      showState();
    });
  }

  for (const item of list.children) takeDownAfter(item, item.dataset.left);
  bar.hidden = !document.querySelector("[data-stream]");
  showState();
  if (!bar.hidden) prepareToNotify();
})();
