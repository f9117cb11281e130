// The stage in a browser, for any host: it owns focus and keys, and holds no rule of any game.

import { Display } from "./display.js";
import { listenToGamepads } from "./gamepad.js";
import { keyLabels, listenToKeys, listenToMouse } from "./input.js";
import { Link } from "./link.js";

const RESIZE_SETTLE_MS = 150;

/**
 * @typedef {{canvases: HTMLCanvasElement[], listen: (onFrame: (messages: object[]) => void) => () => void}} Layers
 *
 * What differs between Jupyter and a web page.
 * @typedef {object} Host
 * @property {() => any} appearance As `Stage.appearance` gives it.
 * @property {(listener: () => void) => void} onRestyle
 * @property {(message: object) => void} send
 * @property {(listener: (message: any, buffers: DataView[]) => void) => void} onMessage
 * @property {(references: string[], opaque: number) => Promise<Layers>} openLayers
 */

/** @param {HTMLElement} element @param {{colour: string, fonts: Record<string, BufferSource>}} appearance */
async function dress(element, { colour, fonts }) {
  element.style.setProperty("--sawa-colour", colour);
  for (const [family, bytes] of Object.entries(fonts)) {
    if ([...document.fonts].some((face) => face.family.replaceAll('"', "") === family)) continue;
    document.fonts.add(await new FontFace(family, bytes).load());
  }
}

/** @param {string[]} offered @param {string | null} [asked] */
export function chooseLanguage(offered, asked) {
  const wanted = [asked, ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wanted.find((language) => offered.includes(language ?? "")) ?? offered[0];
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

/** @param {HTMLElement} element @param {AbortSignal} signal @param {Host} host */
export async function mount(element, signal, host) {
  const { size, fillWindow, pageCss, notices, language } = host.appearance();
  const display = new Display(element, size, fillWindow, pageCss);
  const link = new Link(host, display, {
    language: chooseLanguage(Object.keys(notices), language),
    calm: matchMedia("(prefers-reduced-motion: reduce)").matches,
    touch: matchMedia("(pointer: coarse)").matches,
    fullScreen: Boolean(document.fullscreenEnabled),
    labels: await keyLabels(),
  });
  host.onRestyle(() => dress(element, host.appearance()));
  await dress(element, host.appearance());
  if (signal.aborted) return null;
  // Browser tests read the song time from here.
  Object.assign(display.root, { clock: link.clock });
  host.onMessage(link.receive.bind(link));
  listenToKeys(display, link, signal);
  display.page?.listen(link, signal);
  listenToMouse(display, link, signal);
  listenToGamepads(display.root, link, signal);
  pauseWhenAway(display.root, link, signal);
  watchLayout(display.root, link, signal);
  signal.addEventListener("abort", () => link.close());
  link.hello();
  return display;
}
