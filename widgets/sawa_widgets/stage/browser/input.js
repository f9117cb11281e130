// Keys and the mouse. Keys go by physical code, and the kernel says what each one does.

/** @import {Display} from "./display.js" */
/** @import {Link} from "./link.js" */

const BROWSERS_KEYS = /^(Tab|F\d+|CapsLock|NumLock|(Control|Alt|Meta|OS).*|Audio.*|Media.*|)$/;
const REPEATING_KEYS = /^(Arrow.*|Backspace)$/;
const MOST_PASTED = 20;
const MOVE_EVERY_MS = 33;
const JUST_FOCUSED_MS = 150;

/** What each key types on this keyboard. Only some browsers tell, and the rest is learnt by use. */
export async function keyLabels() {
  try {
    return Object.fromEntries(await /** @type {any} */ (navigator).keyboard.getLayoutMap());
  } catch {
    return {};
  }
}

/** @param {Display} display @param {Link} link @param {AbortSignal} signal */
export function listenToKeys(display, link, signal) {
  const { root, page } = display;
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    // While the game stands still, Ctrl+S and its like are the notebook's. JupyterLab reads this
    // attribute before the key gets here, so it is the modifier's own key event that lifts it.
    const theirs = chord && (!link.playing || (Boolean(page) && event.target === root));
    root.toggleAttribute("data-lm-suppress-shortcuts", !theirs);
    if (!theirs) event.stopPropagation();
    // macOS reports no key as coming up while Cmd is down.
    if (event.key === "Meta") link.releaseKeys(event.timeStamp);
    if (event.type === "keyup") link.release(event.code, event.timeStamp);
    // What is typed into a page is its own, and never reaches the game as keys.
    if (page && (event.code === "Tab" || (page.typing && event.code !== "Escape"))) return;
    // In the app there is nothing else for Tab to reach, and the keys would go dead.
    if (event.code === "Tab" && !chord && display.ownsFrame) event.preventDefault();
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
  const { root, frame, page } = display;
  let [sentOnPress, tookFocus, focusedAt, under] = [false, false, -Infinity, ""];
  // A tap ends with a made-up mouse move, which would land on the screen that the tap led to.
  let tapped = false;
  // A page has its own controls, except while a menu is painted on its canvas.
  const isOurs = (/** @type {any} */ { target }) =>
    (display.ownsFrame || root.contains(target)) && (!page || link.config.hotspots.length > 0);
  // In play the press is what is timed, and a finger's mousedown comes only as it lifts.
  // Otherwise wait for the click: Lab moves focus before it.
  const onPress = (/** @type {PointerEvent} */ event) => {
    link.notePointer(event);
    tookFocus = !root.contains(document.activeElement) || event.timeStamp - focusedAt < JUST_FOCUSED_MS;
    sentOnPress = !page && link.playing && event.button === 0 && isOurs(event);
    tapped = sentOnPress && event.pointerType === "touch";
    if (!sentOnPress) return;
    if (!link.config.pointer) return link.click(event, false);
    // So that it is seen to lift, even off the stage.
    root.setPointerCapture(event.pointerId);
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
    if (event.pointerType !== "touch") tapped = false;
    unsent = event;
    if (!resting) sendMove();
  };
  const onClick = (/** @type {MouseEvent} */ event) => {
    if (!isOurs(event)) return;
    if (!sentOnPress) link.click(event, tookFocus);
    display.focus();
  };
  const onMove = (/** @type {MouseEvent} */ event) => {
    if (tapped) return;
    const [[x, y], { hotspots }] = [display.locate(event), link.config];
    const spot = hotspots.find(([l, t, w, h]) => x >= l && x < l + w && y >= t && y < t + h);
    if (!page) root.style.cursor = spot || !hotspots.length ? "" : "default";
    if (spot && String(spot) !== under) link.point(x, y);
    under = String(spot);
  };
  const keepFocus = (/** @type {MouseEvent} */ event) => {
    if (sentOnPress || (display.ownsFrame && event.target === frame)) event.preventDefault();
  };
  // Coming back to the window gives it the focus just before the press.
  window.addEventListener("focus", (event) => (focusedAt = event.timeStamp), { signal });
  frame.addEventListener("pointerdown", onPress, { signal });
  frame.addEventListener("pointerup", onLift, { signal });
  frame.addEventListener("pointercancel", onLift, { signal });
  frame.addEventListener("pointermove", onPointerMove, { signal });
  frame.addEventListener("mousedown", keepFocus, { signal });
  frame.addEventListener("click", onClick, { signal });
  frame.addEventListener("mousemove", onMove, { signal });
}
