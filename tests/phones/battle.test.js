// A battle between two players, entered and rolled on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Table, faults, sees, tap } from "./table.js";

const PLAYERS = [
  ["Ana", "Mentak Coalition"],
  ["Bo", "Sardakk N'orr"],
  ["Cy", "Naalu Collective"],
];

const look = async (page, name) => assert.deepEqual(await faults(page, `battle-${name}`), [], name);

test("a phone gets the odds of a battle and rolls it", { timeout: 180_000 }, async (context) => {
  const table = new Table();
  context.after(() => table.close());
  table.imperium(PLAYERS, 10, 'Tracked(1,Learn("Duranium Armor"))');
  await table.start();
  const cy = await table.phone(360);
  await tap(cy, "Cy", "Table", "Battle", "Attacker: Faction", "Ana", "Attacker: Cruiser: one more", "Attacker: Flagship: one more");
  await tap(cy, "Attacker: Combat modifier: one more", "Attacker: Casualty order", "Earlier: Flagship");
  await look(cy, "order");
  await tap(cy, "Done");
  await sees(cy, "Flagship › Cruiser");
  await tap(cy, "Gravity rift", "Ships: one more", "Roll");
  await cy.getByRole("dialog").getByText("Ships lost").waitFor();
  await look(cy, "rift");
  await tap(cy, "Close", "Defender", "Defender: Faction", "Bo", "Defender: Dreadnought: one more", "Defender: Abilities");
  await look(cy, "abilities");
  await tap(cy, "Morale Boost");
  await sees(cy, "Duranium Armor +");
  await sees(cy, "Attacker wins");
  await look(cy, "odds");
  await tap(cy, "Roll the battle");
  await sees(cy, "Ambush");
  await tap(cy, "Roll");
  await sees(cy, "Fourth Moon");
  await look(cy, "dice");
});
