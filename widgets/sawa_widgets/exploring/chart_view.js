// Shows the chart's HTML, and tells the kernel which point was picked.
const REACH = 28; // In pixels, which is enough for a finger.
const PATIENCE_MS = 20000;

function nearest(view, { clientX, clientY, target, detail }) {
  if (target.dataset.point && !detail) return target; // Pressed with a key.
  let [best, least] = [null, REACH];
  for (const point of view.querySelectorAll("[data-point]")) {
    const { x, y, width, height } = point.getBoundingClientRect();
    const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    if (distance < least) [best, least] = [point, distance];
  }
  return best;
}

/** The game opens under the chart, which may be off the screen. */
function showGame(explorer) {
  const before = explorer.querySelector(".sawa-stage");
  const watcher = new MutationObserver(() => {
    const stage = explorer.querySelector(".sawa-stage");
    if (stage === before || !stage?.querySelector("canvas")) return;
    watcher.disconnect();
    requestAnimationFrame(() => stage.scrollIntoView({ block: "nearest" }));
  });
  watcher.observe(explorer, { childList: true, subtree: true });
  setTimeout(() => watcher.disconnect(), PATIENCE_MS);
}

function render({ model, el }) {
  const show = () => (el.innerHTML = model.get("value"));
  el.classList.add("sawa-chart");
  el.addEventListener("click", (event) => {
    const point = nearest(el, event);
    if (!point) return;
    el.querySelector(".sawa-picked")?.classList.remove("sawa-picked");
    point.classList.add("sawa-picked");
    model.send(point.dataset.point.split(" ").map(Number));
    showGame(el.parentElement);
  });
  // JupyterLab would take these keys for its own commands.
  el.addEventListener("keydown", (event) => {
    if (event.target.dataset.point && ["Enter", " "].includes(event.key)) event.stopPropagation();
  });
  model.on("change:value", show);
  show();
  return () => model.off("change:value", show);
}

export default { render };
