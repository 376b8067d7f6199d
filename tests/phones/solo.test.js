import assert from "node:assert/strict";
import { test } from "node:test";
import { Table, button, doubleTap, faults, goOn, nextStep, pause, quiet, sees, settled, tap } from "./table.js";

const UPRIGHT = { width: 390, height: 664 };
const SIDEWAYS = { width: 750, height: 340 };

/** A bot's solo game, cut as stage II begins. */
function setUp(table) {
  table.run("simulate", "--players", "1", "--seed", "7", "--depth", "sheets", "--save", table.save);
  const lines = table.lines();
  const flips = lines.flatMap((line, index) => (line.includes("Flipped(") ? [index] : []));
  table.write(lines.slice(0, flips[3] + 1));
}

async function isInView(page, locator) {
  const [{ x, y, width, height }, screen] = [await locator.boundingBox(), page.viewportSize()];
  return x >= -1 && y >= -1 && x + width <= screen.width + 1 && y + height <= screen.height + 1;
}

async function isAboveTheFoot(page, locator) {
  const { y, height } = await locator.boundingBox();
  return y >= 0 && y + height <= (await page.locator("footer").boundingBox()).y;
}

/** Taps the middle of a glowing cell as a finger would, and again if that only enlarged it. Returns how wide it was. */
async function mark(page, nth) {
  const glowing = page.locator(".glow:not([aria-label^='Focus'], [aria-label^='Technology'])");
  const picture = await page.locator(".sheet > svg").boundingBox();
  const boxes = await Promise.all((await glowing.all()).map((cell) => cell.boundingBox()));
  const middle = (box) => [box.x + box.width / 2, box.y + box.height / 2];
  const isShown = ([x, y]) => x > picture.x + 4 && x < picture.x + picture.width - 4 && y > picture.y + 4 && y < picture.y + picture.height - 4;
  const shown = boxes.filter((box) => isShown(middle(box))).reverse();
  const box = shown[nth % shown.length];
  await pause(page);
  if (!box) return tap(page, "Zoom out");
  await page.touchscreen.tap(...middle(box));
  await settled(page);
  await quiet(page);
  if (await page.getByRole("dialog").count()) await tap(page, await page.getByRole("dialog").getByRole("button").nth(1).getAttribute("aria-label"));
  return box.width;
}

test("stage II of a solo game is played on a phone that is held both ways", { timeout: 400_000 }, async (context) => {
  const table = new Table();
  context.after(() => table.close());
  setUp(table);
  await table.start();
  const page = await table.phone();
  await tap(page, "Seat 1");
  const sheet = page.locator(".sheet > svg");
  await sees(page, "of 20 systems explored");
  await sees(page, "Gravity Drive: Explore through wormholes");

  for (let step = 0; !(await page.locator("header").textContent()).includes("Stage III"); step += 1) {
    await page.setViewportSize(step % 4 < 2 ? UPRIGHT : SIDEWAYS);
    await quiet(page);
    if (await button(page, "Another number").count()) await tap(page, "No votes");
    const isMarking = (await page.getByRole("group", { name: "Left to spend" }).count()) > 0;
    if (isMarking && (await nextStep(page)) === "Roll the dice") await tap(page, `View ${step % 3 ? "Warfare" : "Expansion"}`);
    for (let marks = 0; marks < 14 && (await page.locator(".glow:not([aria-label^='Focus'], [aria-label^='Technology'])").count()); marks += 1) {
      const isDeploying = (await button(page, "Deploy").count()) > 0;
      const width = await mark(page, isDeploying ? 3 * marks : 0);
      if (!isDeploying) continue;
      assert.ok(width >= 24, `a node is ${width} px wide`);
      assert.deepEqual(await faults(page, `solo-deploy-${page.viewportSize().width}`), []);
      for (const words of [/^Left \d+ · Right \d+$/, /^The AI has \d+\.$/]) assert.ok(await isAboveTheFoot(page, page.getByText(words)));
      if (await page.locator("button[aria-label='Deploy']:not([aria-disabled])").count()) await tap(page, "Deploy");
      else if (await button(page, "Turn the unit").count()) await tap(page, "Turn the unit");
    }
    if (isMarking) {
      for (const part of [sheet, page.getByRole("group", { name: "In stock" })]) assert.ok(await isInView(page, part), `step ${step}`);
      assert.ok((await sheet.boundingBox()).height >= 295);
      for (const die of await page.getByRole("img", { name: / die: / }).all()) assert.ok((await die.boundingBox()).width >= 26);
    }
    assert.deepEqual(await faults(page, `solo-${String(step).padStart(2, "0")}`), []);
    await goOn(page);
  }

  // A drag that passes the edge of an enlarged sheet scrolls the page.
  await page.setViewportSize(UPRIGHT);
  await tap(page, "Zoom in");
  const screen = await page.context().newCDPSession(page);
  for (let drag = 0; drag < 3; drag += 1) {
    const { y } = await sheet.boundingBox();
    const at = (down) => [{ x: 200, y: y + down, id: 0 }];
    for (const [type, touchPoints] of [["touchStart", at(280)], ["touchMove", at(200)], ["touchMove", at(120)], ["touchEnd", []]]) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }
  assert.ok((await page.locator("main").evaluate((main) => main.scrollTop)) > 50);
  await page.locator("main").evaluate((main) => main.scrollTo(0, 9999));
  await faults(page, "solo-below");
  assert.deepEqual(table.errors, []);
});

test("a double tap makes one mark, a long press explains a cell, and a refusal covers none", { timeout: 120_000 }, async (context) => {
  const table = new Table();
  context.after(() => table.close());
  table.run("simulate", "--players", "1", "--seed", "3", "--depth", "sheets", "--save", table.save);
  table.write(table.lines().slice(0, 3));
  await table.start();
  const page = await table.phone();
  await tap(page, "Seat 1");
  const has = async (resource) => (await button(page, `Pay with ${resource}: 0`).count()) === 0;
  do await goOn(page);
  while (!((await has("material")) && (await has("influence"))));
  await tap(page, "View Navigation");
  await doubleTap(page, "System Dew: 1 VP");
  await button(page, "System Dew: 1 VP, explored").waitFor();

  const middle = async (name) => {
    const { x, y, width, height } = await button(page, name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await middle("System Aster: planet, explored")] });
  await sees(page, "Spend it while Expansion is active");
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.deepEqual(await faults(page, "solo-help"), []);
  await tap(page, "Close");
  await button(page, "System Aster: planet, explored").waitFor();

  await tap(page, "System Quill: relic, large");
  const [refusal, sheet] = [await page.getByRole("alert").boundingBox(), await page.locator(".sheet > svg").boundingBox()];
  assert.deepEqual(await faults(page, "solo-refusal"), []);
  assert.ok(refusal.y >= sheet.y + sheet.height);
  assert.deepEqual(table.errors, []);
});
