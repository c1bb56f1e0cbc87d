"""Serves the simulator's page on loopback, until Ctrl-C."""

import os
import signal
import socket
import sys
import threading
import webbrowser
from binascii import crc32
from contextlib import suppress
from pathlib import Path

import uvicorn

from quirkbox_host.ports import LOOPBACK, unusable
from quirkbox_host.sim.box import Box
from quirkbox_host.sim.live import LiveBox
from quirkbox_host.sim.routes import make_app
from quirkbox_host.terminal import say

_PORTS = range(20_000, 30_000)  # below those that a system hands out by itself
_TRIES = 10


def serve(box: Box, port: int | None = None) -> None:
    live = LiveBox(box)
    # uvicorn shuts down on either signal and then raises it again: let both end the same way.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with listen(box.data, port) as listener, suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        server = make_server(live, port)
        url = f"http://{LOOPBACK}:{port}/"
        say(f"Quirkbox is at {url}")
        say(f"Its flash is {box.data}. Ctrl-C stops it.")
        # Some browsers keep their caller waiting until they close.
        threading.Thread(target=_open_browser, args=[url], daemon=True).start()
        server.run([listener])
    live.switch(on=False)


def listen(data: Path, port: int | None = None) -> socket.socket:
    """By default a folder has the same port at every run, so an open tab finds its box again."""
    if port is None:
        own = crc32(os.fsencode(data.resolve()))
        for step in range(_TRIES):
            with suppress(OSError):
                return socket.create_server((LOOPBACK, _PORTS[(own + step) % len(_PORTS)]))
    try:
        return socket.create_server((LOOPBACK, port or 0))
    except OSError as error:
        raise unusable(port or 0, error) from None


def make_server(live: LiveBox, port: int) -> uvicorn.Server:
    config = uvicorn.Config(
        make_app(live, port),
        ws="websockets-sansio",
        ws_max_size=1024,
        log_level="warning",
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def _open_browser(url: str) -> None:
    # With no desktop, webbrowser would start a text browser in this terminal.
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
        with suppress(webbrowser.Error, OSError):
            webbrowser.open(url)
