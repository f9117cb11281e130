// HTML over the canvas. `page.py` describes the tree, and what its `data-` attributes mean.

/** @typedef {[string, Record<string, string>, ...(any[] | string)[]]} Tree */

const STICK_DEAD_ZONE = 0.25;
const STICK_EIGHTH = 0.41; // The tangent of a sixteenth of a turn.
/** @type {Record<string, number>} Which way each moves the focus. */
const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1, Pad12: -1, Pad14: -1, Pad13: 1, Pad15: 1 };

/** Change only what differs, so that what was typed, the focus and animations all survive.
 * @param {Element} parent @param {(Tree | string)[]} children */
function patch(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = typeof child === "string" ? textFor(old, child) : elementFor(old, child);
    if (node !== old) old ? old.replaceWith(node) : parent.append(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {Node | undefined} old @param {string} text */
function textFor(old, text) {
  return old instanceof Text && old.data === text ? old : new Text(text);
}

/** @param {Node | undefined} old @param {Tree} tree */
function elementFor(old, [tag, attributes, ...children]) {
  const same = old instanceof Element && old.localName === tag && old.getAttribute("key") === (attributes.key ?? null);
  const element = same ? old : document.createElement(tag);
  for (const name of element.getAttributeNames()) {
    if (!(name in attributes) && name !== "data-lean") element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  patch(element, children);
  return element;
}

/** @param {HTMLInputElement | HTMLSelectElement} field @param {number} step */
function adjust(field, step) {
  if (field instanceof HTMLInputElement) field.stepUp(step);
  else field.selectedIndex = (field.selectedIndex + step + field.length) % field.length;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

export class Page {
  #root;
  #element;
  /** @type {Element | null} */ #focused = null;
  #acts = 0;
  /** @type {"pad" | undefined} While a gamepad is working a control. */ #device;

  /** @param {HTMLElement} root @param {string} css */
  constructor(root, css) {
    this.#root = root;
    root.prepend(Object.assign(document.createElement("style"), { textContent: css }));
    this.#element = Object.assign(document.createElement("div"), { className: "sawa-page" });
    root.querySelector(".sawa-layers")?.after(this.#element);
  }

  get modal() {
    return this.#element.querySelector("[data-modal]") !== null;
  }

  get typing() {
    return this.#element.querySelector("input[type=password], :is(input, select):focus") !== null;
  }

  /** A gamepad's cross moves among a modal page's controls, and A presses one. @param {string} code */
  work(code) {
    if (!this.modal) return;
    const control = /** @type {any} */ (document.activeElement);
    const isAdjustable = control.matches("select, [type=range], [type=number]");
    this.#device = "pad";
    if (code === "Pad0" && control.matches("button")) control.click();
    else if (isAdjustable && (code === "Pad14" || code === "Pad15")) adjust(control, STEPS[code]);
    else if (code in STEPS) this.#moveFocus(STEPS[code]);
    this.#device = undefined;
  }

  /** @param {number} step */
  #moveFocus(step) {
    const controls = [...this.#element.querySelectorAll("[data-modal] :is(button, input, select)")];
    const index = controls.indexOf(/** @type {Element} */ (document.activeElement));
    const next = controls.at(index < 0 ? Math.min(0, step) : (index + step) % controls.length);
    /** @type {HTMLElement | undefined} */ (next)?.focus();
  }

  /** @param {{tree: Tree, acts: number}} message */
  show({ tree, acts }) {
    const ours = this.#root.contains(document.activeElement);
    const busy = acts === this.#acts ? this.#element.querySelector("[aria-busy]") : null;
    this.#acts = acts;
    patch(this.#element, [tree]);
    busy?.setAttribute("aria-busy", "true");
    const wanted = /** @type {HTMLElement | null} */ (this.#element.querySelector("[data-focus]"));
    const lost = !this.#element.contains(document.activeElement);
    if (ours && (wanted !== this.#focused || lost || !this.modal)) {
      (wanted ?? this.#root).focus({ preventScroll: true });
    }
    this.#focused = wanted;
  }

  /** @param {import("./link.js").Link} link @param {AbortSignal} signal */
  listen(link, signal) {
    let clickedAt = {}; // The kernel tells a double click by its place. A key's click has none.
    const send = (/** @type {HTMLElement} */ source, /** @type {object} */ fields) => {
      if (source.hasAttribute("aria-busy")) return;
      source.setAttribute("aria-busy", "true");
      link.act(source.dataset.act ?? "", { ...fields, ...clickedAt }, this.#device);
    };
    const on = (/** @type {string} */ type, /** @type {(event: any) => void} */ listener) =>
      this.#element.addEventListener(type, listener, { signal });
    on("click", ({ target, detail, clientX, clientY }) => {
      const { left, top } = this.#root.getBoundingClientRect();
      clickedAt = detail ? { click_x: String(clientX - left), click_y: String(clientY - top) } : {};
      const button = target.closest("button[data-act]");
      if (button) send(button, {});
      if (button) this.#root.scrollIntoView({ block: "nearest" });
    });
    const report = (/** @type {HTMLInputElement} */ { dataset, value }) =>
      dataset.act && link.act(dataset.act, { value }, this.#device);
    on("change", ({ target }) => target.type !== "search" && report(target));
    on("input", ({ target }) => target.type === "search" && report(target));
    on("keydown", (event) => {
      // A held Enter would press its button again and again.
      if (event.key === "Enter" && event.repeat) event.preventDefault();
      if (!(this.modal && event.code in STEPS) || event.target.matches("input, select")) return;
      event.preventDefault();
      this.#moveFocus(STEPS[event.code]);
    });
    on("submit", (event) => {
      event.preventDefault();
      send(event.target, Object.fromEntries(new FormData(event.target, event.submitter)));
    });
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
      on(type, (event) => this.#lean(event, link));
    }
  }

  /** @param {PointerEvent & {target: HTMLElement}} event @param {import("./link.js").Link} link */
  #lean(event, link) {
    const stick = /** @type {HTMLElement | null} */ (event.target.closest("[data-stick]"));
    if (event.type === "pointerdown") stick?.setPointerCapture(event.pointerId);
    if (!stick?.hasPointerCapture(event.pointerId)) return;
    const { left, top, width } = stick.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top].map((at) => (2 * at) / width - 1);
    const held = /down|move/.test(event.type) && Math.hypot(x, y) > STICK_DEAD_ZONE;
    const leans = { StickUp: [-y, x], StickDown: [y, x], StickLeft: [-x, y], StickRight: [x, y] };
    const down = Object.entries(leans).filter(([, [on, off]]) => held && on > STICK_EIGHTH * Math.abs(off));
    stick.dataset.lean = down.map(([code]) => code).join(" ");
    for (const code of Object.keys(leans)) {
      if (!stick.dataset.lean.includes(code)) link.release(code, event.timeStamp);
      else if (!link.held.has(code)) link.press(code, event.timeStamp, undefined, event.pointerType === "mouse" ? "keys" : "touch");
    }
  }
}
