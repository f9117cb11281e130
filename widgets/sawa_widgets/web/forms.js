// A form over the game, for what a canvas cannot take: words that a player types.

import { add } from "../stage/browser/notices.js";

/** @param {HTMLElement} form @param {any} field */
function addField(form, { name, label, value, most, choices }) {
  if (!choices) {
    const tag = most > 100 ? "textarea" : "input";
    return add(add(form, "label", { textContent: label }), tag, { name, value, maxLength: most });
  }
  const group = add(form, "fieldset");
  add(group, "legend", { textContent: label });
  for (const each of choices) add(add(group, "label", { textContent: each }), "input", { type: "radio", name, value: each });
}

/** Resolves with the fields by name, or with null if it was cancelled. @param {any} asked */
export function askForm({ title, fields, ok, cancel, colours }) {
  const dialog = add(document.body, "dialog", { className: "sawa-form", ariaLabel: title });
  for (const [name, colour] of Object.entries(colours)) dialog.style.setProperty(`--${name}`, colour);
  const form = add(dialog, "form", { method: "dialog" });
  add(form, "h2", { textContent: title });
  for (const field of fields) addField(form, field);
  const foot = add(form, "footer");
  add(foot, "button", { type: "button", textContent: cancel, onclick: () => dialog.close() });
  add(foot, "button", { textContent: ok, value: "ok" });
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      resolve(dialog.returnValue ? Object.fromEntries(new FormData(form)) : null);
      dialog.remove();
    };
  });
}
