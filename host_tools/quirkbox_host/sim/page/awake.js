// Keeps the phone's screen on, where the browser allows it.

let lock = null; // a promise of the lock, while one is wanted

export function stayAwake(wanted) {
  if (wanted && !lock) {
    lock = navigator.wakeLock?.request("screen").catch(() => null); // refused on a low battery
  } else if (!wanted && lock) {
    lock.then((held) => held?.release());
    lock = null;
  }
}
