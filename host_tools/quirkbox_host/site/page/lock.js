// One tab at a time has the flash. The browser lets go of the lock when the tab closes or dies.

import { NAME, result } from "./flash.js";

let held; // a connection that nothing refers to may be collected

export async function takeFlash() {
  try {
    await (navigator.locks ? byWebLock() : byDatabase());
  } catch {
    // Storage is refused, so there is no flash to share. Flash says so.
  }
}

function byWebLock() {
  return new Promise((granted, refused) => {
    navigator.locks.request(NAME, () => new Promise(granted)).catch(refused);
  });
}

// Plain HTTP has no Web Locks. Deleting a database waits until no other tab has it open.
async function byDatabase() {
  indexedDB.deleteDatabase(`${NAME} lock`);
  held = await result(indexedDB.open(`${NAME} lock`));
}
