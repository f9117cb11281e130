// What the page itself says: a notice over the game, a warning strip, and a plea to turn the phone.

/** @param {HTMLElement} parent @param {string} tag @param {object} [properties] @returns {any} */
export function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

export class Notices {
  #notice;
  #warning;
  #turn;
  #dismissed = false;

  /** @param {HTMLElement} root @param {HTMLElement} frame */
  constructor(root, frame) {
    this.#notice = add(root, "div", { className: "sawa-notice" });
    this.#warning = add(root, "div", { className: "sawa-warning" });
    this.#warning.setAttribute("role", "alert");
    this.#turn = add(frame, "div", { className: "sawa-turn" });
    this.#notice.hidden = this.#warning.hidden = this.#turn.hidden = true;
    for (const type of ["pointerdown", "click"]) this.#turn.addEventListener(type, (e) => e.stopPropagation());
  }

  /** A strip over a game that goes on. @param {string} text Empty to hide it. */
  warn(text) {
    this.#warning.hidden = !text;
    this.#warning.textContent = text;
  }

  /** @param {string} text Empty to hide the notice. @param {string} [detail] */
  tell(text, detail) {
    if (!text && this.#notice.hidden) return;
    this.#notice.hidden = !text;
    this.#notice.replaceChildren();
    add(this.#notice, "p", { textContent: text });
    if (detail) add(this.#notice, "pre", { textContent: detail });
  }

  /** A button on the notice. @param {string} textContent @param {() => void} onclick */
  offer(textContent, onclick) {
    const button = Object.assign(document.createElement("button"), { textContent, onclick });
    this.#notice.firstChild?.after(button);
  }

  /**
   * @param {boolean} wanted @param {Record<string, string>} words
   * @param {(() => void) | null} fillScreen @returns {boolean} Whether it is showing.
   */
  askToTurn(wanted, words, fillScreen) {
    this.#turn.hidden = !wanted || this.#dismissed;
    this.#turn.replaceChildren();
    if (this.#turn.hidden) return false;
    add(this.#turn, "i");
    add(this.#turn, "p", { textContent: words.turn });
    const stay = () => (this.#dismissed = this.#turn.hidden = true);
    for (const [textContent, onclick] of [[words.full_screen, fillScreen], [words.stay_upright, stay]]) {
      if (onclick) add(this.#turn, "button", { textContent, onclick });
    }
    return true;
  }
}
