// Why what was typed will not do: beside the field at fault, or else at the foot of the form.

import { byId, make } from "./dom.js";

export function showRefusal({ message, field }) {
  const input = typeof field === "string" ? fieldNamed(field) : field;
  if (!input) {
    byId("refusal").textContent = `That will not do: ${message}`;
    return byId("refusal").scrollIntoView({ block: "nearest" });
  }
  const sentence = `${message[0].toUpperCase()}${message.slice(1)}.`;
  const note = make("p", { id: "field-error", className: "problem field-error", role: "alert" }, sentence);
  (input.closest("label") ?? input).after(note);
  for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(input);
  input.setAttribute("aria-invalid", true);
  input.setAttribute("aria-errormessage", note.id);
  input.addEventListener("input", clearRefusal, { once: true });
  input.focus({ preventScroll: true });
  note.scrollIntoView({ block: "center" });
}

export function clearRefusal() {
  byId("refusal").textContent = "";
  byId("field-error")?.remove();
  const input = document.querySelector("[aria-invalid]");
  input?.removeAttribute("aria-invalid");
  input?.removeAttribute("aria-errormessage");
}

const fieldNamed = (name) =>
  document.querySelector(`[name="${name}"], .rules:not([hidden]) [data-rule="${name}"]`);
