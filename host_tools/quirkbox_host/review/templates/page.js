// The address says what is on show: #g2, #g2-5 for that game's fifth frame, #games for the list,
// or #games-2 for the list at its second game.
// Without this script the page is one long read, with every frame in order.
document.documentElement.className = "stepping"; // before the body, so that none of it is laid out
let view, at;
let listScroll = 0;

function show(address) {
  const [name, part] = address.slice(1).split("-");
  const views = [...document.querySelectorAll(".view")];
  const left = view;
  view = views.find((one) => one.id === name) || views[0];
  if (left?.id === "games") listScroll = scrollY;
  for (const one of views) one.classList.toggle("on", one === view);
  if (view.id === "games") {
    if (left) scrollTo(0, listScroll);
    document.getElementById(`games-${part ?? left?.id.slice(1)}`)?.focus();
    return;
  }
  if (left && left !== view) {
    scrollTo(0, 0);
    view.querySelector("h1").focus({ preventScroll: true });
  }
  showFrame(parseInt(part) || 1);
}

function showFrame(wanted) {
  const frames = [...view.querySelectorAll(".frame")];
  if (!frames.length) return;
  at = Math.min(Math.max(wanted, 1), frames.length);
  frames.forEach((one, index) => one.classList.toggle("on", index + 1 === at));
  for (const link of view.querySelectorAll("aside a")) {
    link.setAttribute("aria-current", link.hash === `#${view.id}-${at}`);
  }
  const stepper = view.querySelector(".stepper");
  const [caption, back, slider, next] = stepper.children;
  stepper.hidden = false;
  caption.textContent = frames[at - 1].querySelector(".words").textContent;
  slider.value = at;
  back.setAttribute("aria-disabled", at === 1); // a button that is `disabled` loses the focus
  next.setAttribute("aria-disabled", at === frames.length);
}

const topOf = (element) => element.getBoundingClientRect().top;

// What a reader may follow from frame to frame: a seat's hand, or a story's cards.
const hands = () => [...view.querySelectorAll(".frame.on :is([data-seat], .story)")];
const nameOf = (hand) => hand.dataset.seat ?? hand.textContent;

// A reader who has scrolled down is following the hand that is nearest the top of the screen.
function followedHand() {
  if (topOf(view.querySelector(".frame.on")) >= 0) return undefined;
  return hands().sort((a, b) => Math.abs(topOf(a)) - Math.abs(topOf(b)))[0];
}

// Step on, and leave the followed hand where it is on the screen.
function step(to) {
  const stage = view.querySelector(".stage");
  if (!stage) return;
  if (stage.getBoundingClientRect().bottom <= 0) return jump(to);
  const hand = followedHand();
  const was = hand && topOf(hand);
  turnTo(to);
  const same = hand && hands().find((one) => nameOf(one) === nameOf(hand));
  if (same) scrollBy(0, topOf(same) - was);
}

// Go to a frame, and show it from its top.
function jump(to) {
  turnTo(to);
  const stage = view.querySelector(".stage");
  if (topOf(stage) < 0) stage.scrollIntoView();
}

function turnTo(frame) {
  showFrame(Number(frame));
  const turns = view.querySelector(".turns");
  turns.scrollTop = turns.children[at - 1].offsetTop - turns.clientHeight / 2;
  // Replaced, so that the browser's Back goes to the list and not through every turn.
  history.replaceState(null, "", `#${view.id}-${at}`);
}

addEventListener("hashchange", () => show(location.hash));
addEventListener("input", (event) => step(event.target.value));
addEventListener("click", (event) => {
  const button = event.target.closest("[data-by]");
  const link = event.target.closest("aside a");
  if (button) step(at + Number(button.dataset.by));
  if (link) {
    event.preventDefault();
    jump(link.hash.split("-")[1]);
  }
});
addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && !event.altKey && !event.metaKey && event.target.type !== "range") step(at + by);
});
addEventListener("DOMContentLoaded", () => {
  if (matchMedia("(max-width: 60rem), (max-height: 36rem)").matches) {
    for (const notes of document.querySelectorAll(".game details")) notes.open = false;
  }
  show(location.hash);
});
