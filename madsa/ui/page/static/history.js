// Earlier summaries beside today's. They are read here, and never sent.

import { $, $$, element, settings } from "./dom.js";

const MAX_BYTES = 1_000_000;
const MAX_FILES = 60;
const DAY = 86_400_000;
const ITEMS = Object.keys(settings.names);
const NOTABLE_CHANGE = 5;
const earlier = new Map(); // By date.
let problems = [];

const numberIn = (text, pattern) => (pattern.test(text) ? Number(text.match(pattern)[1]) : null);

function fromPage(text) {
  const page = new DOMParser().parseFromString(text, "text/html");
  const result = page.querySelector(".result");
  const answers = [...page.querySelectorAll("tbody tr > td:nth-child(2)")].slice(0, ITEMS.length);
  return {
    date: result.previousElementSibling.textContent.trim().match(/[\d-]{10}( [\d:]{5})?$/)[0].replace(" ", "T"),
    total: numberIn(result.textContent, /total: (\d+) of 24/),
    scores: answers.map((cell) => numberIn(cell.textContent, /\((\d)\)/)),
  };
}

function fromFhir({ authored, item }) {
  const answer = (link) => item.find((each) => link.test(each.linkId))?.answer?.[0];
  const scored = item.filter((each) => /^\/442\d\d-\d$/.test(each.linkId));
  return {
    date: authored,
    total: answer(/phq8-total/)?.valueDecimal ?? null,
    scores: scored.map((each) => (each.answer ? settings.options.indexOf(each.answer[0].valueCoding.display) : null)),
  };
}

const fromJson = ({ date, total, items }) => ({ date, total, scores: ITEMS.map((key) => items[key].score) });

function parse(text) {
  const data = text.trimStart().startsWith("<") ? null : JSON.parse(text);
  const { date, total, scores } = !data ? fromPage(text) : data.resourceType ? fromFhir(data) : fromJson(data);
  const within = (value, most) => value === null || (Number.isInteger(value) && value >= 0 && value <= most);
  const when = new Date(`${date}T12:00`.slice(0, 16)); // The clock on the wall, or noon if only the day is given.
  if (
    isNaN(when) ||
    !within(total, 24) ||
    scores.length !== ITEMS.length ||
    !scores.every((score) => within(score, 3))
  ) {
    throw new RangeError();
  }
  return { when, total, scores };
}

async function load(files) {
  problems = files.length > MAX_FILES ? [`Only the first ${MAX_FILES} files were read.`] : [];
  for (const file of files.slice(0, MAX_FILES)) {
    try {
      const summary = parse(file.size > MAX_BYTES ? "" : await file.text());
      earlier.set(summary.when.getTime(), summary);
    } catch {
      problems.push(`${file.name} is not a summary that was downloaded from this chat.`);
    }
  }
  drawHistory();
}

function today() {
  const number = (text) => (text ? Number(text) : null);
  const scores = $$("#chart [data-item]").map((row) => number(row.dataset.score));
  return scores.some((score) => score !== null) ? [{ total: number($("#result").dataset.total), scores }] : [];
}

const dateOf = ({ when }) => when?.toLocaleDateString("en-GB", { dateStyle: "medium" }) ?? "Today";

function change(before, after) {
  const points = Math.abs(after.total - before.total);
  const moved = `${points} point${points === 1 ? "" : "s"} ${after.total < before.total ? "lower" : "higher"} than`;
  const meaning =
    points < NOTABLE_CHANGE
      ? "Totals often move by a few points from one week to the next."
      : after.total > before.total
        ? "A rise like this is worth telling a doctor about."
        : "Lower means fewer signs of depression.";
  return `Your latest total is ${points ? moved : "the same as"} on ${dateOf(before)}. ${meaning}`;
}

function totalsChart(summaries) {
  const rows = summaries.map((summary) => {
    const bar = element("span", { className: "bar", style: `--score: ${(3 * (summary.total ?? 0)) / 24}` });
    const total = summary.total === null ? "No total" : `${summary.total} of 24`;
    return element("div", {}, element("dt", {}, dateOf(summary)), element("dd", {}, bar, total));
  });
  return element("dl", { className: "totals" }, ...rows);
}

function itemsTable(pair) {
  const row = (tag, name, cells) =>
    element("tr", {}, element("th", {}, name), ...cells.map((cell) => element(tag, {}, String(cell ?? "–"))));
  const rows = ITEMS.map((key, at) =>
    row(
      "td",
      settings.names[key],
      pair.map(({ scores }) => scores[at]),
    ),
  );
  return element("table", {}, row("th", "Item, 0 to 3", pair.map(dateOf)), ...rows);
}

export function drawHistory() {
  const now = today();
  const isTodays = ({ when, scores }) => Date.now() - when < DAY && String(scores) === String(now[0]?.scores);
  const before = [...earlier.values()].filter((summary) => !isTodays(summary)).sort((a, b) => a.when - b.when);
  const all = earlier.size ? [...before, ...now] : [];
  const totalled = all.filter(({ total }) => total !== null);
  $("#history [role=status]").replaceChildren(
    ...problems.map((problem) => element("p", { className: "notice" }, problem)),
    ...(totalled.length > 1 ? [element("p", {}, change(...totalled.slice(-2)))] : []),
    ...(all.length ? [totalsChart(all), itemsTable(all.slice(-2))] : []),
  );
}

export function clearHistory() {
  earlier.clear();
  problems = [];
  drawHistory();
}

export function connectHistory() {
  $("#history input").addEventListener("change", async ({ target }) => {
    await load([...target.files]);
    target.value = "";
  });
}
