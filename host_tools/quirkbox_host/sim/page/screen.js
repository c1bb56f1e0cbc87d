// The OLED: its pixels for the eye, and its words for a screen reader.

const WIDTH = 128;
const HEIGHT = 64;
const LIT = [0xe2, 0xf5, 0xff, 0xff];

export class Screen {
  #pen;
  #text;
  #announcement;
  #frame = null;
  #announced = null;

  constructor(canvas, text, announcement) {
    canvas.width = WIDTH;
    canvas.height = HEIGHT;
    this.#pen = canvas.getContext("2d");
    this.#text = text;
    this.#announcement = announcement;
  }

  show(view) {
    this.#pen.canvas.style.opacity = Math.min(1, 0.4 + 0.6 * Math.sqrt(view.contrast / 128));
    if (view.frame === this.#frame) return;
    this.#frame = view.frame;
    this.#draw(atob(view.frame), view.flipped);
    this.#describe(view);
  }

  // Eight pages of 128 columns, the low bit of each byte on top.
  #draw(bytes, flipped) {
    const dots = new ImageData(WIDTH, HEIGHT);
    for (let at = 0; at < WIDTH * HEIGHT; at++) {
      const x = at % WIDTH;
      const y = (at - x) / WIDTH;
      const lit = (bytes.charCodeAt((y >> 3) * WIDTH + x) >> (y & 7)) & 1;
      // A flipped board has its panel mounted upside down.
      if (lit) dots.data.set(LIT, 4 * (flipped ? WIDTH * HEIGHT - 1 - at : at));
    }
    this.#pen.putImageData(dots, 0, 0);
  }

  #describe({ screen, seconds, on }) {
    const lines = on ? screen.filter(Boolean) : ["The box is off."];
    this.#text.replaceChildren(
      ...lines.map((textContent) => Object.assign(document.createElement("p"), { textContent })),
    );
    // The seconds can be read at any time, but announcing each would drown everything else.
    const [first = "", ...rest] = lines;
    const news = [first.replace(new RegExp(`  ${seconds}$`), ""), ...rest].join(". ");
    if (news !== this.#announced) this.#announcement.textContent = this.#announced = news;
  }
}
