// The summary and the details, which the server draws, and what can be done with them: edit, print and download.

import { $, $$, element, saveFile } from "./dom.js";
import { drawHistory } from "./history.js";
import { post } from "./server.js";
import { held } from "./store.js";
import { send } from "./turns.js";

const form = $("#export");
const drawnFor = {};
const dropped = new Set(); // Outlives a redraw, so that an edit never brings a quote back.

export async function drawPanel(name) {
  const { conversation } = held;
  const panel = $(`#${name} .panel`);
  if (drawnFor[name] === conversation) return;
  drawnFor[name] = conversation;
  panel.ariaBusy = true;
  if (name === "summary") form.checked.checked = false; // An answer may have changed.
  const content = await post(`panel/${name}`, { conversation }).catch((refusal) => refusal);
  if (drawnFor[name] !== conversation) return;
  panel.ariaBusy = false;
  if (content instanceof Error) {
    delete drawnFor[name];
    const again = element("button", { onclick: () => drawPanel(name) }, "Try again");
    return panel.replaceChildren(element("div", { className: "notice", role: "alert" }, element("p", {}, content.message), again));
  }
  const focused = document.activeElement.closest(".answer")?.querySelector("select").dataset.question;
  panel.innerHTML = content;
  for (const box of $$("[name=dropped]")) box.checked = dropped.has(box.value);
  if (focused) $(`select[data-question=${focused}]`).focus();
  drawHistory();
}

export function clearPanels() {
  for (const name of Object.keys(drawnFor)) delete drawnFor[name];
  for (const panel of $$(".panel")) panel.replaceChildren();
  $("#printed")?.remove();
  dropped.clear();
  form.reset();
}

async function save(choice) {
  const alert = $("#export [role=alert]");
  const unsent = $("#answers button:not([hidden])");
  if (unsent || held.pending) {
    alert.textContent = "One of your answers has a change that is not saved yet. Choose Change beside it first.";
    return unsent?.focus();
  }
  alert.textContent = "";
  try {
    const request = { conversation: held.conversation, name: form.person.value, drop_quotes: [...dropped] };
    const file = await post("api/export", { ...request, format: choice === "print" ? "html" : choice });
    if (choice !== "print") return saveFile(file.name, file.media_type, file.text);
    $("#printed")?.remove();
    const onload = (event) => event.target.contentWindow.print();
    document.body.append(element("iframe", { id: "printed", title: "Printable summary", inert: true, srcdoc: file.text, onload }));
  } catch (refusal) {
    alert.textContent = `${refusal.message} Nothing was saved.`;
  }
}

export function connectSummary(showChat) {
  const panel = $("#summary .panel");
  // Arrow keys pass through every option, so a choice counts only once it is confirmed.
  panel.addEventListener("change", ({ target }) => {
    if (target.name === "dropped") dropped[target.checked ? "add" : "delete"](target.value);
    else target.nextElementSibling.hidden = target.selectedOptions[0].defaultSelected;
  });
  panel.addEventListener("click", async ({ target }) => {
    if (!target.matches(".answer button")) return;
    await send(target.previousElementSibling.value);
    if (held.turn?.asks) showChat(); // A higher answer can call for the question about safety.
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save(event.submitter.value);
  });
}
