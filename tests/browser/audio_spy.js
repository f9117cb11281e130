// Records what a page asks of WebAudio, for the tests to read from `window.audio`.
window.audio = {
  reset() {
    const nothing = { contexts: [], sounding: new Set(), loops: [], started: 0 };
    return Object.assign(this, nothing, { lengths: [] });
  },
}.reset();

window.AudioContext = class extends AudioContext {
  constructor(options) {
    super(options);
    audio.contexts.push(this);
  }
};

const startSource = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when, offset) {
  audio.started++;
  audio.sounding.add(this);
  if (!this.loop) audio.lengths.push(this.buffer.duration);
  this.addEventListener("ended", () => audio.sounding.delete(this));
  if (this.loop) audio.loops.push({ source: this, when, offset });
  startSource.call(this, when, offset);
};

window.audio.silent = () => [...audio.sounding].every(({ context }) => context.state === "closed");

const [connect, targets] = [AudioNode.prototype.connect, new WeakMap()];
AudioNode.prototype.connect = function (target) {
  targets.set(this, target);
  return connect.call(this, target);
};

// How loud a node comes out of the speakers.
window.audio.level = (node) => (node ? (node.gain?.value ?? 1) * audio.level(targets.get(node)) : 1);
