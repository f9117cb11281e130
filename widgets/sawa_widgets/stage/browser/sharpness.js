// Fewer pixels for a browser that cannot paint them all in time, as one with no GPU cannot.

const SLOW_MS = 23;
const WINDOW_MS = 700;
const LEAST_PIXELS = 1280; // Along the stage's longer side.
const STORED_AS = "sawa-sharpness";

export class Sharpness {
  /** The share of the screen's pixel density that is used. */
  share = 1;
  /** @type {number[]} */ #times = [];

  constructor() {
    try {
      this.share = Math.min(1, Number(sessionStorage.getItem(STORED_AS)) || 1);
    } catch {
      // Storage is denied, so each page finds out for itself.
    }
  }

  /** @param {number} pixels Along the longer side, at full density. */
  shareOf(pixels) {
    return Math.min(1, Math.max(this.share, LEAST_PIXELS / pixels));
  }

  /**
   * Call at each refresh of the screen while the game runs, and with no time when it does not.
   * @param {number | null} time @param {number} pixels @returns {boolean} Whether it has lowered.
   */
  hear(time, pixels) {
    if (time === null) this.#times = [];
    if (time === null || this.#times.push(time) < 6 || time - this.#times[0] < WINDOW_MS) return false;
    const gaps = this.#times.slice(1).map((each, index) => each - this.#times[index]);
    // Without the longest, which may be one stall.
    const usual = (time - this.#times[0] - Math.max(...gaps)) / (gaps.length - 1);
    const now = this.shareOf(pixels);
    this.#times = [];
    if (usual < SLOW_MS || now * pixels <= LEAST_PIXELS + 1) return false;
    this.share = now * Math.min(0.75, Math.sqrt(11 / usual));
    try {
      sessionStorage.setItem(STORED_AS, String(this.share));
    } catch {
      // As above.
    }
    return true;
  }
}
