import assert from "node:assert/strict";
import { test } from "node:test";
import { Table, button, doubleTap, faults, field, sees, tap } from "./table.js";

const NAMES = ["Ana", "Bo", "Cy"];
const SECRETS = ["Destroy Their Greatest Ship", "Spark a Rebellion"];
const CARDS = ["1 Leadership", "2 Diplomacy", "3 Politics", "4 Construction", "8 Imperial", "6 Warfare"];

const look = async (page, name) => assert.deepEqual(await faults(page, `imperium-${name}`), [], name);

test("two rounds of Twilight Imperium are played from phones alone, slips and all", { timeout: 600_000 }, async (context) => {
  const table = new Table();
  context.after(() => table.close());
  table.imperium(NAMES.map((name) => [name]), 10);
  await table.start();
  const phones = [await table.phone(), await table.phone(), await table.phone(320, 568)];
  const [ana, bo, cy] = phones;
  const heard = [];
  ana.on("response", async (response) => heard.push(await response.text().catch(() => "")));
  for (const [seat, page] of phones.entries()) await tap(page, NAMES[seat]);
  await tap(ana, "Start round 1");

  // A planet is added by mistake and removed. A wrong pick is undone on the phone that made it.
  await tap(bo, "Points", "Keep a secret objective here", SECRETS[0], "Keep a secret objective here", SECRETS[1]);
  await look(bo, "points");
  await tap(bo, "Mine", "Add a planet");
  await bo.getByRole("searchbox").fill("lo");
  await look(bo, "planets");
  await tap(bo, "Lodor 3/1", "Add a planet", "Quann 2/1", "More about Quann", "Remove");
  await tap(ana, "7 Technology", "Undo");
  for (const [nth, card] of CARDS.entries()) {
    await sees(phones[nth % 3], "Your turn");
    if (nth === 2) await look(cy, "pick");
    await tap(phones[nth % 3], card);
  }
  assert.ok(heard.length > 0 && !heard.some((page) => page.includes(SECRETS[0])), "another seat's secret stays secret");

  // Undoing Ana's turn leaves what Cy entered meanwhile.
  await look(ana, "action");
  await tap(ana, "Ana: Custodians", "Tactical action");
  await tap(cy, "Mine", ...Array(3).fill("Fragments: cultural: one more"), "Purge 3 for a relic: cultural", "The Codex");
  await look(cy, "mine");
  await tap(ana, "Undo", "Play 1 Leadership");
  await button(cy, "Purge: The Codex").waitFor();
  await tap(bo, "Follow 1 Leadership", "Play 8 Imperial", "Mine", "Add a planet");
  await tap(bo, await bo.getByRole("button", { name: /^Mecatol Rex/ }).getAttribute("aria-label"), "Turn");
  await doubleTap(bo, "A point for Mecatol Rex");
  await look(bo, "imperial");
  await tap(cy, "Play 3 Politics", "Choose a new Speaker", "Bo");
  await sees(bo, "· Speaker");

  // A double tap publishes one secret. A mistaken score is undone, and the planet before it stays.
  await tap(bo, "Points");
  await doubleTap(bo, `Bo: ${SECRETS[0]}`);
  await tap(bo, "Mine", "Add a planet", "Quann 2/1", "Points", "Gain a point: Relic", "Undo", "Mine");
  await button(bo, "Quann 2/1, exhausted").waitFor();
  for (const [seat, card] of [[0, 3], [1, 1], [2, 5]]) await tap(phones[seat], `Play ${CARDS[card]}`);
  for (const page of phones) await tap(page, "Pass");
  await doubleTap(ana, "Ana: Stage I, card 1");
  await look(ana, "scoring");

  // The rules allow one public objective. Bo asks to run the table, and overrides them.
  await tap(bo, "Table", "Run the table");
  await look(ana, "asked-to-run");
  await tap(ana, "Allow it");
  await tap(bo, "Override the rules");
  await look(bo, "table");
  await tap(bo, "Ana", "Ana: Stage I, card 2", "Table", "Override the rules", "Turn", "Reveal an objective", "To the agendas");
  await tap(bo, "Name the agenda", "Fleet Regulations");
  await tap(cy, "Vote: Against");
  await sees(cy, "Enter how many votes");
  await field(cy, "Cy's votes").fill("1");
  await tap(cy, "Vote: Against");
  await tap(ana, "Abstain");
  await tap(bo, "Lodor 1");
  await look(bo, "vote");
  await tap(bo, "Vote: For");
  await look(bo, "tie");
  await tap(bo, "Decide: For");
  await sees(ana, "Cy: Against (1)");
  await sees(ana, "Outcome: For");
  await tap(bo, "Second agenda", "Go on without a vote");

  const order = [bo, cy, ana];
  for (const [nth, card] of CARDS.entries()) await tap(order[nth % 3], card);
  for (const [seat, card] of [[0, 0], [1, 1], [2, 2], [0, 3], [1, 4], [2, 5]]) await tap(order[seat], `Play ${CARDS[card]}`);
  for (const page of order) await tap(page, "Pass");
  await tap(cy, "Mine");
  await tap(bo, "Reveal an objective", "Table", "End the game now");
  await sees(cy, "Ana takes the throne");

  const report = table.report();
  assert.deepEqual([report.rounds.length, report.seats.map((seat) => seat.total), report.laws], [2, [3, 2, 0], ["Fleet Regulations"]]);
  assert.deepEqual(table.errors, []);
});
