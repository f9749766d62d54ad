// Puts the page together: the three views, how long the conversation is kept, and clearing it.

import { connectChat, drawChat, showLatest } from "./chat.js";
import { $, $$, forgetTyping, settings } from "./dom.js";
import { connectHelp, drawHelp } from "./help.js";
import { clearHistory, connectHistory } from "./history.js";
import { held, keepAs, onOtherTab, update } from "./store.js";
import { clearPanels, connectSummary, drawPanel } from "./summary.js";
import { changes, clear, deliver, isBlank, trouble } from "./turns.js";
import { connectVoice, isRecording, stopVoice } from "./voice.js";

const IDLE = 60_000 * settings.idleMinutes;
const WARNING = Math.min(45_000, IDLE / 2);
const TAKE_OVER = 5000;
let view = "chat";

function draw() {
  const hasAnswers = held.turn?.summarised || Object.values(held.turn?.progress ?? {}).includes("answered");
  if (isBlank()) view = "chat";
  if (held.messages.length) $("#cleared").hidden = true;
  $("#views").hidden = !hasAnswers && view === "chat";
  if ($("#see-details")) $("#see-details").hidden = isBlank();
  $("[data-view=summary]").hidden = !hasAnswers;
  for (const button of $$("[data-view]")) {
    button.ariaCurrent = button.dataset.view === view;
    $(`#${button.dataset.view}`).hidden = button.dataset.view !== view;
  }
  for (const text of $$("[data-when]")) text.hidden = !text.dataset.when.includes(held.keep);
  $(`#keeping [value=${held.keep}]`).checked = true;
  drawHelp();
  drawChat();
  if (view !== "chat") drawPanel(view);
}

function show(name) {
  view = name;
  draw();
  if (name === "chat") showLatest();
  $(name === "chat" ? "#scroller" : `#${name}`).focus({ preventScroll: true });
}

// Whatever is open, nothing behind it can be reached. Help stays open, since someone may be reading a number from it.
const syncSheets = () => ($("main").inert = Boolean($('[popover=""]:popover-open')));
function closeSheets() {
  for (const sheet of $$("[popover]:not(#help)")) sheet.togglePopover(false);
  syncSheets();
}

// Whichever way the conversation was erased, nothing of it may stay in the page.
function leaveNoTrace() {
  stopVoice();
  clearPanels();
  clearHistory();
  forgetTyping();
}

async function finish(why) {
  closeSheets();
  const reached = clear();
  $("#welcome h2").focus();
  const late = (await reached) ? "" : " The server could not be reached, and will drop its own copy within minutes.";
  Object.assign($("#cleared"), { hidden: held.messages.length > 0, textContent: why + late });
}

function watchIdleness() {
  if (isRecording()) held.activeAt = Date.now();
  const hasWords = held.messages.length || held.draft || Object.keys(held.plan).length;
  const left = held.keep === "shared" && hasWords ? held.activeAt + IDLE - Date.now() : Infinity;
  $("#idle").togglePopover(left > 0 && left <= WARNING);
  if (left <= 0) finish("The conversation was cleared, because it was left for a while.");
}

function noteActivity() {
  watchIdleness(); // A sleeping device runs no timers, so the touch that wakes it must not count as staying.
  if (held.keep === "shared") update({ activeAt: Date.now() });
}

connectChat(() => show("summary"));
connectSummary(() => show("chat"));
connectHelp(draw);
connectHistory();
connectVoice();
changes.addEventListener("change", () => {
  if (trouble) view = "chat";
  draw();
});
changes.addEventListener("erase", leaveNoTrace);
onOtherTab(() => {
  if (isBlank() && !held.draft) leaveNoTrace();
  draw();
  const { pending } = held; // If the tab that sent it closes, this one takes over.
  if (pending) setTimeout(() => held.pending === pending && deliver(), TAKE_OVER);
});
for (const sheet of $$("[popover]")) sheet.addEventListener("toggle", syncSheets);
$("#see-details")?.addEventListener("click", () => {
  closeSheets();
  show("details");
});
for (const button of $$("[data-view]")) button.addEventListener("click", () => show(button.dataset.view));
for (const button of $$(".finish")) button.popoverTargetElement = $("#finish");
$("#clear").addEventListener("click", () => finish("Everything has been cleared. Take care of yourself."));
$("#keeping").addEventListener("change", ({ target }) => {
  keepAs(target.value);
  draw();
});
for (const kind of ["pointerdown", "click", "keydown", "input", "wheel"]) {
  addEventListener(kind, noteActivity, { capture: true, passive: true });
}
setInterval(watchIdleness, 1000);
watchIdleness();
deliver(); // Whatever was waiting for a reply before a refresh.
navigator.serviceWorker?.register("worker.js").catch(() => {}); // Without one, a refresh needs the server.
