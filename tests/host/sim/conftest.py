import socket
import threading
from types import SimpleNamespace

import pytest

from quirkbox_host.boards import find_board
from quirkbox_host.sim.box import Box
from quirkbox_host.sim.live import LiveBox
from quirkbox_host.sim.server import make_server


@pytest.fixture
def serve(tmp_path):
    """`serve()` runs the real server in a thread. With `keys`, they are played first."""
    running = []

    def start(board="pico", rules=None, keys="", port=0, flipped=False, **clock):
        config = find_board(board).config()
        config["display"]["flipped"] = flipped
        box = Box(tmp_path / "flash", config, rules)
        box.play(keys)
        box.mean_it()  # a fast computer has the page open within the time of a double tap
        live = LiveBox(box, **clock)
        listener = socket.create_server(("127.0.0.1", port))
        port = listener.getsockname()[1]
        server = make_server(live, port)
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()

        def stop():
            server.should_exit = True
            thread.join()
            listener.close()

        running.append(stop)
        return SimpleNamespace(url=f"http://127.0.0.1:{port}/", port=port, live=live, stop=stop)

    yield start
    for stop in running:
        stop()


@pytest.fixture
def visit(browser):
    """`visit(sim)` opens the page. A script's error, or a request elsewhere, fails the test."""
    contexts, errors = [], []

    def open_page(sim, before="", **window):
        contexts.append(browser.new_context(**{"has_touch": True, **window}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda ask: ask.url.startswith(sim.url) or errors.append(ask.url))
        page.add_init_script(before)
        page.goto(sim.url)
        page.locator("#box:not(.off)").wait_for()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
