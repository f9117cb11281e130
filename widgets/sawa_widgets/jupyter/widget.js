// The stage's host in Jupyter. All of ipycanvas's private names on this side are here.

import { mount } from "../stage/browser/companion.js";

/**
 * The canvases of ipycanvas's models themselves. A view of one would copy it on every frame, swallow
 * the mouse wheel, and send the kernel a message for each mouse move.
 * @param {any} model @param {string[]} references @param {number} opaque
 */
async function openLayers(model, references, opaque) {
  const ids = references.map((each) => each.replace("IPY_MODEL_", ""));
  const models = await Promise.all(ids.map((id) => model.widget_manager.get_model(id)));
  models[opaque].canvas = models[opaque].canvas.cloneNode();
  models[opaque].ctx = models[opaque].canvas.getContext("2d", { alpha: false });
  const manager = models[0].get("_canvas_manager");
  const listen = (/** @type {(messages: object[]) => void} */ onFrame) => {
    const listener = async (/** @type {{frame_messages: object[]}} */ { frame_messages }) => {
      try {
        // ipycanvas queues frames: one has not been drawn until this settles.
        await manager.currentProcessing;
      } catch (error) {
        return onFrame([{ type: "error", text: String(error) }]);
      }
      onFrame(frame_messages);
    };
    manager.on("msg:custom", listener);
    return () => manager.off("msg:custom", listener);
  };
  return { canvases: models.map((each) => each.canvas), listen };
}

export default {
  /** @param {{model: any, el: HTMLElement, signal: AbortSignal}} view */
  async render({ model, el, signal }) {
    await mount(el, signal, {
      appearance: () => model.get("_appearance"),
      onRestyle: (listener) => model.on("change:_appearance", listener),
      send: (message) => model.send({ sawa: true, ...message }),
      onMessage: (listener) => model.on("msg:custom", listener),
      openLayers: (references, opaque) => openLayers(model, references, opaque),
    });
  },
};
