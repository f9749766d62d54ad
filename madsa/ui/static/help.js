// The help lines and the safety plan. They need no server.

import { $, $$, element, saveFile, settings } from "./dom.js";
import { held, update } from "./store.js";

const { countries, plan } = settings;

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

function card(lines) {
  const text = link("sms", lines.text, `Text ${lines.text}`);
  if (text && lines.keyword) text.href += `?&body=${encodeURIComponent(lines.keyword)}`;
  const links = [
    link("tel", lines.call, `Call ${lines.call}`, "primary"),
    text,
    link("tel", lines.emergency, `Emergency ${lines.emergency}`, "urgent"),
  ];
  return element("div", { className: "lines" }, element("p", {}, describe(lines)), element("div", { className: "row" }, ...links));
}

// For a notice or a reply: the lines themselves where the country is known, and always the way to the rest.
export function helpAtHand() {
  const more = element("button", { className: "quiet", popoverTargetElement: $("#help") }, "All help lines");
  return [countries[country()] && card(countries[country()]), more].filter(Boolean);
}

export function savePlan() {
  const steps = Object.keys(plan.steps).map((step) => [plan.words[step], held.plan[step]?.trim()].filter(Boolean).join("\n   "));
  const numbers = shown().map((lines) => `${describe(lines)} In an emergency, call ${lines.emergency}.`);
  const all = [...steps, [plan.call, ...numbers, plan.anywhere].join("\n   ")];
  const text = [plan.title, ...all.map((step, index) => `${index + 1}. ${step}`), plan.after].join("\n\n");
  saveFile("safety-plan.txt", "text/plain;charset=utf-8", `\ufeff${text}\n`);
}

export function drawHelp() {
  $("#country").value = country();
  $("#lines").replaceChildren(...shown().map(card));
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
