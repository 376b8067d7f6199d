// Setting the box up, a pad that needs no scrolling, the rules' search and the calculator, on phones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Table, button, completeScore, faults, field, quiet, sees, tap } from "./table.js";

const look = async (page, name) => assert.deepEqual(await faults(page, name), [], name);

/** Made-up values, a step at a time. */
async function setUp(page) {
  await look(page, "set-up-offer");
  await tap(page, "Set it up", "Colours: put yellow", "Colours: put blue", "Colours: put purple");
  await look(page, "set-up-colours");
  await tap(page, "Keep", "VP: put 1", "VP: put 2", "VP: put 7", "VP: remove the last", "VP: put 3", "Keep");
  for (const [name, row] of [["Yellow row", "0 1 0 2"], ["Blue row", "0102"], ["Purple row", "1 0 3"]]) {
    await sees(page, name);
    await field(page, "VP").fill(row);
    await look(page, "set-up-row");
    await tap(page, "Keep");
  }
  await field(page, "Icons").fill("2 0 1 2");
  await tap(page, "Keep");
  await sees(page, "Trade good circles: how many are there?");
  await field(page, "Trade good circles").fill("20");
  await tap(page, "Keep", "VP: put 0", "VP: put 2");
  await field(page, "Vote circles").fill("15");
  await tap(page, "Keep", ...Array(8).fill("Rewards: put 2 VP"));
  await look(page, "set-up-wars");
  await tap(page, "Keep", "VP: put 2", "Votes: put 5", "Votes, space 4", "Votes: put 2");
  await look(page, "set-up-mecatol");
  await tap(page, "Keep");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

test("a box is set up on a phone, and then serves a pad and the scoring", { timeout: 600_000 }, async (context) => {
  const table = new Table();
  context.after(() => table.close());
  table.seat([["Ana", "Pad"], ["Bo", "Pad"], ["Cy", "Pad"]], "App");
  await table.start();
  const ana = await table.phone();
  await tap(ana, "Ana");
  await setUp(ana);

  await tap(ana, "Flip the first event", "Active sheet: Industry", "Claim purple commodity", "Roll the dice");
  await look(ana, "pad");
  const bottom = await ana.locator("footer").evaluate((footer) => footer.getBoundingClientRect().top);
  const inView = [ana.getByRole("img", { name: / die: / }), ana.getByRole("button", { name: /^(Left to spend|Claim|Spend|Active sheet)/ })];
  for (const part of (await Promise.all(inView.map((parts) => parts.all()))).flat()) {
    const { y, height } = await part.boundingBox();
    assert.ok(y > 0 && y + height <= bottom, await part.getAttribute("aria-label"));
  }
  assert.equal(await inView[0].count(), 6);

  // French and Polish on the narrowest phone.
  const [bo, cy] = [await table.phone(320, 568, { locale: "fr" }), await table.phone(320, 568, { locale: "pl" })];
  for (const [page, name] of [[bo, "Bo"], [cy, "Cy"]]) {
    await tap(page, name);
    for (const [nth, tab] of (await page.locator("footer > .even:last-child button").all()).entries()) {
      await tap(page, await tab.getAttribute("aria-label"));
      await look(page, `narrow-${name}-${nth}`);
    }
  }

  // Another seat's sheets are shut until every marker is down.
  await tap(bo, "Ana");
  await sees(bo, "quand tous les feutres sont posés");
  await tap(ana, "Table", "Ana: marker down", "Bo: marker down", "Cy: marker down");
  await bo.getByRole("dialog").getByText("1 PV").waitFor();
  await look(bo, "others-sheets");

  await tap(ana, "Rules");
  await ana.getByRole("searchbox").pressSequentially("wormhole twice");
  await quiet(ana);
  await look(ana, "rules-search");
  assert.equal(await ana.locator(".dialog > .column button").first().getAttribute("aria-label"), "Navigation: exploring");
  await tap(ana, "Navigation: exploring");
  assert.ok((await ana.locator("mark").allTextContents()).includes("wormhole"));

  // A game that is only scored, with the same box.
  for (const page of [ana, bo, cy]) await page.context().close();
  await table.kill();
  table.seat([["Ana", "Paper"], ["Bo", "Paper"], ["Cy", "Paper"]], "App", true);
  table.url = null;
  await table.start();
  const scorer = await table.phone();
  await tap(scorer, "Ana");
  await look(scorer, "count-start");
  await tap(scorer, "Navigation: keypad", "Navigation: add 3", "Navigation: add 5", "Navigation: remove the last number", "Navigation: add 9");
  await look(scorer, "count-navigation");
  assert.equal(await field(scorer, "Navigation sheet").inputValue(), "3+9");
  await field(scorer, "Unspent trade goods").pressSequentially("2+2+1");
  await completeScore(scorer);
  assert.equal(table.report().scores[0].total, 14);
  for (const [name, total] of [["Bo", "7"], ["Cy", "3x4"]]) {
    await tap(scorer, `${name}'s score`);
    await field(scorer, `${name}: Total`).fill(total);
    await look(scorer, "count-another");
    await tap(scorer, `${name}: Complete the score`);
  }
  await look(scorer, "count-sent");
  await tap(scorer, "Goals", "Ana plays Winnu.", "Table");
  await tap(scorer, await scorer.getByRole("button", { name: /^Played on/ }).getAttribute("aria-label"));
  await field(scorer, "Played on").fill("2025-05-04");
  await tap(scorer, "Keep", "Crown the winner");
  await sees(scorer, "Ana takes the throne");
  await button(scorer, "Undo").waitFor();
  assert.deepEqual(table.report().scores.map((score) => score.total), [3 + 9 + 2, 7, 12]);
  assert.deepEqual(table.errors, []);
});
