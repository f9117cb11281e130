// The elements on the page: ipycanvas's layers, a notice over them, and a line for screen readers.

// Past this many device pixels per unit, painting costs more than the eye gains.
const MOST_SCALE = 3;
const LEAST_SCALE = 0.25;

/** @param {string} tag @param {string} className @param {HTMLElement} parent */
function append(tag, className, parent) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

export class Display {
  /** Frames that ipycanvas has finished on the present layers. */
  drawn = 0;
  #width;
  /** @type {any} */ #manager = null;
  /** @type {(() => void) | null} */ #release = null;

  /** @param {HTMLElement} parent @param {[number, number]} size @param {boolean} fillWindow */
  constructor(parent, [width, height], fillWindow) {
    this.#width = width;
    const frame = append("div", fillWindow ? "sawa-frame sawa-window" : "sawa-frame", parent);
    this.root = append("div", "sawa-stage", frame);
    this.root.style.setProperty("--aspect", String(width / height));
    this.root.tabIndex = 0;
    this.root.setAttribute("role", "application");
    this.root.dataset.lmSuppressShortcuts = "true";
    this.layers = append("div", "sawa-layers", this.root);
    this.notice = append("div", "sawa-notice", this.root);
    this.status = append("div", "sawa-status", this.root);
    this.status.setAttribute("role", "status");
    this.tell("");
  }

  /** Device pixels per unit of the scene; 0 while the stage is not laid out. */
  get scale() {
    const scale = (this.root.getBoundingClientRect().width * devicePixelRatio) / this.#width;
    return scale && Math.min(MOST_SCALE, Math.max(LEAST_SCALE, scale));
  }

  /**
   * Show the canvases of these ipycanvas models themselves. A view of one would copy it on every
   * frame, swallow the mouse wheel, and send the kernel a message for each mouse move.
   * @param {any[]} models @param {() => void} onFrame
   */
  show(models, onFrame) {
    this.release();
    const top = models.at(-1);
    const listener = () => {
      this.drawn++;
      if (top.canvas.parentNode !== this.layers) {
        this.layers.replaceChildren(...models.map((model) => model.canvas));
      }
      onFrame();
    };
    this.drawn = 0;
    this.#manager = top.get("_canvas_manager");
    top.on("new-frame", listener);
    this.#release = () => top.off("new-frame", listener);
  }

  release() {
    this.#release?.();
    this.#release = null;
  }

  /** Settles when ipycanvas has run what it was sent; it rejects if a command threw. */
  get painted() {
    return this.#manager?.currentProcessing ?? Promise.resolve();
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
