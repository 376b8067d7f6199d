// Six players of Prophecy of Kings, with planets, technologies and tokens tracked, from phones alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Table, button, faults, field, sees, tap } from "./table.js";

const PLAYERS = [
  ["Ana", "Federation of Sol"],
  ["Bo", "Nekro Virus"],
  ["Cy", "Naalu Collective"],
  ["Di", "Argent Flight"],
  ["Ed", "Universities of Jol-Nar"],
  ["Flo", "Council Keleres"],
];
const CARDS = ["7 Technology", "3 Politics", "8 Imperial", "5 Trade", "6 Warfare", "1 Leadership"];

const look = async (page, name) => assert.deepEqual(await faults(page, `six-${name}`), [], name);

/** Pays in the way that the open dialog suggests. */
const pay = async (page) => tap(page, await page.getByRole("button", { name: /^Pay with/ }).getAttribute("aria-label"));

async function vote(page, outcome, planet) {
  await tap(page, planet, `Vote: ${outcome}`);
}

test("six factions play two rounds with planets and technologies", { timeout: 600_000 }, async (context) => {
  const table = new Table();
  context.after(() => table.close());
  table.imperium(PLAYERS, 12, 'Galaxy("26 27 34 25 19 20 21 22 23 24 28 29 30 31 32 33 35 36 0 37 38 0 39 40 0 41 42 0 43 44 0 45 46 0 47 48")');
  await table.start();
  const phones = [];
  for (const [name] of PLAYERS) {
    phones.push(await table.phone(name === "Flo" ? 320 : 390));
    await tap(phones.at(-1), name);
  }
  const [ana, bo, cy, di, ed, flo] = phones;
  await tap(di, ...["Neural Motivator", "Plasma Scoring"].flatMap((name) => ["Di: Choose a starting technology", name]));
  await look(di, "faction");
  await tap(flo, "Flo: Choose a home system", "2 Moll Primus");
  await tap(ana, "Count tokens and goods", "Start round 1", "Go on anyway", "Stage I, card 1", "Name the card", "Expand Borders", "Close");
  await tap(ana, "Stage I, card 2", "Name the card", "Develop Weaponry", "Close");
  await look(ana, "pick");
  for (const [seat, card] of CARDS.entries()) await tap(phones[seat], card);

  // Naalu go first. A planet is taken on the map after the turn has moved on.
  await tap(cy, "Tactical action", "Cy: Take a planet");
  await look(cy, "map");
  await tap(cy, "26 Lodor", "Lodor 3/1");
  await sees(cy, "cultural exploration deck");
  await look(cy, "system");
  await tap(cy, "Cy: Attach", "Lodor: Dyson Sphere", "Close");
  await tap(flo, "Play 1 Leadership");
  await tap(bo, "Play 3 Politics");
  await tap(di, "Mine", ...Array(5).fill("Trade goods: one more"), "Turn", "Di: Custodians");
  await look(di, "custodians");
  await pay(di);
  await tap(di, "Di: Produce", "Cruiser: one more", "Fighter: one more", "Fighter: one more");
  await sees(di, "Cost: 3 resources. Units: 3 of 4.");
  await look(di, "produce");
  await pay(di);
  await tap(di, "Tactical action");
  await tap(bo, "Choose a new Speaker", "Ed");
  await tap(ed, "Play 6 Warfare");
  await tap(ana, "Play 7 Technology", "Ana: Research");
  await look(ana, "research");
  await tap(ana, "Gravity Drive");
  await tap(ed, "Follow 7 Technology", "Ed: Research", "Cruiser II");
  await tap(bo, "Follow 7 Technology", "Bo: Tokens +3");
  await pay(bo);
  await tap(flo, "Follow 7 Technology", "Flo: Research", "Sarween Tools");
  await look(flo, "fee");
  await pay(flo);
  await tap(flo, "Played earlier: 6 Warfare", "Follow 6 Warfare", "Close");
  await look(ed, "action");
  await tap(cy, "Play 8 Imperial", "Score a public objective", "Expand Borders");
  await sees(cy, "Cy has only 1 of the 6");
  await look(cy, "unmet");
  await tap(cy, "Go on anyway");
  for (const page of [flo, bo]) await tap(page, "Pass");
  await tap(di, "Play 5 Trade");
  for (const page of [ed, ana, cy, di]) await tap(page, "Pass");
  await sees(ed, "Own 2 unit upgrades (1/2)");
  await look(ed, "scoring");
  await tap(ana, "Ana: Expand Borders");
  await tap(ana, "Reveal an objective");
  await tap(ana, "Ana: Tactic → Fleet");
  await sees(ana, "Tactic 5 · Fleet 4 · Strategy 2");
  await look(ana, "upkeep");

  await tap(ana, "To the agendas", "Name the agenda", "Mutiny");
  await tap(bo, "Riders: Bo", "Galactic Threat", "For");
  await tap(flo, "Riders: Flo", "Imperial Rider", "For");
  await sees(di, "The faction adds 6");
  await look(di, "vote");
  await vote(di, "For", "Avar 1");
  await vote(ana, "Against", "Jord 2");
  await vote(cy, "For", "Lodor 2");
  await tap(ed, "Nar 3");
  await field(ed, "Votes from cards").fill("1");
  await tap(ed, "Vote: Against");
  await tap(ana, "Resolve the vote", "Second agenda");
  await sees(ana, "has not been applied");
  await tap(ana, "Go back");
  await look(ana, "outcome");
  await tap(ana, "Apply the outcome", "Second agenda", "Go on without a vote");

  for (const [nth, card] of CARDS.entries()) await tap(phones[(4 + nth) % 6], card);
  await tap(cy, "Cy: Take a planet", "Find it by name", "Quann 2/1", "Play 6 Warfare");
  await tap(di, "Di: Take a planet", "26 Lodor", "Lodor 5/2 (Cy)");
  await sees(di, "Lodor is taken from Cy");
  await tap(di, "Close", "Play 1 Leadership");
  for (const [page, card] of [[flo, 1], [bo, 3], [ed, 0], [ana, 2]]) await tap(page, `Play ${CARDS[card]}`);
  for (const page of [cy, di, flo, bo, ed, ana]) await tap(page, "Pass");
  await tap(flo, "Mine");
  await look(flo, "mine");
  await button(ana, "Reveal an objective").waitFor();

  const report = table.report();
  assert.deepEqual([report.rounds.length, report.seats.map((seat) => seat.total)], [2, [1, 0, 2, 2, 0, 1]]);
  assert.deepEqual(table.errors, []);
});
