// The conversation on the screen: messages, progress, quick replies and the box.

import { $, element, settings } from "./dom.js";
import { country, helpAtHand, savePlan, withLinks } from "./help.js";
import { useToken } from "./server.js";
import { held, update } from "./store.js";
import { begin, deliver, send, trouble } from "./turns.js";

const box = $("#message");
let openSummary, drawnTrouble;

function bubble({ own, text }) {
  const parts = own ? [[text]] : text.split("\n\n").map(withLinks);
  const bubbles = parts.map((part) => element("div", { className: "bubble", dir: "auto" }, ...part));
  const who = element("span", { className: "unseen" }, own ? "You: " : "AI: ");
  return element("div", { className: own ? "said own" : "said", said: text }, who, ...bubbles);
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
  const {
    options = [],
    commands = [settings.start],
    asks,
    risk,
    summarised,
    at_risk: atRisk,
    in_danger: inDanger,
  } = held.turn ?? {};
  const choices = [
    ...commands.filter((label) => label === settings.accept).map((label) => button(label, "option primary accept")),
    ...options.map((label) => button(label, "option")),
    ...(risk && !inDanger ? helpAtHand() : []),
    ...(atRisk && !asks ? [button("Save my safety plan", "", savePlan)] : []),
    ...commands.filter((label) => label !== settings.accept).map((label) => button(label, "quiet")),
  ];
  if (group.contains(document.activeElement)) group.focus({ preventScroll: true });
  group.replaceChildren(...(held.pending || !held.messages.length ? [] : choices));
  const summary = summarised && !options.length ? [button("Open your summary", "primary", openSummary)] : [];
  $("#pinned").replaceChildren(...(inDanger ? helpAtHand(true) : summary));
}

// A reply that was not recorded has the help lines in its own words. A refusal may have none.
function notice(words) {
  const urge = `If you might not be safe, please don't wait for me. ${settings.directory} lists free help.`;
  const help = trouble.status === undefined ? "" : (!country() && trouble.help) || urge;
  const startAgain = element("button", { popoverTargetElement: $("#finish") }, "Clear it and start again");
  return [
    element("p", {}, ...withLinks(`${words} ${help}`)),
    ...helpAtHand(),
    ...(trouble.status === 409 ? [startAgain] : []),
  ];
}

function drawTrouble() {
  const kept = held.pending ? " Your message is kept, and will be sent as soon as it can be." : "";
  const words = trouble ? trouble.message + kept : "";
  const isNew = words !== drawnTrouble;
  $("#trouble").hidden = !trouble;
  $("#access").hidden = trouble?.status !== 401;
  if (isNew) {
    $("#trouble").replaceChildren(...(trouble ? notice(words) : []));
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
