// Whole games with the owner's own box, from phones alone, with a slip of each kind and its mending.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Table, button, completeScore, doubleTap, faults, field, goOn, nextStep, sees, settled, tap, touch } from "./table.js";

const look = async (page, name) => assert.deepEqual(await faults(page, name), [], name);

/** Fills every row of every open question with its second button. */
async function answerAll(page) {
  const asks = page.getByRole("button", { name: /^\d+ questions?$/ });
  if (await asks.count()) await tap(page, await asks.getAttribute("aria-label"));
  const dialog = page.getByRole("dialog", { name: "What is printed there?" });
  while (await dialog.count()) {
    const rows = await dialog.locator(".printed-row").all();
    for (const row of rows) {
      await row.locator(".printed button").first().tap();
      for (let space = 0; space < 8; space += 1) await row.locator(".spaces:not(.printed) button").nth(1).tap();
    }
    const circles = dialog.getByRole("textbox", { name: /circles$/ });
    if (await circles.count()) await circles.fill("20");
    await tap(page, rows.length ? "Keep" : await dialog.locator(".column > div > button").nth(1).getAttribute("aria-label"));
  }
}

test("three players make every kind of slip and mend it", { timeout: 600_000 }, async (context) => {
  const table = new Table();
  context.after(() => table.close());
  table.seat([["Ana", "Paper"], ["Bo", "Pad"], ["Cy", "Paper"]], "App");
  await table.start();
  const phones = [await table.phone(), await table.phone(), await table.phone()];
  const [ana, bo, cy] = phones;

  // The wrong seat, and the wrong name.
  await tap(cy, "Bo", "Table", "Leave this seat", "Cy", "Table", "Rename");
  await field(cy, "Name of seat 3").fill("Cyd");
  await tap(cy, "Rename", "Round");
  await tap(ana, "Ana");
  await tap(bo, "Bo");
  await look(ana, "own-setup");
  await tap(ana, "Flip the first event");

  // A double tap claims two, and answers once. The answer is undone, put off, and given wrongly and mended.
  await tap(bo, "Active sheet: Expansion");
  const place = await button(bo, "Claim population").boundingBox();
  await doubleTap(bo, "Claim population");
  assert.deepEqual(await button(bo, "Claim population").boundingBox(), place, "a question moves nothing");
  await look(bo, "own-pad");
  await sees(bo, "0+? VP");
  await tap(bo, "1 question");
  await doubleTap(bo, "VP: put 6");
  await look(bo, "own-question");
  await bo.goBack();
  await bo.getByRole("dialog").waitFor({ state: "detached" });
  await tap(bo, "1 question");
  await doubleTap(bo, "Keep");
  await sees(bo, "12 VP");
  await tap(bo, "Undo");
  await sees(bo, "Undone: Copied from the box: Population track");
  await tap(bo, "Later", "1 question");
  await field(bo, "VP").fill("1 5 3");
  await tap(bo, "Keep", "Table", "Mend a printed value");
  await look(bo, "own-mend");
  await tap(bo, "Population track (Expansion B)", "VP, space 2", "VP: put 2", "Keep");
  await sees(bo, "3 VP");
  await bo.goBack();
  await button(bo, "Claim planet").waitFor();

  // A goal is declared by mistake. A step is taken too early, and Bo hears what its undo cost him.
  await tap(cy, "Goals", "Cyd: Warfare objective", "Warfare objective", "Withdraw Cyd's claim", "Close", "Round");
  await doubleTap(ana, "Roll the dice");
  await tap(ana, "Next event");
  await tap(bo, "Active sheet: Warfare", "Claim vote");
  await tap(ana, "Undo");
  await sees(ana, "Bo: 1 entry made since then");
  await tap(ana, "Go on anyway");
  await sees(bo, "has taken back an entry of yours");
  await look(bo, "own-lost");
  await tap(bo, "Dismiss");
  await tap(ana, "Next event");

  // Out of reach, with no sheet picked: two sheets, a value from the drawer, a spend and an undo.
  await sees(bo, "Round 2");
  await table.kill();
  await sees(bo, "Looking for the table");
  await touch(bo, "Active sheet: Industry", "Claim 4 VP", "Claim planet", "Active sheet: Warfare", "Other VP", "7 VP", "Spend planet", "Claim 5 VP", "Undo");
  await look(bo, "own-offline");
  await table.start();
  for (const page of phones) await settled(page);
  await tap(bo, "Score");
  for (const points of ["Industry: 4", "Warfare: 7"]) await button(bo, points).waitFor();
  await tap(bo, "Pad");

  for (let next = await nextStep(ana), councils = 0; next !== "Complete the score"; next = await nextStep(ana)) {
    if (next === "Send both strengths") {
      for (const page of phones) {
        for (const side of ["left", "right"]) await page.getByRole("textbox", { name: new RegExp(`on the ${side}$`) }).fill("2");
        if (page === ana) await look(ana, "own-war");
        await tap(page, "Send both strengths");
      }
    } else if (next === "Send the ballot") {
      for (const [page, side] of [[ana, "Pass"], [bo, "Abstain"], [cy, "Fail"]]) {
        await page.getByLabel(side).first().check();
        if (page !== bo) await field(page, "Votes").fill("2");
        if (page !== cy || councils > 0) await tap(page, "Send the ballot");
      }
      if (councils++ === 0) {
        // Cyd's ballot is typed and not sent. Ana opens hers again, and it is as she cast it.
        await doubleTap(ana, "Count the votes");
        await sees(ana, "Cyd: numbers on their screen that are typed, but not sent");
        await look(ana, "own-unsent");
        await ana.goBack();
        await tap(ana, "2 votes: Pass");
        assert.equal(await field(ana, "Votes").inputValue(), "2");
        await tap(ana, "Send the ballot");
        await tap(cy, "Send the ballot");
        await tap(ana, "Count the votes", "Roll off");
        await sees(cy, "Pass 2 · Fail 2");
        await look(cy, "own-tie");
      }
    }
    await goOn(ana);
  }

  // A half-typed score outlasts another tab and a reload, and the crown does not pass over it.
  await field(ana, "Navigation sheet").fill("140+");
  await answerAll(ana);
  await tap(ana, "Table");
  await sees(ana, "Waiting for the scores of");
  await ana.reload();
  await tap(ana, "Round");
  assert.equal(await field(ana, "Navigation sheet").inputValue(), "140+");
  await look(ana, "own-score");
  await field(ana, "Navigation sheet").fill("140+2");
  for (const page of [ana, bo, cy]) await completeScore(page);
  await tap(ana, "Crown the winner");
  await sees(cy, "Ana takes the throne");
  await tap(ana, "Undo", "Cyd's score");
  await field(ana, "Cyd: Expansion sheet").fill("250");
  await tap(ana, "Cyd: Complete the score", "Crown the winner");
  await sees(bo, "Cyd takes the throne");
  assert.equal(table.report().scores[2].expansion.sheet, 250);
  assert.deepEqual(table.errors, []);
});

test("a solo player runs the table's own cards, dice and AI from a phone", { timeout: 600_000 }, async (context) => {
  const table = new Table();
  context.after(() => table.close());
  table.seat([["Ana", "Paper"]], "Table");
  await table.start();
  const ana = await table.phone();
  await tap(ana, "Ana", "Enter its tracks, once");
  await field(ana, "Strength: Stage II").fill("1 2 3");
  await look(ana, "solo-tracks");
  await tap(ana, "Close", "Enter its tracks, once");
  assert.equal(await field(ana, "Strength: Stage II").inputValue(), "1 2 3");
  await tap(ana, "Close", "Another card");
  await look(ana, "solo-cards");
  await tap(ana, "Flipped: Convene the Council", "Undo", "Flipped: First Ventures", "The dice are rolled");
  await sees(ana, "cross out the next icon on the AI's track");
  await look(ana, "solo-dice");
  await tap(ana, "The dice on the table");
  for (const die of [1, 2, 3]) await ana.getByRole("radiogroup", { name: `Black die ${die}` }).getByLabel("research").check();
  await tap(ana, "Enter these dice");
  await sees(ana, "Spend 3 research");

  await tap(ana, "Goals", "Mecatol Rex", "The AI: Mecatol Rex");
  await look(ana, "solo-goal");
  await tap(ana, "Close", "Table");
  await look(ana, "solo-table");
  await tap(ana, "Switch to a pad");
  await field(ana, "VP on Expansion").fill("4+2");
  await look(ana, "solo-holdings");
  await tap(ana, "Switch to a pad", "Pad");
  await sees(ana, "6 VP");

  for (let next = await nextStep(ana); next !== "Crown the winner"; next = await nextStep(ana)) {
    if (next.startsWith("Send")) {
      if (next === "Send both strengths") for (const side of ["left", "right"]) await field(ana, `Marked nodes on the ${side}`).fill("3");
      await tap(ana, next);
      // The AI's number is mistyped, and mended.
      for (const number of ["30", "3"]) {
        await ana.getByRole("textbox", { name: /^The AI's/ }).fill(number);
        await tap(ana, "Keep");
      }
      await look(ana, `solo-${next.split(" ").pop()}`);
      await goOn(ana);
      if (next === "Send the ballot") await tap(ana, "Rolled material");
    } else {
      await goOn(ana);
    }
  }
  await answerAll(ana);
  await goOn(ana);
  await sees(ana, "The AI holds the throne");
  const wars = table.report().rounds.flatMap((round) => round.wars ?? []);
  assert.ok(wars.length === 8 && wars.every((war) => war.result === "tie"));
  assert.deepEqual(table.errors, []);
});
