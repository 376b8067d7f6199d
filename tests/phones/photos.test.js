// Photographing a sheet from a phone, playing on the photo, and scoring from another.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUILT, Table, button, faults, pause, quiet, sees, settled, tap } from "./table.js";

const look = async (page, name) => assert.deepEqual(await faults(page, name), [], name);

async function shoot(page, name, file) {
  const [camera] = await Promise.all([page.waitForEvent("filechooser"), tap(page, name)]);
  await camera.setFiles(file);
}

/** Taps the photo that is on top, at a place in millimetres. */
async function touchSheet(page, at, times = 1) {
  const picture = page.locator(".sheet:not([inert] *) > svg");
  await picture.scrollIntoViewIfNeeded();
  const [x, y] = await picture.evaluate((svg, at) => {
    const { x, y } = new DOMPoint(...at).matrixTransform(svg.getScreenCTM());
    return [x, y];
  }, at);
  await pause(page);
  for (let nth = 0; nth < times; nth += 1) await page.touchscreen.tap(x, y);
}

async function tapSheet(page, at, times = 1) {
  await touchSheet(page, at, times);
  await settled(page);
  await quiet(page);
}

async function newGame(table, depth, scoreOnly) {
  for (const phone of table.browser?.contexts() ?? []) await phone.close();
  await table.kill();
  table.seat([["Ana", depth], ["Bo", depth], ["Cy", "Paper"]], "App", scoreOnly);
  table.url = null;
  await table.start();
  const page = await table.phone();
  await tap(page, "Ana");
  return page;
}

test("a photographed sheet is the pad, and is scored from a second photo", { timeout: 600_000 }, async (context) => {
  const table = new Table();
  context.after(() => table.close());
  execFileSync(join(BUILT, "examples", "sample_photos"), [table.folder, "12"]);
  const [clean, marked, truth] = ["clean.jpg", "marked.jpg", "truth.json"].map((name) => join(table.folder, name));
  const tokens = JSON.parse(readFileSync(truth, "utf8"));
  const ofKind = (kind) => tokens.slice(1).filter((token) => token.kind === kind).map((token) => token.at);
  const planets = [4, 5, 6, 7, 8, 9].map(ofKind).sort((a, b) => b.length - a.length)[0];
  const vp = [2, 1, 0, 3].map(ofKind).find((places) => places.length > 0);
  const unnamed = tokens.slice(1).filter((token) => !token.ringed && token.kind > 3 && !planets.includes(token.at)).map((token) => token.at);
  const total = () => table.report().scores[0].total;

  let ana = await newGame(table, "Pad");
  await sees(ana, "while they are clean");
  await look(ana, "photo-reminder");
  await tap(ana, "Photos");
  await look(ana, "photo-menu");
  await shoot(ana, "Photograph Navigation", truth);
  await sees(ana, "cannot open that file as a picture");
  await shoot(ana, "Photograph Navigation", clean);
  await button(ana, "Top left").waitFor();
  await tap(ana, "Turn", "Turn", "Turn", "Turn");
  await look(ana, "photo-corners");
  await tap(ana, "Straighten");
  await ana.getByRole("button", { name: "Photograph Navigation", pressed: true }).waitFor();
  await tap(ana, "Close", "Flip the first event");

  // The first tap asks, and the second of a kind is suggested.
  await tapSheet(ana, planets[0]);
  await ana.locator(".dialog image").first().evaluate((image) => fetch(image.getAttribute("href")));
  await look(ana, "photo-what");
  const ticked = ana.getByRole("button", { name: /^Look-alike/, pressed: true });
  while (await ticked.count()) await tap(ana, await ticked.first().getAttribute("aria-label"));
  await tap(ana, "It is: planet");
  await tapSheet(ana, planets[1]);
  await look(ana, "photo-likeliest");
  await tap(ana, "Likeliest: Planet");
  await tapSheet(ana, planets[2], 2);
  await tapSheet(ana, planets[0]);
  await tapSheet(ana, vp[0]);
  await tap(ana, "It is: 3 VP");
  await tapSheet(ana, vp[0]);
  await button(ana, "Rub out the ring").waitFor();
  await tap(ana, "Close");
  await look(ana, "photo-pad");
  assert.equal(await button(ana, "Spend planet").locator("b").textContent(), "2");
  assert.equal(total(), 3);
  await tap(ana, "Grid", "Claim 2 VP", "Photo");
  assert.equal(total(), 5);

  // Only the phone that runs the table replaces a photo. This one comes from the gallery.
  const bo = await table.phone(320, 568);
  await tap(bo, "Bo", "Photos");
  await shoot(bo, "Gallery: Photograph Navigation", clean);
  await tap(bo, "Straighten");
  await sees(bo, "Whoever runs the table is asked");
  await sees(ana, "Bo has sent this one");
  await look(ana, "photo-replace");
  await tap(ana, "Keep the old one");
  await sees(bo, "Yours was not used");
  await tap(bo, "Close", "Close");
  await look(bo, "photo-narrow");

  await tap(ana, "Photos");
  await shoot(ana, "Compare with paper", marked);
  await ana.getByRole("button", { name: /^Name \d+ rings/ }).waitFor();
  await look(ana, "photo-scan-unnamed");
  await tap(ana, "Close");

  // In the next game, an asset takes one tap. Out of reach it has its ring at once, and each
  // unnamed spot is asked about afterwards.
  ana = await newGame(table, "Pad");
  await tap(ana, "Flip the first event");
  await table.kill();
  await sees(ana, "Looking for the table");
  for (const place of [vp[0], ...unnamed.slice(0, 2)]) await touchSheet(ana, place);
  assert.equal(await ana.locator(".sheet .waiting > *").count(), 3);
  await look(ana, "photo-waiting");
  await table.start();
  await tap(ana, "It is: 1 VP", "It is: 2 VP");
  assert.equal(total(), 6);
  await tap(ana, "Undo", "Undo");

  // A paper sheet is scored. Its unnamed rings are asked about in turn.
  ana = await newGame(table, "Paper", true);
  await look(ana, "photo-scoring");
  await shoot(ana, "Score from a photo", marked);
  await tap(ana, await ana.getByRole("button", { name: /^Name \d+ rings/ }).getAttribute("aria-label"));
  const worth = (token) => (token.at === vp[0] ? 3 : token.kind < 4 ? token.kind + 1 : 0);
  while (await button(ana, "No ring here").count()) {
    const [x, y] = (await ana.locator(".dialog image").first().getAttribute("href")).split("_").slice(1).map(parseFloat);
    const token = tokens.find(({ at }) => Math.hypot(at[0] - x, at[1] - y) < 4);
    await tap(ana, worth(token) ? `It is: ${worth(token)} VP` : "It is: population");
  }
  await look(ana, "photo-scan");
  await ana.setViewportSize({ width: 740, height: 340 });
  await look(ana, "photo-scan-sideways");
  const [picture, accept] = await Promise.all([ana.locator(".dialog .sheet > svg"), button(ana, "Accept")].map((part) => part.boundingBox()));
  assert.ok(picture.x + picture.width <= accept.x && picture.y + picture.height <= 340);
  await ana.setViewportSize({ width: 390, height: 664 });
  const navigation = () => table.report().scores[0].navigation.sheet;
  assert.equal(navigation(), null);
  await tap(ana, "Accept");
  await look(ana, "photo-counted");
  assert.equal(navigation(), tokens.filter((token) => token.ringed).reduce((sum, token) => sum + worth(token), 0));
  await tap(ana, "Undo");
  assert.equal(navigation(), null);
  assert.deepEqual(table.errors, []);
});

test("an agenda is photographed on one phone, and voted on from another", { timeout: 300_000 }, async (context) => {
  const table = new Table();
  context.after(() => table.close());
  execFileSync(join(BUILT, "examples", "sample_photos"), [table.folder, "12"]);
  table.seat([["Ana", "Paper"], ["Bo", "Paper"], ["Cy", "Paper"]], "Table");
  await table.start();
  await table.kill();
  const agenda = readFileSync("assets/boxes/my-box.ron", "utf8").match(/agendas:[^"]*"([^"]*)"/)[1];
  table.write([...table.lines(), `Do(at:0,by:Table,hold:Step,facts:[Flipped(ConveneTheCouncil),Docket((first:"${agenda}",counter:None))])`]);
  await table.start();
  const [ana, bo] = [await table.phone(), await table.phone()];
  await tap(ana, "Ana");
  await tap(bo, "Bo");
  await shoot(bo, `Photograph ${agenda}`, join(table.folder, "clean.jpg"));
  await tap(bo, "Straighten");
  await button(ana, `Enlarge ${agenda}`).waitFor();
  await ana.locator(".snapshot img").first().evaluate((image) => image.decode());
  await look(ana, "card-council");
  await tap(ana, `Enlarge ${agenda}`);
  await look(ana, "card-enlarged");
  await tap(ana, "Done");
  await ana.getByRole("textbox", { name: "Votes", exact: true }).fill("3");
  await ana.getByRole("radio", { name: "Pass" }).check();
  await tap(ana, "Send the ballot");
  assert.match(table.lines().at(-1), /Pass/);
  assert.deepEqual(table.errors, []);
});
