// Song time. It follows the audio clock, or the page's when there is no audio.

/** @import {Clip, Speaker} from "./speaker.js" */

// Lets the first samples be scheduled, not started late.
const RUN_UP_MS = 60;

export class Clock {
  running = false;
  audible = false;
  /** Whether presses are judged by it. In a menu it only keeps music and animation going. */
  timed = false;
  #origin = 0;
  #speaker;

  /** @param {Speaker} speaker */
  constructor(speaker) {
    this.#speaker = speaker;
  }

  /**
   * Music and clock both derive from `from` alone, so pauses cannot add up to drift.
   * @param {number} from @param {Clip[]} clips @param {boolean} audible
   */
  start(from, clips, audible) {
    const context = audible ? this.#speaker.context : null;
    this.audible = context !== null;
    this.#origin = (context ? context.currentTime * 1000 : performance.now()) + RUN_UP_MS - from;
    this.running = true;
    if (context) for (const clip of clips) this.#speaker.schedule(clip, from, this.#origin);
  }

  /** @param {Clip[]} clips */
  rescore(clips) {
    const context = this.running && this.audible && this.#speaker.context;
    if (!context) return;
    this.#speaker.hush((source) => source.loop);
    const from = context.currentTime * 1000 - this.#origin;
    for (const clip of clips) this.#speaker.schedule(clip, from, this.#origin);
  }

  stop() {
    this.running = false;
    this.#speaker.hush();
  }

  /** Song time in ms at a moment of the page's clock, such as an event's `timeStamp`. */
  at(/** @type {number} */ pageTime) {
    return (this.audible ? this.#speaker.heardAt(pageTime) : pageTime) - this.#origin;
  }
}
