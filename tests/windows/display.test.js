// The real windows, on an X display that is wide enough for both.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import { PROGRAM, Table } from "../phones/table.js";

const xdotool = (...words) => execFileSync("xdotool", words, { encoding: "utf8", timeout: 60_000 }).trim();

/** Finds a window by its title, and puts it at that distance from the screen's left edge. */
function place(title, left) {
  const window = xdotool("search", "--sync", "--onlyvisible", "--name", title).split("\n")[0];
  xdotool("windowmove", window, String(left), "0");
  return window;
}

/** A window's grey levels, once it has drawn something and has stopped changing. */
async function pixels(window) {
  let before = Buffer.alloc(0);
  for (let tries = 0; tries < 100; tries += 1) {
    await wait(500);
    const now = execFileSync("import", ["-window", window, "-depth", "8", "gray:-"], { maxBuffer: 1 << 24 });
    if (now.equals(before) && new Set(now).size > 100) return now;
    before = now;
  }
  throw new Error("the window never drew a still picture");
}

const differences = (first, second) => first.filter((level, at) => Math.abs(level - second[at]) > 32).length;

/** Runs `look` while the app is open on the table's save. */
async function withApp(table, flags, look) {
  const app = spawn(PROGRAM, ["open", table.save, ...flags], { env: { ...process.env, TWILIGHT_COMPANION_DIR: table.folder }, stdio: "inherit" });
  const ended = once(app, "exit");
  try {
    return await look();
  } finally {
    app.kill("SIGKILL");
    await ended;
  }
}

test("the Speaker's window looks the same beside the table display, and both follow the game", { timeout: 240_000 }, async (context) => {
  const table = new Table();
  context.after(() => table.close());
  table.seat(["Ana", "Bo", "Cy"].map((name) => [name, "Paper"]), "App");
  xdotool("mousemove", "0", "900");
  const alone = await withApp(table, [], () => pixels(place("^Twilight Companion", 0)));
  await withApp(table, ["--display"], async () => {
    const display = place("^Table display", 1300);
    const speaker = place("^Twilight Companion", 0);
    const shown = await pixels(display);
    assert.ok(differences(alone, await pixels(speaker)) < 100, "the Speaker's window has changed");
    xdotool("windowfocus", "--sync", speaker, "key", "space");
    while (table.report().rounds.length === 0) await wait(200);
    assert.ok(differences(shown, await pixels(display)) > 1000, "the display does not show the event");
  });
});
