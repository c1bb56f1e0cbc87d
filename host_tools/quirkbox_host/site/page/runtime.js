// MicroPython, with the firmware unpacked into its in-memory filesystem.

import { loadMicroPython } from "./micropython.js";

const HOME = "/firmware";

export async function loadRuntime() {
  const [python, bundle] = await Promise.all([
    loadMicroPython({ pystack: 16 * 1024 }),
    fetch("firmware.json").then((response) => response.json()),
  ]);
  for (const [path, base64] of Object.entries(bundle)) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    putFile(python.FS, `${HOME}/${path}`, bytes);
  }
  // With the runtime's own library off the path, the firmware gets built-in modules, as on a Pico.
  python.runPython(`import sys; sys.path[:] = ["${HOME}"]`);
  return python;
}

export function putFile(FS, path, bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes);
}
