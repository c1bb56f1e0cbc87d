// Joins the page to the box. link.js reaches the firmware; nothing here knows a rule.

import { stayAwake } from "./awake.js";
import { showDeck } from "./deck.js";
import { Keypad } from "./keypad.js";
import { showLights } from "./lights.js";
import { connect, hasPowerSwitch } from "./link.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";

const element = (id) => document.getElementById(id);
const setSwitch = (id, on) => element(id).setAttribute("aria-checked", on);

const help = element("help");
const screen = new Screen(element("oled"), element("screen-text"), element("announcement"));
const speaker = new Speaker();
const send = connect({ opened, show, closed, tell });
const keypad = new Keypad(element("keys"), send);
let last = null;

function opened() {
  speaker.hush();
  sayIfWatched();
}

function show(view) {
  last = view;
  element("box").classList.toggle("under-keys", view.underKeys);
  element("box").classList.toggle("no-ring", view.underKeys || !view.pixels.length);
  element("box").classList.toggle("off", !view.on);
  element("switch-on").hidden = view.on;
  element("review").hidden = !view.hasReview;
  write("board", hasPowerSwitch ? view.board : "");
  write("hint", view.on && !view.lit ? "The screen is resting. Press any key." : "");
  setSwitch("power", view.on);
  keypad.addLetters(view.letters);
  keypad.label({ ...view.labels, ...view.letters });
  screen.show(view);
  showDeck((view.on && view.deck) || [], element("deck"), send);
  showLights(view, element("ring"), keypad.buttons);
  speaker.play(view);
  // At zero too, or the phone would go dark just as the box asks about the timeout.
  stayAwake(!document.hidden && view.lit && (view.clockRuns || view.seconds === 0));
}

function closed(reason) {
  if (last) {
    const pixels = last.pixels.map(() => [0, 0, 0]);
    show({ ...last, on: false, lit: false, frame: "", screen: [], pixels, hasReview: false });
  }
  element("switch-on").hidden = true;
  write("hint", "");
  tell(reason);
}

function tell(problem) {
  write("problem", problem);
}

// Only when it differs, or a screen reader would say it again.
function write(id, words) {
  if (element(id).textContent !== words) element(id).textContent = words;
}

// The box pauses its clock when nobody can see it.
function sayIfWatched() {
  send(document.hidden || help.open ? "hidden" : "shown");
}

document.addEventListener("visibilitychange", () => {
  sayIfWatched();
  if (last) show(last);
});
element("open-help").onclick = () => {
  help.showModal();
  sayIfWatched();
};
element("close-help").onclick = () => help.close();
help.onclose = sayIfWatched;

element("power").hidden = !hasPowerSwitch;
element("power").onclick = () => send(last?.on ? "off" : "on");
element("switch-on").onclick = () => send("on");
element("hold").onclick = () => {
  help.close();
  keypad.hold("#");
};
setSwitch("sound", !speaker.muted);
element("sound").onclick = () => {
  speaker.muted = !speaker.muted;
  setSwitch("sound", !speaker.muted);
};

// A click gives no control the focus, or the next Enter would work that control and not #.
addEventListener("mousedown", (event) => {
  if (event.target.closest("button, a")) {
    event.preventDefault();
    document.activeElement.blur();
  }
});
// A page that comes back from the browser's history has lost its socket, or its hold on the flash.
addEventListener("pageshow", (event) => event.persisted && location.reload());
