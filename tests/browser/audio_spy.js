// Records what a page asks of WebAudio, for the tests to read from `window.audio`.
window.audio = { contexts: [], sounding: new Set(), loops: [], started: 0 };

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
  this.addEventListener("ended", () => audio.sounding.delete(this));
  if (this.loop) audio.loops.push({ source: this, when, offset });
  startSource.call(this, when, offset);
};

window.audio.silent = () => [...audio.sounding].every(({ context }) => context.state === "closed");
