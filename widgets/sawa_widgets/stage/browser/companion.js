// The widget's entry point: it owns focus and keys, and holds no rule of any game.

import { Display } from "./display.js";
import { Link } from "./link.js";

const RESIZE_SETTLE_MS = 150;
const SCROLL_KEYS = /^(Space|Page(Up|Down)|Home|End|Arrow.*)$/;

/** @param {any} model */
async function loadFont(model) {
  const family = model.get("_font_family");
  if ([...document.fonts].some((face) => face.family.replaceAll('"', "") === family)) return;
  document.fonts.add(await new FontFace(family, model.get("_font")).load());
}

/** @param {any} model */
function chooseLanguage(model) {
  const offered = Object.keys(model.get("_notices"));
  const wanted = [model.get("_language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wanted.find((language) => offered.includes(language)) ?? offered[0];
}

/** @param {Display} display @param {Link} link @param {any} model @param {AbortSignal} signal */
function listenToPlayer(display, link, model, signal) {
  const { root } = display;
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    // While the game stands still, Ctrl+S and its like are the notebook's. JupyterLab reads this
    // attribute before the key gets here, so it is the modifier's own key event that lifts it.
    const theirs = chord && !link.clock.running;
    root.toggleAttribute("data-lm-suppress-shortcuts", !theirs);
    if (!theirs) event.stopPropagation();
    const action = chord ? undefined : model.get("_keys")[event.code];
    if (action || (!chord && SCROLL_KEYS.test(event.code))) event.preventDefault();
    if (action && event.type === "keydown" && !event.repeat) link.press(action, event.timeStamp);
  };
  root.addEventListener("keydown", onKey, { signal });
  root.addEventListener("keyup", onKey, { signal });
  const suppress = () => root.toggleAttribute("data-lm-suppress-shortcuts", true);
  root.addEventListener("focus", suppress, { signal });
  const onClick = (/** @type {MouseEvent} */ event) => {
    link.click(...display.locate(event));
    display.focus();
  };
  root.addEventListener("click", onClick, { signal });
  root.addEventListener("focusout", () => link.pause(), { signal });
  window.addEventListener("blur", () => link.pause(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden && link.pause(), { signal });
}

/** @param {HTMLElement} root @param {Link} link @param {AbortSignal} signal */
function watchLayout(root, link, signal) {
  let settling = 0;
  const resize = () => {
    clearTimeout(settling);
    settling = setTimeout(() => link.resize(), RESIZE_SETTLE_MS);
  };
  const sizes = new ResizeObserver(resize);
  const sight = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting || link.pause());
  sizes.observe(root);
  sight.observe(root);
  // Zooming, or moving to another monitor, can change the pixel density and nothing else.
  const watchDensity = () => {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", () => (resize(), watchDensity()), { signal, once: true });
  };
  watchDensity();
  signal.addEventListener("abort", () => {
    clearTimeout(settling);
    sizes.disconnect();
    sight.disconnect();
  });
}

export default {
  /** @param {{model: any, el: HTMLElement, signal: AbortSignal}} view */
  async render({ model, el, signal }) {
    const display = new Display(el, model.get("_size"), model.get("_fill_window"));
    const link = new Link(model, display, chooseLanguage(model));
    await loadFont(model);
    if (signal.aborted) return;
    // Browser tests read the song time from here.
    Object.assign(display.root, { clock: link.clock });
    model.on("msg:custom", link.receive.bind(link));
    listenToPlayer(display, link, model, signal);
    watchLayout(display.root, link, signal);
    signal.addEventListener("abort", () => link.close());
    link.hello();
  },
};
