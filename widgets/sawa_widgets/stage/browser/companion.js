// The widget's entry point: it owns focus and keys, and holds no rule of any game.

import { Display } from "./display.js";
import { listenToGamepads } from "./gamepad.js";
import { keyLabels, listenToKeys, listenToMouse } from "./input.js";
import { Link } from "./link.js";

const RESIZE_SETTLE_MS = 150;

/** @param {any} model */
async function loadFonts(model) {
  for (const [family, bytes] of Object.entries(model.get("_fonts"))) {
    if ([...document.fonts].some((face) => face.family.replaceAll('"', "") === family)) continue;
    document.fonts.add(await new FontFace(family, bytes).load());
  }
}

/** @param {any} model */
function chooseLanguage(model) {
  const offered = Object.keys(model.get("_notices"));
  const wanted = [model.get("_language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wanted.find((language) => offered.includes(language)) ?? offered[0];
}

/** @param {HTMLElement} root @param {Link} link @param {AbortSignal} signal */
function pauseWhenAway(root, link, signal) {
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
  const sight = new IntersectionObserver((seen) => {
    link.away = !seen.at(-1)?.isIntersecting;
    if (link.away) link.pause();
  });
  sizes.observe(root);
  sizes.observe(/** @type {Element} */ (root.parentElement));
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
    const display = new Display(el, model.get("_size"), model.get("_fill_window"), model.get("_page_css"));
    const tint = () => el.style.setProperty("--sawa-colour", model.get("_colour"));
    tint();
    model.on("change:_colour", tint);
    model.on("change:_fonts", () => loadFonts(model));
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const [touch, fullScreen] = [matchMedia("(pointer: coarse)").matches, Boolean(document.fullscreenEnabled)];
    const visitor = { language: chooseLanguage(model), calm, touch, fullScreen, labels: await keyLabels() };
    const link = new Link(model, display, visitor);
    await loadFonts(model);
    if (signal.aborted) return;
    // Browser tests read the song time from here.
    Object.assign(display.root, { clock: link.clock });
    model.on("msg:custom", link.receive.bind(link));
    listenToKeys(display, link, signal);
    display.page?.listen(link, signal);
    listenToMouse(display, link, signal);
    listenToGamepads(display.root, link, signal);
    pauseWhenAway(display.root, link, signal);
    watchLayout(display.root, link, signal);
    signal.addEventListener("abort", () => link.close());
    link.hello();
  },
};
