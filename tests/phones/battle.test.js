// One battle, which two players enter and roll on their own phones while a third watches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Table, button, faults, quiet, sees, tap } from "./table.js";

const PLAYERS = [
  ["Ana", "Mentak Coalition"],
  ["Bo", "Sardakk N'orr"],
  ["Cy", "Naalu Collective"],
];

const look = async (page, name) => assert.deepEqual(await faults(page, `battle-${name}`), [], name);

test("each side enters its own fleet, and everybody sees the odds and the dice", { timeout: 180_000 }, async (context) => {
  const table = new Table();
  context.after(() => table.close());
  table.imperium(PLAYERS, 10, 'Tracked(1,Learn("Duranium Armor"))');
  await table.start();
  const [ana, bo, cy] = [await table.phone(360), await table.phone(), await table.phone()];
  await tap(bo, "Bo");
  await tap(cy, "Cy");
  await tap(ana, "Ana", "Table", "Battle", "Attacker: Faction", "Ana", "Attacker: Cruiser: one more", "Attacker: Flagship: one more");
  await tap(ana, "Attacker: Combat modifier: one more", "Attacker: Casualty order", "Earlier: Flagship");
  await look(ana, "order");
  await tap(ana, "Done");
  await sees(ana, "Flagship › Cruiser");
  await tap(ana, "Gravity rift", "Ships: one more", "Roll");
  await ana.getByRole("dialog").getByText("Ships lost").waitFor();
  await look(ana, "rift");
  await tap(ana, "Close", "Defender: Bo");

  await tap(bo, "Defender: Dreadnought: one more", "Defender: Abilities");
  await look(bo, "abilities");
  await tap(bo, "Morale Boost");
  await tap(cy, "Table", "Battle");
  for (const page of [ana, bo, cy]) await sees(page, "Duranium Armor +");
  await look(bo, "odds");
  await look(cy, "watching");
  for (const name of ["Roll the battle", "Clear both sides", "Gravity rift"]) assert.equal(await button(cy, name).count(), 0);

  await tap(ana, "Roll the battle");
  await sees(bo, "Ambush");
  await tap(bo, "Roll");
  await sees(cy, "Fourth Moon");
  await quiet(ana);
  await look(ana, "dice");
  assert.deepEqual(table.errors, []);
});
