// Watches a canvas's pixels once per animation frame. It knows nothing of how they get there.
(stage, { width, lane, corners, colour }) => {
  const SAME_FRAME_MS = 4;
  const frame = stage.getBoundingClientRect();
  let layers = [];
  const zoom = frame.width / width;
  const topmost = (x, y) => {
    const [left, top] = [frame.left + x * zoom, frame.top + y * zoom];
    const covers = ({ box }) =>
      box.left <= left && left < box.right && box.top <= top && top < box.bottom;
    return { left, top, ...layers.findLast(covers) };
  };
  // A column of pixels at a place in the scene.
  const read = (x, y, height = 1) => {
    const { canvas, box, left, top } = topmost(x, y);
    const scale = canvas.width / box.width;
    const rows = Math.ceil(height * scale * zoom);
    const place = [Math.round((left - box.left) * scale), Math.round((top - box.top) * scale)];
    return canvas.getContext("2d").getImageData(...place, 1, rows).data;
  };
  const lit = ([x, y]) => read(x, y).slice(0, 3).join() === colour.join();
  const seen = (points) => points.map(([x, y]) => read(x, y).join()).join();
  const shows = ({ points, was }) => (colour ? points.some(lit) : seen(points) !== was);
  const probe = { began: performance.now(), frames: 0, refreshes: 0, latencies: [], lost: 0 };
  let begun = 0;
  // A stage makes new canvases when it lowers its resolution.
  const attach = () => {
    const canvases = [stage, ...stage.querySelectorAll("canvas")].filter((c) => c.getContext);
    layers = canvases.map((canvas) => ({ canvas, box: canvas.getBoundingClientRect() }));
    // A frame begins by clearing the canvas under the lane or resetting it; some do so twice.
    const context = topmost(...lane).canvas.getContext("2d");
    for (const name of ["clearRect", "resetTransform"]) {
      const original = context[name].bind(context);
      context[name] = (...given) => {
        if (performance.now() - begun > SAME_FRAME_MS) probe.frames++;
        begun = performance.now();
        original(...given);
      };
    }
  };
  attach();
  let pending = null;
  let before = "";
  window.addEventListener(
    "keydown",
    (event) => {
      if (!corners[event.code]) return;
      if (pending) probe.lost++;
      const points = corners[event.code];
      pending = { at: event.timeStamp, points, was: colour || seen(points) };
    },
    true,
  );
  const watch = () => {
    if (!layers[0].canvas.isConnected) attach();
    const now = read(...lane).join();
    if (now !== before) probe.refreshes++;
    before = now;
    if (pending && shows(pending)) {
      probe.latencies.push(performance.now() - pending.at);
      pending = null;
    }
    probe.seconds = (performance.now() - probe.began) / 1000;
    requestAnimationFrame(watch);
  };
  requestAnimationFrame(watch);
  window.probe = probe;
};
