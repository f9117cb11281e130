// Gamepads, as keys named Pad0 to Pad15 after the standard layout. The left stick is the cross.

/** @import {Link} from "./link.js" */

const POLL_MS = 4;
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
// Two thresholds, so that a stick that rests near one does not chatter.
const [STICK_ON, STICK_OFF] = [0.6, 0.35];
const [REPEAT_AFTER_MS, REPEAT_MS] = [400, 110];
const STALE_STAMP_MS = 50;

/** @param {Gamepad} pad @param {Map<number, number>} held @param {boolean} diagonals */
function buttonsDown(pad, held, diagonals) {
  const down = pad.buttons.slice(0, 16).flatMap((button, index) => (button.pressed ? [index] : []));
  const [x = 0, y = 0] = pad.axes;
  const leans = [[UP, -y], [DOWN, y], [LEFT, -x], [RIGHT, x]].sort((a, b) => b[1] - a[1]);
  if (diagonals) return [...down, ...leans.filter(([, reach]) => reach > STICK_OFF).map(([way]) => way)];
  const lean =
    leans.find(([way, reach]) => held.has(way) && reach > STICK_OFF) ??
    leans.find(([, reach]) => reach > STICK_ON);
  return lean ? [...down, lean[0]] : down;
}

/** @param {HTMLElement} root @param {Link} link @param {AbortSignal} signal */
export function listenToGamepads(root, link, signal) {
  /** For each pad, when each held button next repeats. @type {Map<number, Map<number, number>>} */
  const holding = new Map();
  let timer = 0;
  const connected = () => [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
  const poll = () => {
    const now = performance.now();
    for (const [seat, pad] of connected().entries()) {
      const stamp = now - pad.timestamp < STALE_STAMP_MS ? pad.timestamp : now;
      const codeOf = (/** @type {number} */ button) =>
        link.config.holds && seat ? `Pad${button}@${seat}` : `Pad${button}`;
      const [before, after] = [holding.get(pad.index) ?? new Map(), new Map()];
      for (const button of new Set(buttonsDown(pad, before, link.config.holds))) {
        const due = before.get(button);
        const repeats = due <= now && button >= UP && !link.playing;
        after.set(button, repeats ? now + REPEAT_MS : (due ?? now + REPEAT_AFTER_MS));
        if ((due === undefined || repeats) && document.activeElement === root) {
          link.press(codeOf(button), stamp);
        }
      }
      for (const button of before.keys()) if (!after.has(button)) link.release(codeOf(button), stamp);
      holding.set(pad.index, after);
    }
  };
  const watch = () => {
    clearInterval(timer);
    if (connected().length) timer = setInterval(poll, POLL_MS);
  };
  window.addEventListener("gamepadconnected", watch, { signal });
  window.addEventListener("gamepaddisconnected", watch, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
  watch();
}

/** A phone, and any gamepad that can. @param {number[]} pattern In ms: on, off, on and so on. */
export function vibrate(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
  let start = 0;
  pattern.forEach((duration, index) => {
    const rumble = () => {
      for (const pad of navigator.getGamepads?.() ?? []) {
        const effect = { duration, strongMagnitude: 1, weakMagnitude: 1 };
        pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
      }
    };
    if (index % 2 === 0) setTimeout(rumble, start);
    start += duration;
  });
}
