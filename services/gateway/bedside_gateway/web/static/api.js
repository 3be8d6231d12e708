// Calls to the gateway, and the little that every page's script shares.

const PATIENCE_MS = 20_000;
const LONGEST_PAUSE_MS = 8_000;

export const $ = (selector, within = document) => within.querySelector(selector);

export class Refusal extends Error {
  constructor(status, detail, temporary) {
    super(detail);
    Object.assign(this, { status, temporary });
  }
}

// Resolves to the body, read as `as` says. A status of 0 means that no answer came.
export async function call(path, { body, headers, as = "json" } = {}) {
  let response;
  try {
    response = await fetch(path, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body, (_, value) => value?.toWellFormed?.() ?? value),
      headers: { "Content-Type": "application/json", ...headers },
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return await response[as]();
  } catch {
    throw new Refusal(0, "there is no connection to the server", true);
  }
  const { detail = `the server answered ${response.status}` } = await response.json().catch(() => ({}));
  throw new Refusal(response.status, detail, response.status > 500 || response.headers.has("Retry-After"));
}

// Only for calls that are safe to repeat. `waiting` hears whether one is being tried again.
export async function persist(attempt, waiting) {
  try {
    for (let pause = 500; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        return await attempt();
      } catch (refusal) {
        if (!refusal.temporary) throw refusal;
      }
      waiting(true);
      await new Promise((resume) => {
        setTimeout(resume, pause * (0.75 + Math.random() / 2));
        addEventListener("online", resume, { once: true });
      });
    }
  } finally {
    waiting(false);
  }
}

// Runs `action` once at a time, and shows what goes wrong in the alert inside `place`.
export async function guarded(place, action) {
  if (place.ariaBusy === "true") return;
  const alert = $("[role=alert]", place);
  place.ariaBusy = "true";
  alert.textContent = "";
  try {
    await action();
  } catch (error) {
    alert.textContent = `${error.message.replace(/^\w+: /, "")}.`;
  } finally {
    place.ariaBusy = "false";
  }
}

export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    guarded(form, () => action(Object.fromEntries(new FormData(form))));
  });
}
