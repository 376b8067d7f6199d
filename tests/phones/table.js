// The real program, hosting on loopback, and phone-sized pages in Chromium.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { crc32 } from "node:zlib";
import { chromium } from "playwright-core";

export const BUILT = join(process.env.CARGO_TARGET_DIR ?? "target", "debug");
export const PROGRAM = process.env.TWILIGHT_COMPANION ?? join(BUILT, "twilight-companion");
const SHOTS = process.env.PHONE_SHOTS;

function findChromium() {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)));
  return candidates.find((path) => {
    try {
      return accessSync(path, constants.X_OK) === undefined;
    } catch {
      return false;
    }
  });
}

export class Table {
  folder = mkdtempSync(join(tmpdir(), "twilight-phones-"));
  save = join(this.folder, "game.twilight");
  errors = [];

  run(...words) {
    return execFileSync(PROGRAM, words, { encoding: "utf8", env: { ...process.env, TWILIGHT_COMPANION_DIR: this.folder } });
  }

  report() {
    return JSON.parse(this.run("report", this.save, "--json"));
  }

  /** The save's lines, without their checksums. */
  lines() {
    return readFileSync(this.save, "utf8").trimEnd().split("\n").map((line) => line.slice(0, line.lastIndexOf(" //")));
  }

  /** Writes a save from these lines of RON, with their checksums. */
  write(lines) {
    let sum = 0;
    writeFileSync(this.save, lines.map((line) => `${line} //${(sum = crc32(line, sum)).toString(16).padStart(8, "0")}\n`).join(""));
  }

  /** A game of Inscription that has not begun. Each player is a name and a depth. */
  seat(players, dealer, scoreOnly = false) {
    const seats = players.map(([name, depth], colour) => `(name:"${name}",colour:${colour},depth:${depth})`);
    const options = `events:${dealer},dice:${dealer},cards:Table,short_stage_five:true,difficulty:Easy,score_only:${scoreOnly},seed:4`;
    this.write(['(format:"twilight-companion save",version:1,game:"inscription")', `(players:[${seats}],speaker:0,side:B,${options})`]);
  }

  /** A game of Imperium with the expansion. Each player is a name, and perhaps a faction. */
  imperium(players, target, ...facts) {
    const seats = players.map(([name, faction], colour) => `(name:"${name}",colour:${colour},faction:${faction ? `"${faction}"` : "None"})`);
    this.write([
      '(format:"twilight-companion save",version:1,game:"imperium")',
      `(players:[${seats}],speaker:0,prophecy:true,target:${target},app_deals:false,seed:1)`,
      ...facts.map((fact) => `Do(at:0,by:Table,facts:[${fact}])`),
    ]);
  }

  async start() {
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const env = { ...process.env, TWILIGHT_COMPANION_DIR: this.folder };
    this.host = spawn(PROGRAM, ["open", this.save, "--phones", address], { env, stdio: ["ignore", "pipe", "inherit"] });
    for await (const line of createInterface(this.host.stdout)) return (this.url = line);
    throw new Error("the host printed no link");
  }

  async kill() {
    if (this.host?.kill("SIGKILL")) await once(this.host, "exit");
  }

  /** `prepare` is given the page before it loads. */
  async phone(width = 390, height = 664, { prepare, ...options } = {}) {
    const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
    this.browser ??= await chromium.launch({ executablePath: findChromium(), args });
    const look = { viewport: { width, height }, hasTouch: true, isMobile: true, colorScheme: "dark", locale: "en", deviceScaleFactor: SHOTS ? 2 : 1 };
    const page = await (await this.browser.newContext({ ...look, ...options })).newPage();
    // A player reads before tapping. `pause` lets that time pass at once, as far as the page can tell.
    await page.addInitScript(() => {
      const now = performance.now.bind(performance);
      window.paused = 0;
      performance.now = () => now() + window.paused;
    });
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => this.errors.push(error.message));
    // The browser reports each request that fails while the host is out of reach.
    page.on("console", (message) => message.type() === "error" && !/net::ERR_|410 \(Gone\)/.test(message.text()) && this.errors.push(message.text()));
    await prepare?.(page);
    await page.goto(this.url);
    return page;
  }

  async close() {
    await this.browser?.close();
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const sees = (page, text) => page.getByText(text).first().waitFor();

/** Waits until the host has answered every tap. */
export const settled = (page) => page.waitForFunction(() => document.getElementById("state").textContent === "");

export const pause = (page) => page.evaluate(() => (window.paused += 1000));

/** What a dialog covers cannot be tapped. */
const reachable = (page, name) => page.getByRole("button", { name, exact: true }).and(page.locator(":not([inert] *)")).first();

/** Taps without waiting for the host, which may be out of reach. */
export async function touch(page, ...names) {
  for (const name of names) {
    await reachable(page, name).waitFor();
    await pause(page);
    // A pad's button that looks disabled still counts after taps that are waiting.
    await reachable(page, name).scrollIntoViewIfNeeded();
    await reachable(page, name).tap({ force: true });
  }
}

export async function tap(page, ...names) {
  for (const name of names) {
    await reachable(page, name).waitFor();
    await quiet(page);
    await pause(page);
    await reachable(page, name).tap();
    await settled(page);
  }
  await quiet(page);
}

/** Waits until the page has stopped changing. */
export const quiet = (page) =>
  page.evaluate(async () => {
    for (let before = null; before !== document.body.innerHTML; await new Promise((wake) => setTimeout(wake, 70))) before = document.body.innerHTML;
  });

/** Two taps on one place. The page has answered the first when the second lands. */
export async function doubleTap(page, name) {
  await reachable(page, name).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await reachable(page, name).boundingBox();
  // However slow this computer is, they are a moment apart.
  await page.evaluate(() => {
    const [running, stopped] = [performance.now, performance.now() + 1000];
    performance.now = () => stopped;
    window.resume = () => ([performance.now, window.paused] = [running, window.paused + 2000]);
  });
  for (let nth = 0; nth < 2; nth += 1) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await settled(page);
    await quiet(page);
  }
  await page.evaluate(() => window.resume());
}

/** Claims an asset, from under More if the sheet is not known to have it. */
export async function claim(page, asset) {
  await quiet(page);
  if (!(await reachable(page, `Claim ${asset}`).count())) await tap(page, "More");
  await tap(page, `Claim ${asset}`);
}

export const field = (page, name) => page.getByRole("textbox", { name, exact: true }).and(page.locator(":not([inert] *)"));

/** The label of the button that goes on, at the foot of the page. */
export const nextStep = (page) => page.locator("footer > .even:nth-last-child(2) > :is(.primary, :last-child)").first().getAttribute("aria-label");

/** Taps that button, and goes on past whatever it would lose. */
export async function goOn(page) {
  await tap(page, await nextStep(page));
  if (await button(page, "Go on anyway").count()) await tap(page, "Go on anyway");
}

/** Sets the screen off or on, as far as a page can tell. */
export function sleep(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** What a finger could not use: anything past the screen's edge, and any button that is small, nameless, in tiny type or too narrow for its words. */
export async function faults(page, shot) {
  if (SHOTS) {
    mkdirSync(SHOTS, { recursive: true });
    await page.screenshot({ path: join(SHOTS, `${shot}.png`) });
  }
  return page.evaluate(() =>
    Array.from(document.querySelectorAll("button, input, select")).flatMap((element) => {
      if (!element.checkVisibility()) return [];
      const { left, right, width, height } = element.getBoundingClientRect();
      const name = element.getAttribute("aria-label") ?? element.closest("label")?.textContent;
      const words = Array.from(element.querySelectorAll("b, small")).filter((part) => getComputedStyle(part).textOverflow !== "ellipsis");
      const overflows = words.some((part) => part.scrollWidth > part.clientWidth + 1 || part.getBoundingClientRect().right > right);
      const isTiny = words.some((part) => part.checkVisibility() && parseFloat(getComputedStyle(part).fontSize) < 9.5);
      return overflows || isTiny || !name || left < 0 || right > innerWidth || Math.min(width, height) < 40 ? [`${name} ${width}x${height}`] : [];
    }),
  );
}

/** Types 0 into whatever a phone's score still lacks, and says that it is complete. */
export async function completeScore(page) {
  await settled(page);
  for (const input of await page.locator(".main .live input:not(.known)").all()) {
    if ((await input.inputValue()) === "" && (await input.getAttribute("aria-label")) !== "Total") await input.fill("0");
  }
  await settled(page);
  await quiet(page);
  const answer = page.getByRole("button", { name: /No, add it$/ });
  while (await answer.count()) await tap(page, await answer.first().getAttribute("aria-label"));
  if (await button(page, "Complete the score").count()) await tap(page, "Complete the score");
}
