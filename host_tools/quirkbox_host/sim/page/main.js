// Joins the page to the simulated box. The firmware runs in the server; nothing here knows a rule.

import { Keypad } from "./keypad.js";
import { showLights } from "./lights.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";

const element = (id) => document.getElementById(id);
const isOn = (id) => element(id).getAttribute("aria-checked") === "true";
const setSwitch = (id, on) => element(id).setAttribute("aria-checked", on);

const socket = new WebSocket(`ws://${location.host}/box`);
const early = []; // keys pressed while the socket is still opening
const keypad = new Keypad(element("keys"), send);
const screen = new Screen(element("oled"), element("screen-text"), element("announcement"));
const speaker = new Speaker();
let last = null;

function send(command) {
  speaker.wake();
  if (socket.readyState === WebSocket.CONNECTING) early.push(command);
  if (socket.readyState === WebSocket.OPEN) socket.send(command);
}

function show(view) {
  last = view;
  element("box").classList.toggle("under-keys", view.underKeys);
  element("box").classList.toggle("no-ring", view.underKeys || !view.pixels.length);
  element("board").textContent = view.board;
  element("review").hidden = !view.hasReview;
  tell(view.problem);
  setSwitch("power", view.on);
  keypad.addLetters(view.letters);
  keypad.label({ ...view.labels, ...view.letters });
  screen.show(view);
  showLights(view, element("ring"), keypad.buttons);
  speaker.play(view);
}

function tell(problem) {
  if (element("problem").textContent !== problem) element("problem").textContent = problem;
}

socket.onopen = () => early.splice(0).forEach(send);
socket.onmessage = (message) => show(JSON.parse(message.data));
socket.onclose = () => {
  if (last) {
    const pixels = last.pixels.map(() => [0, 0, 0]);
    show({ ...last, on: false, frame: "", screen: [], pixels, hasReview: false });
  }
  tell("The simulator has stopped. Run quirkbox sim again to carry on where you were.");
};

element("power").onclick = () => send(isOn("power") ? "off" : "on");
element("hold").onclick = () => keypad.hold("#");
element("sound").onclick = () => {
  setSwitch("sound", !isOn("sound"));
  speaker.mute(!isOn("sound"));
};

// A click gives no control the focus, or the next Enter would work that control and not #.
addEventListener("mousedown", (event) => {
  if (event.target.closest("button, a")) {
    event.preventDefault();
    document.activeElement.blur();
  }
});
// A page that comes back from the browser's history has lost its socket.
addEventListener("pageshow", (event) => event.persisted && location.reload());
