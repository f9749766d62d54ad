// The side panel, which the server draws. It is asked for after a reply is shown, one request at a time.

import { $, element, settings } from "../../page/static/dom.js";
import { held } from "../../page/static/store.js";
import { about, changes } from "../../page/static/turns.js";

const panel = $("#readings"); // Absent in script-only mode.
let drawn = {};
let isWaiting = false;

export const areEstimatesOpen = () => held.estimatesOpen ?? Boolean(settings.research || held.turn?.summarised);
const wanted = () => ({ conversation: held.conversation, isOpen: areEstimatesOpen() });
const isCurrent = ({ conversation, isOpen }) => conversation === held.conversation && isOpen === areEstimatesOpen();
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

export async function drawReadings() {
  if (!panel || isCurrent(drawn)) return;
  if (drawn.isOpen && !areEstimatesOpen()) wipe();
  if (isWaiting || held.pending) return;
  isWaiting = panel.ariaBusy = true;
  await painted();
  const asked = wanted();
  const content = await about("panel/insight", { estimates_open: asked.isOpen });
  isWaiting = panel.ariaBusy = false;
  if (!isCurrent(asked)) return drawReadings();
  if (content instanceof Error) {
    wipe();
    const again = element("button", { onclick: drawReadings }, "Try again");
    const notice = element("div", { className: "notice" }, element("p", {}, content.message), again);
    return panel.append(element("div", { className: "madsa" }, notice));
  }
  panel.innerHTML = content;
  drawn = asked;
}

function wipe() {
  panel?.replaceChildren();
  drawn = {};
}

changes.addEventListener("erase", wipe);
