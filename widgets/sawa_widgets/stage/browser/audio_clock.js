// When the audio clock's moments are heard, from browsers that each report it their own way.

const KEPT_MS = 1000;
const MOST_LATENCY_S = 2;
// Some Safaris divide the output's time by the sample rate.
const LEAST_SHARE = 1 / 1000;

export class AudioClock {
  /** When each was taken, and the audio clock less the page's. @type {[number, number][]} */
  #samples = [];
  #context;

  /** @param {AudioContext} context */
  constructor(context) {
    this.#context = context;
  }

  /** The audio clock less the page's, in ms. Null if the output's own stamp cannot be believed. */
  #stamped() {
    const { contextTime = 0, performanceTime = 0 } = this.#context.getOutputTimestamp?.() ?? {};
    const { currentTime } = this.#context;
    const agrees = contextTime > currentTime * LEAST_SHARE && Math.abs(currentTime - contextTime) < MOST_LATENCY_S;
    return agrees && Math.abs(performance.now() - performanceTime) < KEPT_MS ? contextTime * 1000 - performanceTime : null;
  }

  #estimated() {
    const { currentTime, baseLatency = 0, outputLatency = 0 } = this.#context;
    return (currentTime - baseLatency - outputLatency) * 1000 - performance.now();
  }

  get isStamped() {
    return this.#stamped() !== null;
  }

  forget() {
    this.#samples = [];
  }

  /** A clock that moves in steps is only ever behind, so the sample that is furthest on is right. */
  heardAt(/** @type {number} */ pageTime) {
    const now = performance.now();
    while (this.#samples.length && this.#samples[0][0] < now - KEPT_MS) this.#samples.shift();
    if (now - (this.#samples.at(-1)?.[0] ?? -Infinity) > 2) this.#samples.push([now, this.#stamped() ?? this.#estimated()]);
    return pageTime + Math.max(...this.#samples.map(([, offset]) => offset));
  }
}
