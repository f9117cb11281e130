// WebAudio. Every method is safe to call on a machine that has no audio.

import { AudioClock } from "./audio_clock.js";
import { ceiling, Synth, SYNTH_RATE } from "./synth.js";

/** @typedef {{name: string, start: number, end: number, phase: number | null}} Clip In song ms. */

const WAKE_PATIENCE_MS = 500;
const STAMP_PATIENCE_MS = 150;
const DECODED_RATE = 44100;

export class Speaker {
  /** @type {AudioContext | null} */ context = null;
  /** @type {Map<string, AudioBuffer>} */ #buffers = new Map();
  /** @type {Set<AudioBufferSourceNode>} */ #sources = new Set();
  /** @type {{music: GainNode, all: GainNode} | null} */ #mixer = null;
  #levels = { music: 1, all: 1 };
  /** @type {AudioClock | null} */ #clock = null;
  #synth = new Synth();
  /** @type {Map<string, string>} */ #recipes = new Map();
  /** @type {Promise<unknown>} */ #loading = Promise.resolve();
  #onLost;

  /** @param {() => void} onLost Called when the device stops by itself. */
  constructor(onLost) {
    this.#onLost = onLost;
  }

  /** @param {string} name @param {any[][]} recipe */
  load(name, recipe) {
    const key = JSON.stringify(recipe);
    if (!globalThis.AudioBuffer || this.#recipes.get(name) === key) return;
    this.#recipes.set(name, key);
    const rendered = this.#synth.render(recipe).then((samples) => {
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: SYNTH_RATE });
      buffer.copyToChannel(samples, 0);
      this.#buffers.set(name, buffer);
    });
    this.#loading = Promise.allSettled([this.#loading, rendered]);
  }

  /** An offline context needs no click first. @param {string} name @param {DataView} file WAV or OGG. */
  async decode(name, file) {
    if (!globalThis.OfflineAudioContext) return;
    const bytes = file.buffer.slice(file.byteOffset, file.byteOffset + file.byteLength);
    const decoded = new OfflineAudioContext(2, 1, DECODED_RATE).decodeAudioData(bytes);
    this.#recipes.delete(name);
    this.#loading = Promise.allSettled([this.#loading, decoded]);
    this.#buffers.set(name, await decoded);
  }

  /** Call from a click or a key: browsers allow sound only after one. */
  unlock() {
    try {
      this.context ??= this.#open();
      this.context.resume().catch(() => {});
    } catch {
      // No audio: the clock falls back on the page's own.
    }
  }

  #open() {
    const context = new AudioContext({ latencyHint: "interactive" });
    this.#clock = new AudioClock(context);
    context.onstatechange = () => context.state === "running" || this.#onLost();
    this.#mixer = { music: new GainNode(context), all: new GainNode(context) };
    this.#mixer.music.connect(this.#mixer.all).connect(ceiling(context));
    this.setLevels(this.#levels);
    return context;
  }

  /** Loops are music, and everything else is an effect. @param {{music: number, all: number}} levels */
  setLevels(levels) {
    this.#levels = levels;
    if (!this.#mixer) return;
    this.#mixer.music.gain.value = levels.music;
    this.#mixer.all.gain.value = levels.all;
  }

  /** Once every sound is ready, resolves to whether the device's clock is ticking. */
  async awake() {
    await this.#loading;
    const [began, from] = [performance.now(), this.context?.currentTime ?? 0];
    this.#clock?.forget();
    while (this.context && performance.now() < began + WAKE_PATIENCE_MS) {
      const ticks = this.context.currentTime > from && performance.now() > began + STAMP_PATIENCE_MS;
      if (this.context.state === "running" && (this.#clock?.isStamped || ticks)) return true;
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return false;
  }

  /** The audio clock, in ms, for what was heard at a moment of the page's clock. */
  heardAt(/** @type {number} */ pageTime) {
    return this.#clock?.heardAt(pageTime) ?? pageTime;
  }

  /** @param {string} name @param {number} semitones @param {number} volume */
  play(name, semitones, volume) {
    const source = this.#source(name, volume, "all");
    if (!source) return;
    source.playbackRate.value = 2 ** (semitones / 12);
    source.start();
  }

  /**
   * @param {Clip} clip
   * @param {number} from The song time to play from.
   * @param {number} origin The audio clock at song time 0.
   */
  schedule(clip, from, origin) {
    const bus = clip.phase === null ? "all" : "music";
    const source = clip.end > Math.max(from, clip.start) && this.#source(clip.name, 1, bus);
    if (!source || !source.buffer) return;
    const begin = Math.max(from, clip.start);
    const into = (begin - clip.start + (clip.phase ?? 0)) / 1000;
    source.loop = clip.phase !== null;
    source.start((origin + begin) / 1000, source.loop ? into % source.buffer.duration : into);
    source.stop((origin + clip.end) / 1000);
  }

  /** @param {string} name @param {number} volume @param {"music" | "all"} bus */
  #source(name, volume, bus) {
    const buffer = this.#buffers.get(name);
    if (!buffer || !this.#mixer || this.context?.state !== "running") return null;
    const source = new AudioBufferSourceNode(this.context, { buffer });
    const level = new GainNode(this.context, { gain: volume });
    source.connect(level).connect(this.#mixer[bus]);
    source.onended = () => {
      level.disconnect();
      this.#sources.delete(source);
    };
    this.#sources.add(source);
    return source;
  }

  /** @param {(source: AudioBufferSourceNode) => boolean} [which] */
  hush(which = () => true) {
    for (const source of [...this.#sources].filter(which)) {
      source.stop();
      this.#sources.delete(source);
    }
  }

  close() {
    this.hush();
    this.#synth.close();
    this.context?.close().catch(() => {});
    this.context = null;
  }
}
