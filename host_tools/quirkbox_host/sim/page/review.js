// Undo can reopen a game that is over. So its review waits for a yes, and closes when play goes on.

const RETRY_MS = 1000;
const question = document.getElementById("question");
const source = document.getElementById("review").content.textContent;
const frame = Object.assign(document.createElement("iframe"), {
  className: "whole-window",
  title: "The review",
  src: URL.createObjectURL(new Blob([source], { type: "text/html" })),
  onload: () => frame.focus(),
});
let wasPlaying = null;

function ask() {
  frame.remove();
  question.hidden = false;
}

function watchTheBox() {
  const socket = new WebSocket(`ws://${location.host}/box`);
  socket.onmessage = (message) => {
    const { playing } = JSON.parse(message.data);
    if (playing && wasPlaying === false) {
      ask();
      location.reload();
    }
    wasPlaying = playing;
  };
  socket.onclose = () => setTimeout(watchTheBox, RETRY_MS);
  // The next run may be on another port, where this page would not see the game reopened.
  socket.onopen = () => socket.addEventListener("close", ask);
}

document.getElementById("show").onclick = () => {
  question.hidden = true;
  document.body.append(frame);
};
// A tab that the box's page opened closes. Any other follows the link.
document.getElementById("back").onclick = () => close();
addEventListener("pagehide", ask);
watchTheBox();
