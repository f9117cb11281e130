// The canvases, gradients and pictures of `canvases.py`, and the painting of its frames.

export class Easel {
  /** @type {Map<string, any>} */ #things = new Map();
  /** @type {Map<HTMLCanvasElement, number>} */ #groups = new Map();
  /** By group. @type {Map<number, (messages: object[]) => void>} */ #listeners = new Map();
  #scratch = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

  /** Returns a promise only if what follows must wait for it. @param {any} order @param {DataView[]} buffers */
  obey(order, buffers) {
    switch (order.kind) {
      case "canvas": {
        const [width, height] = order.size;
        const canvas = Object.assign(document.createElement("canvas"), { width, height });
        this.#groups.set(canvas, order.group);
        return void this.#things.set(order.reference, canvas);
      }
      case "gradient": {
        const gradient = this.#scratch[order.place.length > 4 ? "createRadialGradient" : "createLinearGradient"](...order.place);
        for (const [at, colour] of order.stops) gradient.addColorStop(at, colour);
        return void this.#things.set(order.reference, gradient);
      }
      case "image": {
        const src = URL.createObjectURL(new Blob([buffers[0]], { type: `image/${order.format}` }));
        const image = Object.assign(new Image(), { src });
        this.#things.set(order.reference, image);
        return image.decode();
      }
      case "drop":
        return order.references.forEach((/** @type {string} */ each) => this.#drop(each));
      case "frame":
        this.#paint(order.commands);
        return void this.#listeners.get(order.group)?.(order.messages);
    }
  }

  /** @param {string} reference */
  #drop(reference) {
    const thing = this.#things.get(reference);
    if (thing instanceof Image) URL.revokeObjectURL(thing.src);
    this.#groups.delete(thing);
    this.#things.delete(reference);
  }

  /** @param {[string, any[]][]} commands */
  #paint(commands) {
    /** @type {any} */ let context;
    for (const [name, given] of commands) {
      if (name === "switchCanvas") context = this.#things.get(given[0]).getContext("2d");
      else if (name === "clear") context.clearRect(0, 0, context.canvas.width, context.canvas.height);
      else if (name === "drawImage") context.drawImage(this.#things.get(given[0]), ...given.slice(1));
      else if (name === "fillStyle") context.fillStyle = this.#things.get(given[0]) ?? given[0];
      else if (typeof context[name] !== "function") context[name] = given[0];
      else context[name](...given);
    }
  }

  /** @param {string[]} references @param {number} opaque */
  async openLayers(references, opaque) {
    const canvases = references.map((each) => this.#things.get(each));
    canvases[opaque].getContext("2d", { alpha: false });
    const group = this.#groups.get(canvases[0]) ?? -1;
    const listen = (/** @type {(messages: object[]) => void} */ onFrame) => {
      this.#listeners.set(group, onFrame);
      return () => this.#listeners.delete(group);
    };
    return { canvases, listen };
  }
}
