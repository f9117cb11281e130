// The elements on the page: the layers of canvas, a notice over them, and a line for screen readers.

import { add, Notices } from "./notices.js";
import { Page } from "./page.js";
import { Sharpness } from "./sharpness.js";

const MOST_PAGE_DENSITY = 2;
const LEAST_UPRIGHT_WIDTH = 600;
const DOWNLOAD_MS = 60_000;

/** @param {number} a @param {number} b @returns {number} */
function commonFactor(a, b) {
  return b ? commonFactor(b, a % b) : a;
}

export class Display {
  /** Frames that have been painted on the present layers. */
  drawn = 0;
  sharpness = new Sharpness();
  /** Of the scene, in its own units. */
  size = [0, 0];
  /** Whether the scene suits a phone that is held upright. */
  upright = true;
  #fillWindow;
  /** @type {(() => void) | null} */ #release = null;

  /** @param {HTMLElement} parent @param {[number, number]} size @param {boolean} fillWindow
   * @param {string} [pageCss] Given for a stage that is a page. */
  constructor(parent, size, fillWindow, pageCss) {
    this.#fillWindow = fillWindow;
    this.frame = add(parent, "div", { className: fillWindow ? "sawa-frame sawa-window" : "sawa-frame" });
    this.root = add(this.frame, "div", { className: "sawa-stage" });
    this.reshape(size);
    this.root.tabIndex = 0;
    this.root.setAttribute("role", "application");
    this.layers = add(this.root, "div", { className: "sawa-layers" });
    this.notices = new Notices(this.root, this.frame);
    this.status = add(this.root, "div", { className: "sawa-status" });
    this.status.setAttribute("role", "status");
    this.page = pageCss ? new Page(this.root, pageCss) : null;
    this.root.classList.toggle("sawa-fluid", Boolean(pageCss));
    if (pageCss) this.root.removeAttribute("role");
  }

  /** @param {number[]} size */
  reshape([width, height]) {
    this.size = [width, height];
    const step = width / commonFactor(width, height);
    this.root.style.setProperty("--aspect", String(width / height));
    this.root.style.setProperty("--step", `${step > 16 ? 1 : step}px`);
  }

  /** Whether the margin round the stage is the game's too. */
  get ownsFrame() {
    return this.#fillWindow || document.fullscreenElement === this.frame;
  }

  get #longSide() {
    return Math.max(this.root.clientWidth, this.root.clientHeight) * devicePixelRatio;
  }

  /** What the kernel needs to size the canvases. `pixels` is 0 while the stage is not laid out. */
  get layout() {
    const { clientWidth, clientHeight } = this.ownsFrame && !this.page ? this.frame : this.root;
    const lowered = devicePixelRatio * this.sharpness.shareOf(this.#longSide);
    const density = this.page ? Math.min(MOST_PAGE_DENSITY, lowered) : lowered;
    const room = clientWidth && clientHeight ? [clientWidth, clientHeight] : this.size;
    return { room, density, size: this.size, pixels: Math.round(this.root.clientWidth * density) };
  }

  /** @param {number | null} time As for `Sharpness.hear`. */
  hasFallenBehind(time) {
    return this.sharpness.hear(time, this.#longSide);
  }

  get needsTurning() {
    const { clientWidth, clientHeight } = this.frame;
    return this.ownsFrame && !this.upright && clientWidth < Math.min(LEAST_UPRIGHT_WIDTH, clientHeight);
  }

  async toggleFullScreen() {
    if (document.fullscreenElement) return document.exitFullscreen();
    await this.frame.requestFullscreen({ navigationUI: "hide" });
    this.focus();
    if (!this.upright) await /** @type {any} */ (screen.orientation).lock?.("landscape");
  }

  /** @param {string} language @param {string} title */
  speak(language, title) {
    this.frame.lang = language;
    if (this.#fillWindow) [document.documentElement.lang, document.title] = [language, title];
  }

  /** Plain HTTP has no clipboard object, but still has the old command. @param {string} text */
  async copy(text) {
    try {
      return await navigator.clipboard.writeText(text).then(() => true);
    } catch {
      const onCopy = (/** @type {ClipboardEvent} */ event) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
      };
      document.addEventListener("copy", onCopy);
      const copied = document.execCommand("copy");
      document.removeEventListener("copy", onCopy);
      return copied;
    }
  }

  /**
   * @param {import("./companion.js").Layers} layers The backdrop's first.
   * @param {{left: number, top: number}[]} places In the backdrop's pixels.
   * @param {(frame_messages: object[]) => void} onFrame Gets the messages that rode with the frame.
   */
  show({ canvases, listen }, places, onFrame) {
    this.release();
    const [{ width, height }] = canvases;
    canvases.forEach((canvas, index) =>
      Object.assign(canvas.style, {
        left: `${(100 * places[index].left) / width}%`,
        top: `${(100 * places[index].top) / height}%`,
        width: `${(100 * canvas.width) / width}%`,
        height: `${(100 * canvas.height) / height}%`,
      }),
    );
    this.drawn = 0;
    this.#release = listen((frame_messages) => {
      if (this.drawn++ === 0) {
        this.layers.replaceChildren(...canvases);
        if (this.#fillWindow && !this.root.contains(document.activeElement)) this.focus();
      }
      onFrame(frame_messages);
    });
  }

  /** A blank canvas costs as much to blend as a full one. @param {number[]} layers */
  hide(layers) {
    [...this.layers.children].forEach((canvas, index) =>
      canvas.toggleAttribute("hidden", layers.includes(index)),
    );
  }

  focus() {
    this.root.focus({ preventScroll: true });
    this.root.scrollIntoView({ block: "nearest" });
  }

  /** Where a mouse event is, in the scene's units. @returns {[number, number]} */
  locate(/** @type {MouseEvent} */ event) {
    const { left, top, width } = this.root.getBoundingClientRect();
    const zoom = this.size[0] / width;
    return [(event.clientX - left) * zoom, (event.clientY - top) * zoom];
  }

  /** @param {string} name @param {DataView} contents */
  download(name, contents) {
    const href = URL.createObjectURL(new Blob([contents]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  }

  release() {
    this.#release?.();
    this.#release = null;
  }
}
