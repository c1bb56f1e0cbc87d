// MicroPython, with the firmware unpacked into its in-memory filesystem.

import { loadMicroPython } from "./micropython.js";

const HOME = "/firmware";
const NEWLINE = 10;
const PLAIN_FILE = 0o100666;

export async function loadRuntime() {
  const [python, bundle] = await Promise.all([
    loadMicroPython({ pystack: 16 * 1024 }),
    fetch("firmware.bin").then((response) => response.arrayBuffer()),
  ]);
  putFiles(python.FS, unpacked(new Uint8Array(bundle)));
  // With the runtime's own library off the path, the firmware gets built-in modules, as on a Pico.
  python.runPython(`import sys; sys.path[:] = ["${HOME}"]`);
  return python;
}

// bundle.py gives the format.
function unpacked(bundle) {
  let end = bundle.indexOf(NEWLINE) + 1;
  const index = JSON.parse(new TextDecoder().decode(bundle.subarray(0, end)));
  return index.map(([path, size]) => ({
    path: `${HOME}/${path}`,
    bytes: bundle.subarray(end, (end += size)),
  }));
}

// For files that are not there yet. This makes the filesystem's own nodes, since `FS.writeFile`
// throws and catches errors to learn that a file is new: a second's work for a thousand logs.
export function putFiles(FS, files) {
  const folders = new Map();
  for (const { path, bytes } of files) {
    const [, parent, name] = path.match(/(.*)\/(.*)/);
    if (!folders.has(parent)) {
      FS.mkdirTree(parent);
      folders.set(parent, FS.lookupPath(parent).node);
    }
    const folder = folders.get(parent);
    const file = folder.node_ops.mknod(folder, name, PLAIN_FILE, 0);
    Object.assign(file, { contents: bytes, usedBytes: bytes.length });
  }
}
