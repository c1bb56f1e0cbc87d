// The phone's own NFC in place of the PN532: each sticker that it reads is laid on the box's reader.

const REFUSED = "NFC is switched off, or not allowed for this site. Cards can still be typed.";

export const hasNfc = "NDEFReader" in window;

// Once it has started, the scan goes on, or the phone would show a message of its own for each tap.
export class Nfc {
  #send;
  #tell;
  #wanted = false;
  #scanning = false;
  #complained = false;

  constructor(send, tell) {
    this.#send = send;
    this.#tell = tell;
    // A browser asks for permission only after a touch.
    addEventListener("pointerup", () => this.#scan(true));
  }

  want(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#complain(false);
    this.#scan(false); // which works if permission was given before
  }

  async #scan(touched) {
    if (this.#scanning || !this.#wanted) return;
    this.#scanning = true;
    try {
      this.reader = new NDEFReader();
      this.reader.onreading = ({ serialNumber }) =>
        this.#send(`sticker ${serialNumber.replaceAll(":", "")}`);
      await this.reader.scan();
      this.#complain(false);
    } catch {
      this.#scanning = false;
      this.#complain(touched && this.#wanted);
    }
  }

  // Other troubles share the line, so it is cleared only of this one.
  #complain(refused) {
    if (refused !== this.#complained) this.#tell(refused ? REFUSED : "");
    this.#complained = refused;
  }
}
