// The help lines and the safety plan. They need no server.

import { $, $$, element, saveFile, settings } from "./dom.js";
import { held, update } from "./store.js";

const { countries, directory, plan } = settings;

export function country() {
  const guess = navigator.language.split("-")[1]?.toUpperCase();
  return held.country ?? settings.country ?? (guess in countries ? guess : "");
}

// The chosen country's lines or, with none, everyone's.
const shown = () => (countries[country()] ? [countries[country()]] : Object.values(countries));
const describe = (lines) => `In ${lines.name}, ${lines.crisis}.`;

function link(scheme, number, label, className = "") {
  const digits = number?.match(/\+?\d[\d -]*/)?.[0].replace(/[ -]/g, "");
  return digits && element("a", { href: `${scheme}:${digits}`, className: `button ${className}` }, label);
}

function card(lines, isEmergency = false) {
  const text = link("sms", lines.text, `Text ${lines.text}`);
  if (text && lines.keyword) text.href += `?&body=${encodeURIComponent(lines.keyword)}`;
  const call = link("tel", lines.call, `Call ${lines.call}`, isEmergency ? "" : "primary");
  const emergency = link(
    "tel",
    lines.emergency,
    `Emergency ${lines.emergency}`,
    isEmergency ? "urgent primary" : "urgent",
  );
  const row = element("div", { className: "row" }, ...(isEmergency ? [emergency, call] : [call, text, emergency]));
  return element(
    "div",
    { className: "lines" },
    element("p", {}, isEmergency ? `In ${lines.name}:` : describe(lines)),
    row,
  );
}

// For a notice or a reply: the lines themselves where the country is known, and always the way to the rest.
export function helpAtHand(isEmergency = false) {
  const lines = countries[country()];
  const more = element(
    "button",
    { className: lines ? "quiet" : "urgent", popoverTargetElement: $("#help") },
    "All help lines",
  );
  return !lines ? [more] : isEmergency ? [card(lines, true)] : [card(lines), more];
}

// The agent's words about help, with the numbers that we know made into links.
export function withLinks(words) {
  if (!words.includes(directory) && !words.includes("emergency number")) return [words];
  const phones = Object.values(countries).flatMap((lines) => [lines.call, ...lines.emergency.split(" or ")]);
  const known = phones.filter((phone) => /^\d[\d ]*$/.test(phone)).sort((a, b) => b.length - a.length);
  return words.split(new RegExp(`(?<!\\d[ ,])\\b(${[...known, directory].join("|")})\\b(?! \\d)`)).map((part, index) => {
    if (index % 2 === 0) return part;
    const site = { href: `https://${directory}`, target: "_blank", rel: "noreferrer" };
    return element("a", part === directory ? site : { href: `tel:${part.replaceAll(" ", "")}` }, part);
  });
}

export function savePlan() {
  const steps = Object.keys(plan.steps).map((step) =>
    [plan.words[step], held.plan[step]?.trim()].filter(Boolean).join("\n   "),
  );
  const numbers = shown().map((lines) => `${describe(lines)} In an emergency, call ${lines.emergency}.`);
  const all = [...steps, [plan.call, ...numbers, plan.anywhere].join("\n   ")];
  const text = [plan.title, ...all.map((step, index) => `${index + 1}. ${step}`), plan.after].join("\n\n");
  saveFile("safety-plan.txt", "text/plain;charset=utf-8", `\ufeff${text}\n`);
}

export function drawHelp() {
  $("#country").value = country();
  $("#lines").replaceChildren(...shown().map((lines) => card(lines)));
  for (const box of $$("#plan textarea")) box.value = held.plan[box.name] ?? "";
}

export function connectHelp(countryChanged) {
  $("#country").addEventListener("change", (event) => {
    update({ country: event.target.value });
    countryChanged();
  });
  $("#plan").addEventListener("input", ({ target }) => update({ plan: { ...held.plan, [target.name]: target.value } }));
  $("#plan").addEventListener("submit", (event) => {
    event.preventDefault();
    savePlan();
  });
}
