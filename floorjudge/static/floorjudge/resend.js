// Sends a form of buttons again until the site answers. It is only for those that may safely arrive twice.
const PATIENCE_MS = 15000;
const RETRY_MS = 5000;

const pressed = new Map(); // each form's button: a parent may press for several children
let isSending = false;
let isLeaving = false;
let refused = null;

function say(form, state) {
  for (const notice of form.querySelectorAll("[data-state]")) notice.hidden = notice.dataset.state !== state;
}

async function post(form, button) {
  const body = new FormData(form);
  if (button?.name) body.append(button.name, button.value);
  const options = { method: "POST", body, headers: { "X-Draft": "1" }, signal: AbortSignal.timeout?.(PATIENCE_MS) };
  const response = await fetch(form.action, options).catch(() => null);
  const answer = await response?.json().catch(() => null);
  return { url: answer?.url, isRefused: response?.status >= 400 && response.status < 500 };
}

async function send() {
  if (isSending) return;
  isSending = true;
  for (const [form, button] of pressed) {
    const { url, isRefused } = await post(form, button);
    if (!url && !isRefused) break;
    pressed.delete(form);
    say(form, "");
    if (isRefused) {
      refused = form;
      setTimeout(() => form.requestSubmit(button)); // for the page that says why
    } else if (!pressed.size) {
      isLeaving = true;
      location.assign(url);
    }
  }
  for (const form of pressed.keys()) say(form, "waiting");
  isSending = false;
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[data-resend]") || form === refused || submitter?.hasAttribute("formaction")) return;
  event.preventDefault();
  if (isLeaving) window.stop(); // or the page that is on its way would cut this press off
  isLeaving = false;
  pressed.set(form, submitter);
  say(form, "sending");
  send();
});

addEventListener("online", send);
setInterval(send, RETRY_MS);
