"""The site's size and speed, in Chromium slowed four times. docs/phone.md has the figures.

python host_tools/benchmarks/phone.py
"""

import shutil
import statistics
import sys
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from quirkbox.drivers.keypad import KEYS
from quirkbox_host.sim.box import Box
from quirkbox_host.site import runtime
from quirkbox_host.site.build import site_files
from quirkbox_host.site.server import SiteServer

SLOWDOWN = 4
RUNS = 3
DOWN_MS = 60
STORED_GAMES = 1000
LOG = Path(__file__).parents[2] / "tests/games/disciple-detective/cooperative-5-tracked.jsonl"

# Every screen here is opened for the first time: Settings, a Tracked game, then the Referee.
TOUR = (
    "4 # 1 3 # # 0 9 1 3 0 1 # # 1 2 0 6 0 4 # # 0 7 0 8 1 1 # 8 # 3 # 9 2 # # 0 5 # * ",
    "2 3 # 2 1 1 0 3 2 1 9 1 2 2 0 *",
)

# A time ends when the browser has painted the frame in which the page drew the screen.
STOPWATCH = """
  const painted = (then) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => then(performance.now());
    port2.postMessage(null);
  });
  let touchedAt = null;
  window.keyTimes = [];
  addEventListener("pointerdown", (event) => (touchedAt = event.timeStamp), { capture: true });
  // A key that can also be held acts as it comes up, and draws nothing as it goes down.
  const lifted = (event) => (touchedAt &&= event.timeStamp);
  addEventListener("pointerup", lifted, { capture: true });
  const draw = CanvasRenderingContext2D.prototype.putImageData;
  window.started = new Promise((resolve) => {
    CanvasRenderingContext2D.prototype.putImageData = function (...args) {
      draw.apply(this, args);
      const since = touchedAt;
      touchedAt = null;
      painted((now) => (since === null ? resolve(now) : keyTimes.push(now - since)));
    };
  });
"""

FILL = """async ([log, count]) => {
  const { NAME, result } = await import("./flash.js");
  const database = await result(indexedDB.open(NAME));
  const store = database.transaction("files", "readwrite").objectStore("files");
  const bytes = new TextEncoder().encode(log);
  const path = (number) => `/flash/logs/${String(number).padStart(4, "0")}.jsonl`;
  for (let number = 1; number <= count; number++) store.put({ path: path(number), bytes });
  await result(store.count());
}"""


def long_game() -> str:
    with tempfile.TemporaryDirectory() as data:
        box = Box(Path(data))
        box.play("1 1 # " + "8 # 3 # " * 100)
        box.switch_off()
        return Path(data, "logs", "0001.jsonl").read_text("utf-8")


def slowed_page(browser: Browser, rate: int = SLOWDOWN) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})
    page.add_init_script(STOPWATCH)
    return page


def start_ms(page: Page, url: str) -> float:
    page.goto(url)
    milliseconds = float(page.evaluate("started"))
    page.locator("#offline", has_text="Works offline").wait_for(state="attached")
    return milliseconds


def key_ms(page: Page, keys: str) -> list[float]:
    touch = page.context.new_cdp_session(page)
    boxes = {key: page.locator(f'.key[data-key="{key}"]').bounding_box() for key in KEYS}
    last = ""
    for key in keys.split():
        page.wait_for_timeout(600 if key == last else 200)  # or it would be a double tap
        box = boxes[key]
        assert box
        finger = {"x": box["x"] + 20, "y": box["y"] + 20}
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        page.wait_for_timeout(DOWN_MS)
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        last = key
    page.wait_for_timeout(500)
    return list(page.evaluate("keyTimes.splice(0)"))


def report(what: str, times: list[float], target: int) -> None:
    over = sum(time > target for time in times)
    print(
        f"{what}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms; "
        f"{over} of {len(times)} over {target} ms"
    )


def measure_work(browser: Browser, url: str) -> None:
    """CPU time of the page's thread, unslowed. Other programs disturb this far less."""
    with slowed_page(browser, rate=1) as page:
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def cpu_ms() -> float:
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return next(1000 * float(m["value"]) for m in metrics if m["name"] == "ThreadTime")

        start_ms(page, url)
        started = cpu_ms()
        keys = len(key_ms(page, TOUR[0]))
        played = cpu_ms()
        page.wait_for_timeout(5000)
        print(
            f"Work, unslowed: {started:.0f} ms to start; {(played - started) / keys:.0f} ms from "
            f"one key to the next; {(cpu_ms() - played) / 5:.0f} ms a second at rest"
        )


def measure(browser: Browser, url: str) -> None:
    firsts = []
    for _ in range(RUNS):
        with slowed_page(browser) as page:
            firsts.append(start_ms(page, url))
    report("Start, first visit", firsts, 2000)
    for stored in (0, STORED_GAMES):
        times = []
        for keys in TOUR:
            with slowed_page(browser) as page:
                start_ms(page, url)
                page.evaluate(FILL, [LOG.read_text("utf-8"), stored])
                starts = [start_ms(page, url) for _ in range(RUNS)]
                times += key_ms(page, keys)
        report(f"Start, installed, {stored} games stored", starts, 2000)
        report(f"Key, {stored} games stored", times, 50)
    with slowed_page(browser) as page:
        start_ms(page, url)
        page.evaluate(FILL, [long_game(), 1])
        report(
            "Start, into a game of 200 actions", [start_ms(page, url) for _ in range(RUNS)], 2000
        )


def main() -> None:
    if not (chromium := shutil.which("chromium")):
        sys.exit("This needs chromium on the PATH.")
    files = site_files(runtime.fetch())
    print(f"Size: {sum(map(len, files.values())) / 1024:.0f} KiB in {len(files)} files")
    with SiteServer(files, "127.0.0.1", 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with playwright.chromium.launch(executable_path=chromium) as browser:
            print(f"Chromium {browser.version}, slowed {SLOWDOWN} times")
            url = f"http://127.0.0.1:{server.port}/"
            measure_work(browser, url)
            measure(browser, url)
        server.shutdown()


if __name__ == "__main__":
    main()
