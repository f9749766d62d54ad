// The conversation on the screen: messages, progress, quick replies and the box.

import { $, element, settings } from "./dom.js";
import { helpAtHand, savePlan } from "./help.js";
import { useToken } from "./server.js";
import { held, update } from "./store.js";
import { begin, deliver, send, trouble } from "./turns.js";

const box = $("#message");
let openSummary, drawnTrouble;

function bubble({ own, text }) {
  const made = element("div", { className: own ? "bubble own" : "bubble", dir: "auto" });
  made.append(...(own ? [text] : text.split("\n\n")).map((part) => element("p", {}, part)));
  const row = element("div", { className: "said" }, element("span", { className: "unseen" }, own ? "You: " : "AI: "), made);
  return Object.assign(row, { said: text });
}

// Only what is new is added, so that a screen reader reads out only that.
function drawLog() {
  const log = $("#log");
  const messages = [...held.messages, ...(held.pending ? [{ own: true, text: held.pending.text }] : [])];
  const rows = [...log.children];
  const differs = rows.findIndex((row, index) => row.said !== messages[index]?.text);
  for (const row of differs < 0 ? [] : rows.slice(differs)) row.remove();
  const added = messages.slice(log.children.length).map(bubble);
  log.append(...added);
  return added.length > 0;
}

function drawProgress() {
  const marks = Object.entries(held.turn?.progress ?? {});
  const open = marks.find(([, mark]) => mark === "open");
  $("#steps").hidden = held.turn?.summarised || marks.every(([, mark]) => mark === "waiting");
  $("#steps span").textContent = `${marks.filter(([, mark]) => mark === "answered").length} of 8 answered`;
  if (open) $("#steps span").append(" · ", element("b", {}, settings.names[open[0]]));
  const order = ["answered", "skipped", "open", "waiting"];
  const sorted = marks.map(([, mark]) => mark).sort((a, b) => order.indexOf(a) - order.indexOf(b));
  $("#steps ol").replaceChildren(...sorted.map((className) => element("li", { className })));
}

function drawChoices() {
  const group = $("#choices");
  const button = (label, className, action = () => send(label)) =>
    // The second click of a double click would land on the next question's button.
    element("button", { className, onclick: (event) => event.detail < 2 && action() }, label);
  const { options = [], commands = [settings.start], asks, risk, summarised, at_risk: atRisk } = held.turn ?? {};
  const choices = [
    ...commands.filter((label) => label === settings.accept).map((label) => button(label, "option primary")),
    ...options.map((label) => button(label, "option")),
    ...(risk ? helpAtHand() : []),
    ...(summarised && !asks ? [button("Open your summary", "primary", openSummary)] : []),
    ...(atRisk && !asks ? [button("Save my safety plan", "", savePlan)] : []),
    ...commands.filter((label) => label !== settings.accept).map((label) => button(label, "quiet")),
  ];
  if (group.contains(document.activeElement)) group.focus({ preventScroll: true });
  group.replaceChildren(...(held.pending || !held.messages.length ? [] : choices));
}

function drawTrouble() {
  const kept = held.pending ? " Your message is kept, and will be sent as soon as it can be." : "";
  const words = trouble ? trouble.message + kept : "";
  const isNew = words !== drawnTrouble;
  $("#trouble").hidden = !trouble;
  $("#access").hidden = trouble?.status !== 401;
  if (isNew) {
    const urge = trouble?.status === undefined ? "" : "If you might not be safe, please don't wait for me.";
    $("#trouble").replaceChildren(...(trouble ? [element("p", {}, `${words} ${urge}`), ...helpAtHand()] : []));
  }
  drawnTrouble = words;
  return isNew && Boolean(trouble);
}

export function drawChat() {
  const isTyping = Boolean(held.pending) && !trouble;
  $("#welcome").hidden = held.messages.length > 0;
  $("#typing").replaceChildren(...(isTyping ? [$("#dots").content.cloneNode(true)] : []));
  $("#send").ariaDisabled = Boolean(held.pending);
  if (box.value !== held.draft) box.value = held.draft;
  fitBox();
  drawProgress();
  drawChoices();
  const [added, troubled] = [drawLog(), drawTrouble()];
  if (added || troubled) showLatest();
}

// A long reply is shown from its start, which is where an emergency number stands.
export function showLatest() {
  const scroller = $("#scroller");
  const latest = trouble ? $("#trouble") : $("#log").lastElementChild;
  scroller.scrollTop = !latest ? 0 : held.pending && !trouble ? scroller.scrollHeight : latest.offsetTop - 8;
}

function fitBox() {
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + 2}px`;
}

export function addToDraft(words) {
  update({ draft: `${held.draft} ${words}`.trim() });
  drawChat();
  box.focus();
}

export function connectChat(showSummary) {
  openSummary = showSummary;
  $("#talk").addEventListener("click", () => {
    begin();
    box.focus();
  });
  $("#questions").addEventListener("click", () => {
    send(settings.start);
    $("#choices").focus();
  });
  box.addEventListener("input", () => {
    update({ draft: box.value });
    fitBox();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    $("#composer").requestSubmit();
  });
  $("#composer").addEventListener("submit", (event) => {
    event.preventDefault();
    if (box.value.trim()) send(box.value.trim(), true);
  });
  $("#access").addEventListener("submit", (event) => {
    event.preventDefault();
    useToken($("#access input").value.trim());
    event.target.reset();
    deliver();
  });
}
