// The elements on the page: ipycanvas's layers, a notice over them, and a line for screen readers.

import { Page } from "./page.js";

// Past this many device pixels per unit, painting costs more than the eye gains.
const MOST_SCALE = 3;
const MOST_PAGE_SCALE = 2;
const LEAST_SCALE = 0.25;
const DOWNLOAD_MS = 60_000;

/** @param {string} tag @param {string} className @param {HTMLElement} parent */
function append(tag, className, parent) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/** @param {number} a @param {number} b @returns {number} */
function commonFactor(a, b) {
  return b ? commonFactor(b, a % b) : a;
}

export class Display {
  /** Frames that ipycanvas has finished on the present layers. */
  drawn = 0;
  #width;
  #fillWindow;
  /** @type {(() => void) | null} */ #release = null;

  /** @param {HTMLElement} parent @param {[number, number]} size @param {boolean} fillWindow
   * @param {string} [pageCss] Given for a stage that is a page. */
  constructor(parent, [width, height], fillWindow, pageCss) {
    this.#width = width;
    this.#fillWindow = fillWindow;
    const frame = append("div", fillWindow ? "sawa-frame sawa-window" : "sawa-frame", parent);
    this.root = append("div", "sawa-stage", frame);
    this.root.style.setProperty("--aspect", String(width / height));
    this.root.style.setProperty("--step", `${width / commonFactor(width, height)}px`);
    this.root.tabIndex = 0;
    this.root.setAttribute("role", "application");
    this.layers = append("div", "sawa-layers", this.root);
    this.notice = append("div", "sawa-notice", this.root);
    this.warning = append("div", "sawa-warning", this.root);
    this.warning.setAttribute("role", "alert");
    this.warn("");
    this.status = append("div", "sawa-status", this.root);
    this.status.setAttribute("role", "status");
    this.page = pageCss ? new Page(this.root, pageCss) : null;
    this.root.classList.toggle("sawa-fluid", Boolean(pageCss));
    if (pageCss) this.root.removeAttribute("role");
    this.tell("");
  }

  /** Of a page, in CSS pixels, which are its units. */
  get size() {
    return this.page ? [this.root.clientWidth, this.root.clientHeight] : [];
  }

  /** Device pixels per unit of the scene; 0 while the stage is not laid out. */
  get scale() {
    if (this.page) return this.root.clientWidth && Math.min(MOST_PAGE_SCALE, devicePixelRatio);
    const scale = Math.round(this.root.clientWidth * devicePixelRatio) / this.#width;
    return scale && Math.min(MOST_SCALE, Math.max(LEAST_SCALE, scale));
  }

  /**
   * Show the canvases of these ipycanvas models themselves. A view of one would copy it on every
   * frame, swallow the mouse wheel, and send the kernel a message for each mouse move.
   * @param {any[]} models The backdrop's first.
   * @param {{left: number, top: number}[]} places In the backdrop's pixels.
   * @param {boolean} covered The first pane paints over all of the backdrop.
   * @param {(frame_messages: object[]) => void} onFrame Gets the messages that rode with the frame.
   */
  show(models, places, covered, onFrame) {
    this.release();
    const [still] = models;
    // An opaque canvas spares the browser from blending it with the page on every frame.
    const bottom = models[Number(covered)];
    bottom.canvas = bottom.canvas.cloneNode();
    bottom.ctx = bottom.canvas.getContext("2d", { alpha: false });
    const { width, height } = still.canvas;
    models.forEach(({ canvas }, index) =>
      Object.assign(canvas.style, {
        left: `${(100 * places[index].left) / width}%`,
        top: `${(100 * places[index].top) / height}%`,
        width: `${(100 * canvas.width) / width}%`,
        height: `${(100 * canvas.height) / height}%`,
      }),
    );
    const manager = still.get("_canvas_manager");
    const listener = async (/** @type {{frame_messages: object[]}} */ { frame_messages }) => {
      try {
        // ipycanvas queues frames: one has not been drawn until this settles.
        await manager.currentProcessing;
      } catch (error) {
        return onFrame([{ type: "error", text: String(error) }]);
      }
      if (this.drawn++ === 0) {
        this.layers.replaceChildren(...models.map((model) => model.canvas));
        if (this.#fillWindow && !this.root.contains(document.activeElement)) this.focus();
      }
      onFrame(frame_messages);
    };
    this.drawn = 0;
    manager.on("msg:custom", listener);
    this.#release = () => manager.off("msg:custom", listener);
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
    const zoom = this.#width / width;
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

  /** A strip over a game that goes on. @param {string} text Empty to hide it. */
  warn(text) {
    this.warning.hidden = !text;
    this.warning.textContent = text;
  }

  /** @param {string} text Empty to hide the notice. @param {string} [detail] */
  tell(text, detail) {
    if (!text && this.notice.hidden) return;
    this.notice.hidden = !text;
    this.notice.replaceChildren();
    append("p", "", this.notice).textContent = text;
    if (detail) append("pre", "", this.notice).textContent = detail;
  }
}
