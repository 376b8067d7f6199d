import assert from "node:assert/strict";
import { test } from "node:test";
import { Table, button, claim, completeScore, faults, goOn, nextStep, pause, sees, settled, sleep, tap, touch } from "./table.js";

const NAMES = ["Ana", "<b>Bo</b>", "Łukasz"];

/** A house-box game that has just been set up, with a seat at each depth. */
function setUp(table) {
  table.run("simulate", "--players", "3", "--seed", "4", "--depth", "sheets", "--short-stage-five", "--save", table.save);
  const [header, setup, stocked] = table.lines();
  const [names, depths] = [[...NAMES], ["Paper", "Pad", "Sheets"]];
  const seated = setup.replaceAll('name:""', () => `name:"${names.shift()}"`).replaceAll("depth:Sheets", () => `depth:${depths.shift()}`);
  table.write([header, seated, stocked]);
}

/** Taps one glowing cell, and settles whatever that asks. */
async function mark(page, sheet) {
  if (await button(page, "Use it").count()) return tap(page, "Use it");
  if (sheet && !(await page.locator("footer p").count())) await tap(page, `View ${sheet}`);
  await page.waitForTimeout(80);
  const cell = page.locator(".glow:not([aria-label^='Focus'], [aria-label^='Technology'])").last();
  if (!(await cell.count())) return;
  await cell.dispatchEvent("click");
  await settled(page);
  await page.waitForTimeout(80);
  await pause(page);
  if (await page.getByRole("dialog").count()) await page.getByRole("dialog").getByRole("button").nth(1).tap();
  await settled(page);
}

test("three phones play a whole game through a sleep, a reload and a restart", { timeout: 600_000 }, async (context) => {
  const table = new Table();
  context.after(() => table.close());
  setUp(table);
  const url = await table.start();
  const phones = [await table.phone(320, 568), await table.phone(320, 568), await table.phone()];
  const [paper, pad, sheets] = phones;
  const look = async (name) => {
    for (const [seat, page] of phones.entries()) assert.deepEqual(await faults(page, `${name}-${seat}`), [], name);
  };

  for (const [seat, page] of phones.entries()) {
    await button(page, NAMES[seat]).waitFor();
    if (seat === 1) await look("seats");
    await tap(page, NAMES[seat]);
    await sees(page, "Choose a faction");
  }
  await look("factions");
  for (const page of phones) await tap(page, await page.locator("main .panel button").first().getAttribute("aria-label"));
  assert.equal(await pad.locator("header .strong").textContent(), NAMES[1], "a name stays text");

  await goOn(paper);
  await tap(pad, "Active sheet: Expansion");
  for (const asset of ["planet", "3 VP"]) await claim(pad, asset);
  await tap(pad, "Undo");
  for (const asset of ["2 VP", "councilor"]) await claim(pad, asset);
  await tap(pad, "Marker down");
  await sees(pad, 'Underline the next "+1 vote"');
  await sees(paper, "Still marking: Ana and Łukasz");
  await pause(sheets);
  await sheets.locator(".glow").first().tap();
  await settled(sheets);
  await look("card");

  await sheets.getByRole("button", { name: /Mecatol Rex/ }).first().dispatchEvent("click");
  await button(sheets, "Show the rule").waitFor();
  await look("refusal");
  await tap(sheets, "Show the rule");
  await sheets.getByRole("dialog").getByRole("heading", { name: "Navigation: exploring" }).waitFor();
  await tap(sheets, "War events");
  await sheets.getByRole("dialog").getByRole("heading", { name: "War events" }).waitFor();
  await look("rule");
  await tap(sheets, "Close");
  await sheets.getByRole("dialog").waitFor({ state: "detached" });

  // A pinch zooms the sheet.
  const screen = await sheets.context().newCDPSession(sheets);
  const { x, y, width, height } = await sheets.locator(".sheet > svg").boundingBox();
  const fingers = (apart) => [-apart, apart].map((offset, id) => ({ x: x + width / 3 + offset, y: y + height / 2, id }));
  for (const [type, touchPoints] of [["touchStart", fingers(20)], ["touchMove", fingers(35)], ["touchMove", fingers(50)], ["touchEnd", []]]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await sheets.locator(".sheet > svg.zoomed").waitFor();

  await sleep(pad, true);
  await tap(paper, "Roll the dice");
  await sees(paper, "not spent");
  await look("losses");
  await tap(paper, "Go on anyway");
  await look("dice");
  await goOn(paper);
  await sleep(pad, false);
  await sees(pad, "Round 2");
  await sheets.reload();
  await sees(sheets, "Round 2");

  await tap(pad, "Active sheet: Industry");
  await table.kill();
  await sees(pad, "Looking for the table");
  await touch(pad, "More", "Claim 4 VP");
  await sees(pad, "Saving (1)");
  await look("offline");
  assert.equal(await table.start(), url);
  for (const page of phones) await settled(page);
  await sees(pad, "6 VP");

  // A unit is aimed, turned and put down.
  await tap(sheets, "View Warfare");
  for (const name of ["By hand", "Deploy by hand: Corvette"]) await tap(sheets, name);
  await sheets.locator("button[aria-pressed='true'][aria-label$='Corvette']").waitFor();
  await tap(sheets, "Row 16, column 3: empty");
  await tap(sheets, "Turn the unit");
  await look("unit");
  await tap(sheets, "Deploy");
  await sheets.locator("[aria-label$='covered']").nth(2).waitFor();

  await tap(paper, "Goals", "Ana: Mecatol Rex", "Draw a relic for Ana");
  await sees(paper, "Circle");
  await tap(pad, "Score");
  await look("goals");
  await tap(pad, "Adjust");
  await pad.getByLabel("Reason").fill("An agenda");
  await look("adjust");
  await tap(pad, "Adjust it");
  await sees(pad, "7 VP");
  await tap(pad, "Goals");
  assert.equal(await pad.getByText("Reached by").count(), 0, "a goal is private until its step closes");
  await tap(paper, "Round");

  for (let next = await nextStep(paper), turn = 0; next !== "Complete the score"; next = await nextStep(paper), turn += 1) {
    if (next === "Send both strengths") {
      await paper.getByLabel("Strength on the left", { exact: true }).fill("2+3");
      await paper.getByLabel("Strength on the right", { exact: true }).fill("0");
      await tap(pad, "Marked nodes on the left: one less", "Marked nodes on the right: one more");
      await look("war");
      for (const page of [paper, pad]) await tap(page, "Send both strengths");
    } else if (next === "Send the ballot") {
      await tap(paper, "Votes: one more");
      for (const page of phones) await page.getByLabel("Pass").check();
      await look("council");
      await tap(pad, "Send the ballot");
      await sees(pad, "or abstain");
      for (const page of [pad, sheets]) await page.getByLabel("Abstain").check();
      for (const page of phones) await tap(page, "Send the ballot");
    } else if (next === "Roll the dice") {
      await mark(sheets, ["Navigation", "Industry", "Warfare"][turn % 3]);
    }
    const before = await paper.locator("#root").textContent();
    await goOn(paper);
    await paper.waitForFunction((before) => document.getElementById("root").textContent !== before, before);
    if (next.startsWith("Send")) await look(`after-${next.split(" ").pop()}`);
  }

  await paper.getByLabel("Navigation sheet", { exact: true }).fill("90+9");
  await look("scoring");
  for (const page of phones) await completeScore(page);
  await goOn(paper);
  for (const page of phones) await sees(page, "Ana takes the throne");
  await look("result");

  await tap(pad, "Table", "Polski");
  await pad.locator("html[lang='pl']").waitFor();
  await pad.reload();
  await pad.locator("html[lang='pl']").waitFor();
  await (await table.phone(320, 568, { locale: "fr-CA" })).locator("html[lang='fr']").waitFor();
  assert.equal(await paper.locator("html").getAttribute("lang"), "en", "each phone has its own language");

  const report = table.report();
  assert.deepEqual([report.finished, report.scores[0].navigation.sheet, report.mecatol[0].seat], [true, 90 + 9 + 8 + 4, 0]);
  assert.equal(report.scores[1].industry.sheet >= 5, true, "the tap from while the host was down is in the game");
  const wars = report.rounds.filter((round) => round.kind === "war");
  assert.deepEqual(wars.map((round) => round.wars.slice(0, 4).map((war) => war.strength)), Array(4).fill([5, 0, 0, 1]));
  assert.deepEqual(report.rounds.filter((round) => round.kind === "council").map((round) => round.outcome), ["pass", "pass", "pass"]);
  assert.deepEqual(table.errors, []);
});
