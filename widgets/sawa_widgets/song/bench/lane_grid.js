// A grid of lanes by beats. It reports which cells a stroke crossed, and Python says what that does.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {HTMLElement} parent @param {string} className @param {string} [text] */
function child(parent, className, text = "") {
  const made = Object.assign(document.createElement("div"), { className, textContent: text });
  return parent.appendChild(made);
}

/** @param {HTMLElement} grid @param {any} picture @returns {HTMLElement[][]} by lane, then column */
function draw(grid, { lanes, division, stands, moves, icons, notes }) {
  const columns = stands.length * division;
  grid.replaceChildren();
  grid.style.setProperty("--columns", String(columns));
  child(grid, "sawa-lane-name", "beat");
  stands.forEach((_, beat) => {
    child(grid, "sawa-beat", String(beat + 1)).style.gridColumn = `span ${division}`;
  });
  const cells = lanes.map((name, lane) => {
    child(grid, "sawa-lane-name", name);
    return Array.from({ length: columns }, (_, column) => {
      const [cell, beat] = [child(grid, "sawa-cell"), Math.floor(column / division)];
      cell.classList.toggle("sawa-bar", column % (4 * division) === 0);
      cell.classList.toggle("sawa-between", column % division > 0);
      cell.classList.toggle("sawa-stands", stands[beat].includes(lane));
      cell.dataset.spot = `${column} ${lane}`;
      return cell;
    });
  });
  for (const [beat, lane] of moves) cells[lane]?.[beat * division]?.classList.add("sawa-move");
  for (const [column, lane, icon, words] of notes) {
    cells[lane][column].style.backgroundImage = `url(${icons[icon]})`;
    cells[lane][column].title = words;
  }
  return cells;
}

export default {
  /** @param {{model: any, el: HTMLElement}} view */
  render({ model, el }) {
    const grid = child(child(el, "sawa-lanes"), "sawa-lane-grid");
    Object.assign(grid, { tabIndex: 0, role: "application" });
    grid.ariaLabel = "Pattern. Arrows move, and Space draws or erases.";
    grid.dataset.lmSuppressShortcuts = "true";
    /** @type {HTMLElement[][]} */
    let cells = [];
    /** @type {Set<HTMLElement> | null} */
    let stroke = null;
    let cursor = [0, 0];

    /** @param {HTMLElement} cell */
    const spotOf = (cell) => String(cell.dataset.spot).split(" ").map(Number);
    /** @param {number} column @param {number} lane */
    const pointAt = (column, lane) => {
      if (!cells[lane]?.[column]) return;
      grid.querySelector(".sawa-cursor")?.classList.remove("sawa-cursor");
      cells[lane][column].classList.add("sawa-cursor");
      cursor = [column, lane];
    };
    /** @param {PointerEvent} event */
    const cross = (event) => {
      const cell = document.elementFromPoint(event.clientX, event.clientY);
      if (!stroke || !(cell instanceof HTMLElement && cell.dataset.spot && grid.contains(cell))) return;
      // A fast hand jumps over cells between two events.
      const to = spotOf(cell);
      const from = stroke.size ? cursor : to;
      const steps = Math.max(1, ...to.map((end, axis) => Math.abs(end - from[axis])));
      for (let step = 1; step <= steps; step++) {
        const [column, lane] = to.map((end, axis) => Math.round(from[axis] + ((end - from[axis]) * step) / steps));
        stroke.add(cells[lane][column]);
        cells[lane][column].classList.add("sawa-stroke");
      }
      pointAt(...to);
    };
    const show = () => {
      if (model.get("picture")) cells = draw(grid, model.get("picture"));
      pointAt(...cursor);
    };

    grid.onpointerdown = (event) => {
      if (event.button) return;
      stroke = new Set();
      grid.setPointerCapture(event.pointerId);
      cross(event);
    };
    grid.onpointermove = cross;
    grid.onpointerup = (event) => {
      if (stroke?.size) model.send({ cells: [...stroke].map(spotOf), pick: event.shiftKey });
      for (const cell of stroke ?? []) cell.classList.remove("sawa-stroke");
      stroke = null;
    };
    // JupyterLab would take a click with Shift for selecting cells.
    grid.onmousedown = (event) => event.stopPropagation();
    grid.onkeydown = (event) => {
      const way = ARROWS[event.code];
      if (way) pointAt(cursor[0] + way[0], cursor[1] + way[1]);
      else if (event.code === "Space") model.send({ cells: [cursor], pick: event.shiftKey });
      else return;
      grid.querySelector(".sawa-cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
      event.preventDefault();
      event.stopPropagation();
    };
    model.on("change:picture", show);
    show();
  },
};
