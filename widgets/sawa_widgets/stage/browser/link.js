// One view's conversation with Python, which is called the kernel in any host. `stage.py` holds the other end.

import { Clock } from "./clock.js";
import { vibrate } from "./gamepad.js";
import { Speaker } from "./speaker.js";

/** @import {Host} from "./companion.js" */
/** @import {Display} from "./display.js" */
/** @import {Clip} from "./speaker.js" */

const HEARTBEAT_MS = 200;
const STALL_MS = 500;
const MENU_STALL_MS = 3000;
const UNANSWERED_MS = 2500;
const OVERDUE_MS = 2000;
const NOT_COPIED_MS = 8000;
const ROUND_TRIPS_KEPT = 15;

export class Link {
  speaker = new Speaker(() => this.clock.audible && this.clock.running && this.pause());
  clock = new Clock(this.speaker);
  /** What the browser must know to act without asking. `ClientConfig` in `scene.py` explains it. */
  config = { pause: /** @type {string[]} */ ([]), hotspots: /** @type {number[][]} */ ([]), typing: false, holds: false, pointer: false };
  /** Codes that are down, if the game wants to know when they are let go. */
  held = new Set();
  /** For a page, which never pauses: nobody can see it, so it needs no frames. */
  away = false;
  /** @type {"connecting" | "here" | "elsewhere" | "failed"} */ #state = "connecting";
  #view = Math.random().toString(36).slice(2);
  /** Counts starts of the clock, so that stamps from before a retry are told apart. */
  #take = 0;
  #starting = false;
  #from = 0;
  #lastFrame = 0;
  /** When the screen was last seen to refresh. */
  #refresh = 0;
  #lastStamp = -Infinity;
  #layout = "";
  /** The latest frame that the kernel marked, and when it showed. */
  #mark = { number: 0, time: 0 };
  /** When the oldest input that no frame has answered was made. */
  #askedAt = Infinity;
  /** @type {number[]} */ #roundTrips = [];
  #heartbeat = 0;
  #following = 0;
  #patience = 0;
  #host;
  #display;
  #visitor;

  /**
   * @param {Host} host @param {Display} display
   * @param {{language: string, calm: boolean, labels: Record<string, string>, touch: boolean, fullScreen: boolean}} visitor
   */
  constructor(host, display, visitor) {
    this.#host = host;
    this.#display = display;
    this.#visitor = visitor;
  }

  get playing() {
    return this.clock.timed && this.clock.running;
  }

  /** @param {string} type @param {object} [fields] */
  #send(type, fields) {
    try {
      this.#host.send({ type, view: this.#view, take: this.#take, ...fields });
    } catch {
      // The kernel is gone. No frame will come, and that is what shows the notice.
    }
  }

  /** @param {"waiting" | "elsewhere" | "failed"} notice @param {string} [detail] */
  #tell(notice, detail) {
    this.#display.notices.tell(this.#words[notice], detail);
  }

  /** @returns {Record<string, string>} */
  get #words() {
    return this.#host.appearance().notices[this.#visitor.language];
  }

  #expectFrame() {
    this.#patience ||= setTimeout(() => this.#tell("waiting"), UNANSWERED_MS);
  }

  #stopExpecting() {
    clearTimeout(this.#patience);
    this.#patience = 0;
    this.#askedAt = Infinity;
  }

  hello() {
    this.#state = "connecting";
    const { layout } = this.#display;
    this.#layout = JSON.stringify(layout);
    this.#send("hello", { ...layout, pixels: layout.pixels || layout.size[0], ...this.#visitor });
    this.#expectFrame();
  }

  resize() {
    const { layout, needsTurning, notices } = this.#display;
    const fillScreen = this.#visitor.fullScreen ? () => this.#obey({ type: "fullScreen" }) : null;
    if (notices.askToTurn(needsTurning, this.#words, fillScreen)) this.pause();
    if (this.#state !== "here" || !layout.pixels || JSON.stringify(layout) === this.#layout) return;
    this.#layout = JSON.stringify(layout);
    this.#send("resize", layout);
  }

  /**
   * @param {string} code @param {number} pageTime @param {string} [label] What the key types.
   * @param {string} [device] For a key that is drawn on the screen.
   */
  press(code, pageTime, label, device = code.startsWith("Pad") ? "pad" : "keys") {
    const pausing = this.config.pause.includes(code.split("@")[0]) && this.clock.timed;
    if (pausing && (this.clock.running || this.#starting)) return this.pause(pageTime);
    // It is still held if its release was never reported.
    this.release(code, pageTime);
    if (this.config.holds) this.held.add(code);
    this.#visitor.touch = device === "touch";
    this.#input({ code, label, device }, pageTime);
    if (device === "pad") this.#display.page?.work(code);
  }

  /** @param {string} code @param {number} pageTime */
  release(code, pageTime) {
    const device = code.startsWith("Pad") ? "pad" : this.#device;
    if (this.held.delete(code) && this.#state === "here") this.#input({ code, up: true, device }, pageTime);
  }

  /** @param {PointerEvent} event As it goes down. */
  notePointer(event) {
    this.#visitor.touch = event.pointerType !== "mouse";
  }

  get #device() {
    return this.#visitor.touch ? "touch" : "keys";
  }

  /** @param {string} act @param {object} fields @param {string} [device] */
  act(act, fields, device = this.#device) {
    this.#input({ act, fields, device }, performance.now());
  }

  /** @param {MouseEvent} event @param {boolean} tookFocus */
  click(event, tookFocus) {
    const [x, y] = this.#display.locate(event);
    this.#input({ x, y, tookFocus }, event.timeStamp);
  }

  /** @param {string} phase @param {PointerEvent} event */
  pointer(phase, event) {
    const [x, y] = this.#display.locate(event);
    if (this.playing) this.#input({ phase, finger: String(event.pointerId), x, y }, event.timeStamp);
  }

  /** The mouse has come onto a hotspot. @param {number} x @param {number} y */
  point(x, y) {
    if (this.#state === "here") this.#send("point", { x, y });
  }

  /** @param {object} given @param {number} pageTime */
  #input(given, pageTime) {
    if (this.#state === "elsewhere") return this.hello();
    if (this.#state !== "here") return;
    const since = pageTime - this.#mark.time;
    const input = { device: this.#device, mark: this.#mark.number, since, ...given };
    if (this.playing && !this.#display.page) {
      this.#lastStamp = Math.max(this.#lastStamp, this.clock.at(pageTime));
      return this.#beat({ ...input, time: this.#lastStamp });
    }
    this.speaker.unlock();
    this.#expectFrame();
    this.#askedAt = Math.min(this.#askedAt, pageTime);
    this.#send("input", { input });
  }

  /** @param {number} pageTime */
  releaseKeys(pageTime) {
    for (const code of this.held) if (!code.startsWith("Pad")) this.release(code, pageTime);
  }

  pause(pageTime = performance.now()) {
    if (this.#display.page) this.releaseKeys(pageTime);
    if (this.#display.page || (!this.clock.running && !this.#starting)) return;
    this.held.clear();
    const time = this.clock.running ? this.clock.at(pageTime) : this.#from;
    this.#halt();
    this.#send("pause", { time: Math.max(time, this.#lastStamp) });
  }

  #halt() {
    this.#starting = false;
    this.clock.stop();
    clearTimeout(this.#heartbeat);
  }

  close() {
    this.pause();
    this.#halt();
    this.#stopExpecting();
    this.speaker.close();
    this.#display.release();
    this.#send("bye");
  }

  /** @param {any} message @param {DataView[]} buffers */
  receive(message, buffers) {
    if (message.view !== this.#view) {
      if (message.type === "layers" && this.#state === "here") this.#leave("elsewhere");
      return;
    }
    this.#obey(message, buffers);
  }

  /** @param {any} message @param {DataView[]} [buffers] */
  #obey(message, buffers = []) {
    switch (message.type) {
      case "layers":
        return void this.#showLayers(message).catch((error) => this.#fail(error));
      case "load":
        return this.speaker.load(message.name, message.recipe);
      case "decode":
        return void this.speaker.decode(message.name, buffers[0]).catch(() => {
          this.#display.notices.warn(this.#words.undecoded.replace("{name}", () => message.name));
        });
      case "warn":
        return this.#display.notices.warn(message.text);
      case "again":
        this.#halt();
        return this.hello();
      case "play":
        if (this.clock.timed && !this.clock.running) return;
        return this.speaker.play(message.name, message.pitch, message.volume);
      case "config":
        this.config = message;
        this.#display.frame.classList.toggle("sawa-dragged", message.pointer);
        this.#visitor.language = message.language;
        this.#display.speak(message.language, this.#words.title);
        this.resize();
        return this.speaker.setLevels({ music: message.music, all: message.muted ? 0 : 1 });
      case "blank":
        return this.#display.hide(message.layers);
      case "page":
        return this.#display.page?.show(message);
      case "copy":
        return void this.#copy(message.text);
      case "mark":
        return void (this.#mark = { number: message.number, time: performance.now() });
      case "fullScreen":
        // A browser may refuse, as when a gamepad asks, and most cannot lock their orientation.
        return void this.#display.toggleFullScreen().catch(() => {});
      case "download":
        return this.#display.download(message.name, buffers[0]);
      case "start":
        return void this.#start(message).catch((error) => this.#fail(error));
      case "stop":
        return this.#halt();
      case "rescore":
        return this.clock.rescore(message.clips);
      case "vibrate":
        return vibrate(message.pattern);
      case "echo":
        this.#roundTrips.push(performance.now() - message.sent - message.held);
        return void this.#roundTrips.splice(0, this.#roundTrips.length - ROUND_TRIPS_KEPT);
      case "status":
        return void (this.#display.status.textContent = message.text);
      case "error":
        this.#fail(message.text);
        if (!buffers.length) return;
        return this.#display.notices.offer(this.#words.get_replay, () => this.#display.download("error.replay.json", buffers[0]));
    }
  }

  /** @param {string} text */
  async #copy(text) {
    if (await this.#display.copy(text)) return;
    this.#display.notices.warn(this.#words.not_copied.replace("{text}", () => text));
    setTimeout(() => this.#display.notices.warn(""), NOT_COPIED_MS);
  }

  /** @param {"elsewhere" | "failed"} state @param {string} [detail] */
  #leave(state, detail) {
    this.#state = state;
    this.#halt();
    this.#stopExpecting();
    this.#display.release();
    this.#tell(state, detail);
  }

  /** @param {unknown} error */
  #fail(error) {
    this.pause();
    this.#leave("failed", String(error));
  }

  /** @param {{layers: {id: string, left: number, top: number}[], covered: boolean, size: number[], upright: boolean}} message */
  async #showLayers({ layers, covered, size, upright }) {
    // An opaque canvas spares the browser from blending it with the page on every frame.
    const opened = await this.#host.openLayers(layers.map(({ id }) => id), Number(covered));
    this.#state = "here";
    this.#display.reshape(size);
    this.#display.upright = upright;
    this.#display.show(opened, layers, (frame_messages) => {
      this.#lastFrame = performance.now();
      this.#stopExpecting();
      this.#display.notices.tell("");
      for (const message of frame_messages) this.#obey(message);
    });
    this.#send("ready");
    this.resize();
  }

  /** @param {{take: number, at: number, focus: boolean, timed: boolean, clips: Clip[]}} message */
  async #start({ take, at: from, focus, timed, clips }) {
    this.#halt();
    this.clock.timed = timed;
    if (focus) {
      this.#display.focus();
      this.speaker.unlock();
    }
    this.#take = take;
    this.#from = from;
    this.#lastStamp = -Infinity;
    this.#starting = true;
    // Whoever asked for this while the kernel was busy may have looked away since.
    const overdue = timed && !focus && performance.now() - this.#askedAt > OVERDUE_MS;
    const audible = await this.speaker.awake();
    if (!this.#starting || this.#take !== take) return;
    const focused = document.hasFocus() && document.activeElement === this.#display.root;
    if (!this.#display.page && (document.hidden || !focused || overdue)) return this.pause();
    this.#starting = false;
    this.clock.start(from, clips, audible);
    this.#lastFrame = performance.now();
    this.#beat();
    this.#followRefreshes();
  }

  #followRefreshes() {
    cancelAnimationFrame(this.#following);
    this.#following = requestAnimationFrame((time) => {
      const running = this.clock.running && !this.away;
      // Sampled often, a clock that moves in steps is read well.
      this.clock.at((this.#refresh = time));
      if (this.#display.hasFallenBehind(running ? time : null)) this.resize();
      if (this.clock.running) this.#followRefreshes();
    });
  }

  /**
   * Tell the kernel the time. A press goes as a heartbeat too, and saves sending the next one.
   * @param {{time: number}} [input]
   */
  #beat(input) {
    const now = performance.now();
    const roundTrip = this.#roundTrips.length ? Math.min(...this.#roundTrips) : 0;
    // A menu loses nothing by waiting, and may well be loading a fight.
    const { page } = this.#display;
    const patience = this.clock.timed && !page ? STALL_MS : MENU_STALL_MS;
    const resting = page && (this.away || document.hidden);
    if (resting) this.#lastFrame = now;
    const stalled = now - this.#lastFrame > patience + roundTrip;
    if (page ? !resting : input || !stalled) {
      const [time, seen, refresh] = [now, this.#lastFrame, this.#refresh].map((t) => this.clock.at(t));
      const drawn = this.#display.drawn;
      this.#send("beat", { time, seen, refresh, roundTrip, sent: now, drawn, input });
    }
    if (stalled) {
      // Back to the last frame on screen: what the player could not see must not count.
      this.pause(this.#lastFrame);
      this.#tell("waiting");
      if (!page) return;
    }
    clearTimeout(this.#heartbeat);
    this.#heartbeat = setTimeout(() => this.#beat(), HEARTBEAT_MS);
  }
}
