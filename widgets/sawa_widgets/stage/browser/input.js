// Keys and the mouse. Keys go by physical code, and the kernel says what each one does.

/** @import {Display} from "./display.js" */
/** @import {Link} from "./link.js" */

const BROWSERS_KEYS = /^(Tab|F\d+|CapsLock|NumLock|(Control|Alt|Meta|OS).*|Audio.*|Media.*|)$/;
const REPEATING_KEYS = /^(Arrow.*|Backspace)$/;
const MOST_PASTED = 20;
const MOVE_EVERY_MS = 33;

/** What each key types on this keyboard. Only some browsers tell, and the rest is learnt by use. */
export async function keyLabels() {
  try {
    return Object.fromEntries(await /** @type {any} */ (navigator).keyboard.getLayoutMap());
  } catch {
    return {};
  }
}

/** @param {Display} display @param {Link} link @param {AbortSignal} signal */
export function listenToKeys({ root, page }, link, signal) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    // While the game stands still, Ctrl+S and its like are the notebook's. JupyterLab reads this
    // attribute before the key gets here, so it is the modifier's own key event that lifts it.
    const theirs = chord && (!link.playing || (Boolean(page) && event.target === root));
    root.toggleAttribute("data-lm-suppress-shortcuts", !theirs);
    if (!theirs) event.stopPropagation();
    if (event.type === "keyup") link.release(event.code, event.timeStamp);
    // What is typed into a page is its own, and never reaches the game as keys.
    if (page && (event.code === "Tab" || (page.typing && event.code !== "Escape"))) return;
    // In the app there is nothing else for Tab to reach, and the keys would go dead.
    if (event.code === "Tab" && !chord && root.closest(".sawa-window")) event.preventDefault();
    if (chord || BROWSERS_KEYS.test(event.code)) return;
    if (!page?.modal) event.preventDefault();
    const repeated = event.repeat && (link.playing || !REPEATING_KEYS.test(event.code));
    if (event.type !== "keydown" || repeated) return;
    const typed = event.key.length === 1 && !event.shiftKey;
    link.press(event.code, event.timeStamp, typed ? event.key : undefined);
  };
  const onPaste = (/** @type {ClipboardEvent} */ event) => {
    if (!link.config.typing || document.activeElement !== root) return;
    event.preventDefault();
    const digits = event.clipboardData?.getData("text").match(/\d/g) ?? [];
    for (const digit of digits.slice(0, MOST_PASTED)) link.press(`Digit${digit}`, event.timeStamp);
  };
  const suppress = () => root.toggleAttribute("data-lm-suppress-shortcuts", true);
  root.addEventListener("keydown", onKey, { signal });
  root.addEventListener("keyup", onKey, { signal });
  root.addEventListener("focus", suppress, { signal });
  document.addEventListener("paste", onPaste, { signal });
}

/** @param {Display} display @param {Link} link @param {AbortSignal} signal */
export function listenToMouse(display, link, signal) {
  let [sentOnPress, under] = [false, ""];
  // In play the press is what is timed, and a finger's mousedown comes only as it lifts.
  // Otherwise wait for the click: Lab moves focus before it.
  const onPress = (/** @type {PointerEvent} */ event) => {
    sentOnPress = link.playing && event.button === 0;
    if (!sentOnPress) return;
    if (!link.config.pointer) return link.click(...display.locate(event), event.timeStamp);
    // So that it is seen to lift, even off the stage.
    display.root.setPointerCapture(event.pointerId);
    link.pointer("down", event);
  };
  const onLift = (/** @type {PointerEvent} */ event) => link.config.pointer && link.pointer("up", event);
  /** @type {PointerEvent | null} */ let unsent = null;
  let resting = 0;
  const sendMove = () => {
    resting = unsent ? setTimeout(sendMove, MOVE_EVERY_MS) : 0;
    if (unsent && link.config.pointer) link.pointer("move", unsent);
    unsent = null;
  };
  const onPointerMove = (/** @type {PointerEvent} */ event) => {
    unsent = event;
    if (!resting) sendMove();
  };
  const onClick = (/** @type {MouseEvent} */ event) => {
    if (!sentOnPress) link.click(...display.locate(event), event.timeStamp);
    display.focus();
  };
  const onMove = (/** @type {MouseEvent} */ event) => {
    const [[x, y], { hotspots }] = [display.locate(event), link.config];
    const spot = hotspots.find(([l, t, w, h]) => x >= l && x < l + w && y >= t && y < t + h);
    display.root.style.cursor = spot || !hotspots.length ? "" : "default";
    if (spot && String(spot) !== under) link.point(x, y);
    under = String(spot);
  };
  const keepFocus = (/** @type {MouseEvent} */ event) => sentOnPress && event.preventDefault();
  display.root.addEventListener("pointerdown", onPress, { signal });
  display.root.addEventListener("pointerup", onLift, { signal });
  display.root.addEventListener("pointercancel", onLift, { signal });
  display.root.addEventListener("pointermove", onPointerMove, { signal });
  display.root.addEventListener("mousedown", keepFocus, { signal });
  display.root.addEventListener("click", onClick, { signal });
  display.root.addEventListener("mousemove", onMove, { signal });
}
