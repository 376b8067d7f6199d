// A pad whose sheets the box knows, a Paper player's page, and the ending.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Table, completeScore, faults, goOn, sees, tap } from "./table.js";

const look = async (page, name) => assert.deepEqual(await faults(page, `night-${name}`), [], name);

test("a known sheet's pad needs no scrolling, and the result is revealed", { timeout: 300_000 }, async (context) => {
  const table = new Table();
  context.after(() => table.close());
  table.run("simulate", "--players", "3", "--seed", "4", "--depth", "sheets", "--short-stage-five", "--save", table.save);
  const [header, setup, stocked] = table.lines();
  const depths = ["Pad", "Paper", "Pad"];
  table.write([header, setup.replaceAll("depth:Sheets", () => `depth:${depths.shift()}`), stocked]);
  await table.start();
  const phones = [await table.phone(), await table.phone(), await table.phone()];
  const [pad, paper, other] = phones;
  for (const [seat, page] of phones.entries()) await tap(page, `Seat ${seat + 1}`);
  await goOn(pad);
  await look(pad, "no-sheet");

  for (const sheet of ["Navigation", "Expansion", "Industry", "Warfare"]) {
    await tap(pad, `Active sheet: ${sheet}`);
    await look(pad, sheet);
    const unusable = await pad.locator("main :is(.large_tiles, .keypad, .choices) > button").evaluateAll((buttons) => {
      const { bottom } = document.querySelector("main").getBoundingClientRect();
      return buttons.filter((button) => button.getBoundingClientRect().bottom > bottom || !/\p{L}{2}/u.test(button.innerText)).map((button) => button.ariaLabel);
    });
    assert.deepEqual(unusable, [], sheet);
  }
  await tap(pad, "More");
  await look(pad, "more");
  await tap(pad, "Claim 5 VP");
  await tap(paper, "Seat 2: Mecatol Rex");
  await goOn(pad);
  await sees(other, "Seat 2 reaches Mecatol Rex!");
  await look(paper, "paper");

  await tap(pad, "Table", "End the game now");
  await goOn(pad);
  for (const page of phones) await completeScore(page);
  await goOn(pad);
  await paper.locator(".revealing").waitFor();
  const opacity = () => paper.getByText("takes the throne").evaluate((verdict) => getComputedStyle(verdict.parentElement).opacity);
  assert.equal(await opacity(), "0");
  await paper.touchscreen.tap(200, 300);
  assert.equal(await opacity(), "1");
  await look(paper, "result");
  assert.deepEqual(table.errors, []);
});
