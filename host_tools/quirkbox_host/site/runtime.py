"""MicroPython's WebAssembly build: fetched once with npm, and checked each time that it is used."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from base64 import b64encode
from pathlib import Path

import platformdirs

from quirkbox_host.errors import UserError

VERSION = "1.27.0"
PACKAGE = f"@micropython/micropython-webassembly-pyscript@{VERSION}"
_INTEGRITY = {
    "micropython.mjs": "sha512-pdobaclelNLJbOyBFt4IHBRlnNEJ3hFaTEJCZG2QpkQI5OCRKyjZvO70y1x1cPW/5UCjFFe9KJVTkVgchSvBqg==",  # noqa: E501
    "micropython.wasm": "sha512-PnuT0ht+AcIC2oHVgDXYincFsdz8yRp2XvbSDuFUKhU+s2DmThlFiQoJySjoi3wPAXf6j4YsrQHLW9c9s5gb1Q==",  # noqa: E501
}
_NPM_SECONDS = 300


def integrity(contents: bytes) -> str:
    """A hash as npm and browsers write it."""
    return "sha512-" + b64encode(hashlib.sha512(contents).digest()).decode()


def cache_folder() -> Path:
    return platformdirs.user_cache_path("quirkbox", appauthor=False) / f"micropython-{VERSION}"


def read(folder: Path) -> dict[str, bytes]:
    """The runtime's files by name, from an unpacked copy of the package."""
    for name in _INTEGRITY:
        if not (folder / name).is_file():
            raise UserError(f"{folder} has no {name}, so it is no unpacked copy of {PACKAGE}.")
    return _checked({name: (folder / name).read_bytes() for name in _INTEGRITY}, str(folder))


def fetch() -> dict[str, bytes]:
    folder = cache_folder()
    try:
        return read(folder)
    except UserError:  # not fetched yet, or damaged since
        files = _checked(_download(), "npm's download")
    folder.mkdir(parents=True, exist_ok=True)
    for name, contents in files.items():
        (folder / name).write_bytes(contents)
    return files


def _checked(files: dict[str, bytes], origin: str) -> dict[str, bytes]:
    for name, pinned in _INTEGRITY.items():
        if integrity(files.get(name, b"")) != pinned:
            raise UserError(f"{name} in {origin} differs from the one in {PACKAGE}.")
    return files


def _download() -> dict[str, bytes]:
    otherwise = f"Or give --runtime a folder with a copy of {PACKAGE}."
    if not (npm := shutil.which("npm")):
        raise UserError("Building the site needs npm, which comes with Node.js.", otherwise)
    with tempfile.TemporaryDirectory(prefix="quirkbox-") as folder:
        command = [npm, "pack", "--ignore-scripts", "--loglevel=error", PACKAGE]
        try:
            done = subprocess.run(
                command, cwd=folder, capture_output=True, timeout=_NPM_SECONDS, check=False
            )
        except subprocess.TimeoutExpired:
            raise UserError("npm took too long to fetch the runtime.", otherwise) from None
        packed = next(Path(folder).glob("*.tgz"), None)
        if done.returncode or not packed:
            said = done.stderr.decode(errors="replace").splitlines()[:3]
            raise UserError("npm could not fetch the runtime.", *said, otherwise)
        with tarfile.open(packed) as package:
            return {
                name: file.read()
                for member in package
                if (name := member.name.removeprefix("package/")) in _INTEGRITY
                and (file := package.extractfile(member))
            }
