// Keeps the site on the phone, and fetches new releases. The page is never reloaded for one.

const READY = "Works offline.";
const UPDATED = "Works offline. A new version will start when you next open it.";
const NOT_KEPT = "Not kept for offline play. Try again with a network, in a tab that is not private.";
const INSECURE = "Over plain HTTP this cannot be installed or opened offline.";

// Call this once the page has all its files. It then needs nothing more of its own release,
// so a new one can take over behind it, and runs from the next time that the page is opened.
export async function keepOffline(say) {
  if (!isSecureContext) return say(INSECURE);
  let registration;
  try {
    registration = await navigator.serviceWorker.register("worker.js");
  } catch {
    return say(NOT_KEPT);
  }
  const follow = (worker) => {
    if (!worker) return;
    const isUpdate = Boolean(registration.active);
    worker.onstatechange = () => {
      if (worker.state === "installed") worker.postMessage("take over");
      if (worker.state === "activated") say(isUpdate ? UPDATED : READY);
      if (worker.state === "redundant" && !isUpdate) say(NOT_KEPT);
    };
    worker.onstatechange();
  };
  if (registration.active) say(READY);
  follow(registration.waiting);
  follow(registration.installing);
  registration.onupdatefound = () => follow(registration.installing);
  // An installed app may stay open for weeks, and the browser looks only when a page loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {}); // there may be no network
  });
}
