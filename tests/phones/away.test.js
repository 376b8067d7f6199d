// Phones that are out of reach, on a slow link, or on a browser whose WebSockets hang.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";
import { Table, button, faults, field, goOn, nextStep, quiet, sees, settled, sleep, tap, touch } from "./table.js";

const look = async (page, name) => assert.deepEqual(await faults(page, `away-${name}`), [], name);

async function padGame(context) {
  const table = new Table();
  context.after(() => table.close());
  table.seat([["Ana", "Pad"], ["Bo", "Pad"], ["Cy", "Paper"]], "App");
  await table.start();
  return table;
}

/** A WebSocket that never opens and never fails, as some versions of Safari have on a home network. */
const hangWebSockets = (page) =>
  page.addInitScript(() => {
    window.WebSocket = class extends EventTarget {
      readyState = 0;
    };
  });

test("a round is played with WebSockets hanging, and from out of reach", { timeout: 300_000 }, async (context) => {
  const table = await padGame(context);
  const [ana, bo] = [await table.phone(390, 664, { prepare: hangWebSockets }), await table.phone(320, 568, { prepare: hangWebSockets })];
  await tap(ana, "Ana", "Flip the first event");
  await tap(bo, "Bo", "Active sheet: Industry", "Claim 2 VP");
  await delay(1000);

  await bo.context().setOffline(true);
  await sleep(bo, true);
  await sleep(bo, false);
  await sees(bo, "Looking for the table");
  await touch(bo, "Claim 4 VP", "Goals");
  await button(bo, "Bo: Mecatol Rex").waitFor();
  await look(bo, "other-tab");
  await bo.goBack();
  await touch(bo, "Claim 3 VP");
  await look(bo, "waiting");

  await goOn(ana);
  await goOn(ana);
  await sees(ana, "Round 2");
  await bo.context().setOffline(false);
  await settled(bo);
  await sees(bo, "Round 2");
  await look(bo, "back");
  assert.equal(table.report().scores[1].industry.sheet, 9);
  assert.deepEqual(table.errors, []);
});

test("six taps on a stepper give 6 on a link with 250 ms of delay", { timeout: 300_000 }, async (context) => {
  const table = new Table();
  context.after(() => table.close());
  table.imperium([["Ana"], ["Bo"], ["Cy"]], 10);
  await table.start();
  const ana = await table.phone();
  await tap(ana, "Ana", "Start round 1", "Mine");
  await ana.route("**/line/**", async (route) => {
    await delay(250);
    await route.continue();
  });
  await touch(ana, ...Array(6).fill("Trade goods: one more"));
  await settled(ana);
  await ana.unrouteAll({ behavior: "wait" });
  await quiet(ana);
  await look(ana, "stepper");
  const stepper = button(ana, "Trade goods: one more").locator("..");
  assert.equal(await stepper.evaluate((row) => row.querySelector("input")?.value ?? row.textContent.match(/\d+/)[0]), "6");
});

test("until it connects, the page says what to try in the phone's language", { timeout: 300_000 }, async (context) => {
  const table = await padGame(context);
  const page = await table.phone(320, 568, { locale: "fr", prepare: (page) => page.route("**/line/**", () => {}) });
  await page.locator("#connecting p").evaluate((advice) => Promise.all(advice.getAnimations().map(({ finished }) => finished)));
  assert.match(await page.locator("#connecting").innerText(), /ordinateur.*Safari 15\.5/s);
  await look(page, "connecting");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await button(page, "Ana").waitFor();
  assert.equal(await page.locator("#connecting").isVisible(), false);
});

test("a small phone shows the pad's whole instruction, in French too", { timeout: 300_000 }, async (context) => {
  const table = await padGame(context);
  const ana = await table.phone(320, 568);
  await tap(ana, "Ana", "Flip the first event", "Active sheet: Industry");
  for (let nth = 0; nth < 3; nth += 1) {
    await tap(ana, "Claim triangle commodity");
    const cut = await ana.locator("#root p").evaluateAll((lines) => lines.filter((line) => line.scrollHeight > line.clientHeight + 2).map((line) => line.textContent));
    assert.deepEqual(cut, []);
  }
  await look(ana, "instruction");
  await tap(ana, "Table", "Français");
  await ana.goBack();
  await quiet(ana);
  await look(ana, "french");
});

test("a form keeps its numbers through the host's question, and its last sending counts", { timeout: 300_000 }, async (context) => {
  const table = await padGame(context);
  const ana = await table.phone();
  await tap(ana, "Cy");
  while ((await nextStep(ana)) !== "Send both strengths") await goOn(ana);
  const [left, right] = ["left", "right"].map((side) => field(ana, `Strength on the ${side}`));
  await left.fill("55");
  await right.fill("2");
  await tap(ana, "Send both strengths", "Go back");
  assert.deepEqual([await left.inputValue(), await right.inputValue()], ["55", "2"]);
  await left.fill("5");
  await tap(ana, "Send both strengths");

  const reopen = async () => tap(ana, await ana.getByRole("button").filter({ hasText: "Sent, and hidden" }).getAttribute("aria-label"));
  await reopen();
  await ana.context().setOffline(true);
  await sleep(ana, true);
  await sleep(ana, false);
  for (const strength of ["3", "5"]) {
    await left.fill(strength);
    await touch(ana, "Send both strengths");
  }
  await ana.context().setOffline(false);
  await settled(ana);
  await reopen();
  assert.equal(await left.inputValue(), "5");
});
