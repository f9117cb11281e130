// Renders the recipes of `synth.py`. `render` uses nothing outside itself, so that it can go to a worker.

export const SYNTH_RATE = 32000;

/** @param {any[][]} recipe @param {number} rate @returns {Float32Array} Mono, with peaks rounded off. */
export function render(recipe, rate) {
  const [TURN, RELEASE_SECONDS, WOBBLE_HERTZ] = [2 * Math.PI, 0.07, 5.5];
  const count = (/** @type {number} */ seconds) => Math.round(seconds * rate);
  /** @type {Float32Array[]} */ const made = [];

  /** The same each time, from -1 to 1. @param {number} length */
  function noise(length) {
    let state = 1;
    return new Float32Array(length).map(() => (state = (Math.imul(state, 1664525) + 1013904223) | 0) / 2 ** 31);
  }

  /** @type {Record<string, (...details: any[]) => Float32Array>} */
  const kinds = {
    tone([partials, attack, decay, vibrato], midi, seconds) {
      const samples = new Float32Array(count(seconds + RELEASE_SECONDS));
      const [pitch, { length }] = [440 * 2 ** ((midi - 69) / 12), samples];
      const phases = new Float64Array(length);
      for (let i = 0; i < length; i++) {
        const time = i / rate;
        phases[i] = TURN * pitch * time + (vibrato && vibrato * Math.sin(TURN * WOBBLE_HERTZ * time) * Math.min(1, time * 4));
      }
      let total = 0;
      for (const [multiple, strength] of partials) {
        total += strength;
        if (multiple * pitch >= rate / 2.5) continue;
        const fading = Math.exp((-decay * multiple ** 0.6) / rate);
        for (let i = 0, level = strength; i < length; i++, level *= fading) samples[i] += level * Math.sin(multiple * phases[i]);
      }
      for (let i = 0; i < length; i++) samples[i] *= Math.min(1, i / rate / attack, (length - 1 - i) / rate / RELEASE_SECONDS) / total;
      return samples;
    },

    glide(from, to, seconds) {
      let turns = 0;
      return new Float32Array(count(seconds)).map((_, i) => {
        const share = i / rate / seconds;
        turns += (from * (to / from) ** Math.sqrt(share)) / rate;
        return Math.sin(TURN * turns) * Math.min(1, i / rate / 0.002) * (1 - share) ** 2;
      });
    },

    hiss(seconds, smoothing) {
      const white = noise(count(seconds) + smoothing);
      return new Float32Array(count(seconds)).map((_, i) => ((white[i + smoothing] - white[i]) / 2) * (1 - i / rate / seconds) ** 3);
    },

    gust(seconds) {
      let [once, twice] = [0, 0];
      return noise(count(seconds)).map((white, i, { length }) => {
        twice += ((once += (white - once) / 13) - twice) / 13;
        return 1.5 * twice * Math.sin((Math.PI * i) / length) ** 2 * (1 - (0.7 * i) / length);
      });
    },

    mix(seconds, parts, level) {
      const samples = new Float32Array(Math.max(1, count(seconds)));
      const { length } = samples;
      for (const [number, at, volume] of parts) {
        const part = number === null ? samples.slice() : made[number];
        const most = Math.min(length, part.length);
        for (let i = 0, to = ((count(at) % length) + length) % length; i < most; i++, to = to + 1 === length ? 0 : to + 1) {
          samples[to] += part[i] * volume;
        }
      }
      const power = level ? samples.reduce((sum, each) => sum + each * each, 0) / length : 0;
      return power ? samples.map((each) => (each * level) / Math.sqrt(power)) : samples;
    },
  };

  for (const [kind, volume, ...details] of recipe) {
    const samples = kinds[kind](...details);
    if (volume !== 1) for (let i = 0; i < samples.length; i++) samples[i] *= volume;
    made.push(samples);
  }
  const samples = made[made.length - 1];
  for (let i = 0; i < samples.length; i++) samples[i] = Math.tanh(samples[i]);
  return samples;
}

/** Leaves all but the highest peaks alone, and bends those so that no sum clips. @param {BaseAudioContext} context */
export function ceiling(context) {
  const [KNEE, REACH, POINTS] = [0.8, 4, 2001];
  const curve = new Float32Array(POINTS).map((_, i) => {
    const sample = REACH * ((2 * i) / (POINTS - 1) - 1);
    const over = Math.abs(sample) - KNEE;
    return over > 0 ? Math.sign(sample) * (KNEE + (1 - KNEE) * Math.tanh(over / (1 - KNEE))) : sample;
  });
  const input = new GainNode(context, { gain: 1 / REACH });
  input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return input;
}

/** Renders in a worker, since a song takes long enough to hold up frames. */
export class Synth {
  /** @type {Worker | null} */ #worker = null;
  /** @type {((samples: Float32Array) => void)[]} */ #waiting = [];

  /** @param {any[][]} recipe @returns {Promise<Float32Array>} */
  render(recipe) {
    if (!this.#worker) {
      const source = `${render}\nonmessage = ({ data }) => { const made = render(data, ${SYNTH_RATE}); postMessage(made, [made.buffer]); };`;
      this.#worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
      this.#worker.onmessage = ({ data }) => this.#waiting.shift()?.(data);
      // Silence is better than a game that waits for ever.
      this.#worker.onerror = () => this.#waiting.shift()?.(new Float32Array(1));
    }
    this.#worker.postMessage(recipe);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  close() {
    this.#worker?.terminate();
  }
}
