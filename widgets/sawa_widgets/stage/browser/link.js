// One view's conversation with the kernel. `stage.py` holds the other end.

import { Clock } from "./clock.js";
import { vibrate } from "./gamepad.js";
import { Speaker } from "./speaker.js";

/** @import {Display} from "./display.js" */
/** @import {Clip} from "./speaker.js" */

const HEARTBEAT_MS = 200;
const STALL_MS = 500;
const MENU_STALL_MS = 3000;
const UNANSWERED_MS = 2500;
const ROUND_TRIPS_KEPT = 15;
const REFRESH_EVERY = 12;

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
  #scale = 0;
  #size = "";
  /** @type {number[]} */ #roundTrips = [];
  #heartbeat = 0;
  #patience = 0;
  #model;
  #display;
  #visitor;

  /**
   * @param {any} model @param {Display} display
   * @param {{language: string, calm: boolean, labels: Record<string, string>}} visitor
   */
  constructor(model, display, visitor) {
    this.#model = model;
    this.#display = display;
    this.#visitor = visitor;
  }

  get playing() {
    return this.clock.timed && this.clock.running;
  }

  /** @param {string} type @param {object} [fields] */
  #send(type, fields) {
    try {
      this.#model.send({ sawa: true, type, view: this.#view, take: this.#take, ...fields });
    } catch {
      // The kernel is gone. No frame will come, and that is what shows the notice.
    }
  }

  /** @param {"waiting" | "elsewhere" | "failed"} notice @param {string} [detail] */
  #tell(notice, detail) {
    this.#display.tell(this.#notice(notice), detail);
  }

  /** @param {string} name @returns {string} */
  #notice(name) {
    return this.#model.get("_notices")[this.#visitor.language][name];
  }

  #expectFrame() {
    this.#patience ||= setTimeout(() => this.#tell("waiting"), UNANSWERED_MS);
  }

  #stopExpecting() {
    clearTimeout(this.#patience);
    this.#patience = 0;
  }

  hello() {
    this.#state = "connecting";
    this.#scale = this.#display.scale || 1;
    this.#size = String(this.#display.size);
    this.#send("hello", { scale: this.#scale, size: this.#display.size, ...this.#visitor });
    this.#expectFrame();
  }

  resize() {
    const { scale, size } = this.#display;
    const same = scale === this.#scale && String(size) === this.#size;
    if (this.#state !== "here" || !scale || same) return;
    [this.#scale, this.#size] = [scale, String(size)];
    this.#send("resize", { scale, size });
  }

  /** @param {string} code @param {number} pageTime @param {string} [label] What the key types. */
  press(code, pageTime, label) {
    const pausing = this.config.pause.includes(code) && this.clock.timed;
    if (pausing && (this.clock.running || this.#starting)) return this.pause(pageTime);
    if (this.config.holds) this.held.add(code);
    this.#input({ code, label }, pageTime);
  }

  /** @param {string} code @param {number} pageTime */
  release(code, pageTime) {
    if (this.held.delete(code) && this.#state === "here") this.#input({ code, up: true }, pageTime);
  }

  /** @param {string} act @param {object} fields */
  act(act, fields) {
    this.#input({ act, fields }, performance.now());
  }

  /** @param {number} x @param {number} y In the scene's units. @param {number} pageTime */
  click(x, y, pageTime) {
    this.#input({ x, y }, pageTime);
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

  /** @param {object} input @param {number} pageTime */
  #input(input, pageTime) {
    if (this.#state === "elsewhere") return this.hello();
    if (this.#state !== "here") return;
    if (this.playing && !this.#display.page) {
      this.#lastStamp = Math.max(this.#lastStamp, this.clock.at(pageTime));
      return this.#beat({ ...input, time: this.#lastStamp });
    }
    this.speaker.unlock();
    this.#expectFrame();
    this.#send("input", { input });
  }

  pause(pageTime = performance.now()) {
    for (const code of this.#display.page ? this.held : []) this.release(code, pageTime);
    this.held.clear();
    if (this.#display.page || (!this.clock.running && !this.#starting)) return;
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
        return this.speaker.load(message.name, message.rate, buffers[0]);
      case "decode":
        return void this.speaker.decode(message.name, buffers[0]).catch(() => {
          this.#display.warn(this.#notice("undecoded").replace("{name}", () => message.name));
        });
      case "warn":
        return this.#display.warn(message.text);
      case "again":
        this.#halt();
        return this.hello();
      case "play":
        if (this.clock.timed && !this.clock.running) return;
        return this.speaker.play(message.name, message.pitch, message.volume);
      case "config":
        this.config = message;
        this.#display.root.style.touchAction = message.pointer ? "none" : "";
        this.#visitor.language = message.language;
        return this.speaker.setLevels({ music: message.music, all: message.muted ? 0 : 1 });
      case "blank":
        return this.#display.hide(message.layers);
      case "page":
        return this.#display.page?.show(message);
      case "copy":
        return void navigator.clipboard?.writeText(message.text).catch(() => {});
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
        return this.#fail(message.text);
    }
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

  /** @param {{layers: {id: string, left: number, top: number}[], covered: boolean}} message */
  async #showLayers({ layers, covered }) {
    const manager = this.#model.widget_manager;
    const models = await Promise.all(layers.map(({ id }) => manager.get_model(id)));
    this.#state = "here";
    this.#display.show(models, layers, covered, (frame_messages) => {
      this.#lastFrame = performance.now();
      this.#stopExpecting();
      this.#display.tell("");
      if (this.#display.drawn % REFRESH_EVERY === 1) {
        requestAnimationFrame((time) => (this.#refresh = time));
      }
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
    const audible = await this.speaker.awake();
    if (!this.#starting || this.#take !== take) return;
    const focused = document.hasFocus() && document.activeElement === this.#display.root;
    if (!this.#display.page && (document.hidden || !focused)) return this.pause();
    this.#starting = false;
    this.clock.start(from, clips, audible);
    this.#lastFrame = performance.now();
    this.#beat();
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
