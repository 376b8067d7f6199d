// A round in WebKit, the engine of Safari, through its WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";
import { Table } from "./table.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries until there is a result, for 30 seconds at most. */
async function eventually(attempt) {
  for (let left = 150; ; left -= 1) {
    try {
      return await attempt();
    } catch (error) {
      if (left === 0) throw error;
      await delay(200);
    }
  }
}

/** Returns a function that sends a command to a new browser. */
async function openWebKit(context, folder) {
  const port = await freePort();
  const env = { ...process.env, HOME: folder, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" });
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path} ${JSON.stringify(body)}: ${value?.error}`);
    return value;
  };
  let session;
  context.after(async () => {
    if (session) await send(`/${session.sessionId}`, undefined, "DELETE");
    driver.kill();
  });
  session = await eventually(() => send("", { capabilities: { alwaysMatch: {} } }));
  return (path, body) => send(`/${session.sessionId}/${path}`, body);
}

test("a round is played in WebKit", { timeout: 300_000 }, async (context) => {
  const table = new Table();
  const command = await openWebKit(context, table.folder);
  context.after(() => table.close());
  table.seat([["Ana", "Pad"], ["Bo", "Paper"], ["Cy", "Paper"]], "App");
  await command("url", { url: await table.start() });
  const sees = (words) => eventually(async () => assert.match(await command("execute/sync", { script: "return document.body.innerText", args: [] }), words));
  const click = async (...names) => {
    for (const name of names) {
      // The page ignores a tap on a button that has only just appeared.
      await delay(900);
      await eventually(async () => {
        const found = await command("element", { using: "css selector", value: `button[aria-label='${name}']:not([inert] *)` });
        await command(`element/${Object.values(found)[0]}/click`, {});
      });
    }
  };

  await click("Ana", "Flip the first event", "Active sheet: Industry", "Claim 4 VP", "Claim 3 VP", "Undo", "Roll the dice");
  await table.kill();
  await sees(/Looking for the table/);
  await click("Claim 2 VP");
  await table.start();
  await sees(/6 VP/);
  await click("Next event");
  await sees(/Round 2/);
  assert.equal(table.report().scores[0].industry.sheet, 6);
});
