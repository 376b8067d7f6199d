import assert from "node:assert/strict";
import { test } from "node:test";
import { Table, button, faults, press, sees, tap } from "./table.js";

const NAMES = ["Ana", "Bo", "Cy"];
const SECRET = "Destroy Their Greatest Ship";

test("phones pick, act, vote and keep a secret in Twilight Imperium", { timeout: 300_000 }, async (context) => {
  const table = new Table();
  context.after(() => table.close());
  const players = NAMES.map((name, colour) => `(name:"${name}",colour:${colour},faction:None)`);
  table.write([
    '(format:"twilight-companion save",version:1,game:"imperium")',
    `(players:[${players}],speaker:0,prophecy:true,target:10,app_deals:true,seed:1)`,
  ]);
  await table.start();
  const phones = [await table.phone(320, 568), await table.phone(320, 568), await table.phone(390, 760)];
  const [ana, bo, cy] = phones;
  const heard = [];
  cy.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(payload)));
  await cy.reload();
  for (const [seat, page] of phones.entries()) await tap(page, NAMES[seat]);
  const look = async (page, name) => assert.deepEqual(await faults(page, `imperium-${name}`), [], name);

  await press(ana, "Start round 1");
  await tap(bo, "Points");
  await bo.getByRole("combobox").selectOption({ label: SECRET });
  await tap(bo, "Keep it here");
  await look(bo, "secret");
  await tap(bo, "Mine");
  await bo.getByRole("combobox").first().selectOption({ label: "Lodor" });
  await tap(bo, "Add a planet", "Agent: Exhausted");
  await look(bo, "mine");

  const cards = ["1 Leadership", "2 Diplomacy", "3 Politics", "4 Construction", "5 Trade", "6 Warfare"];
  for (const [nth, card] of cards.entries()) {
    await sees(phones[nth % 3], "Your turn");
    if (nth === 1) await look(bo, "pick");
    await press(phones[nth % 3], card);
  }
  for (const [nth, card] of cards.entries()) {
    if (nth === 1) await look(bo, "action");
    await press(phones[nth % 3], `Play ${card}`);
  }
  assert.ok(heard.length > 0 && !heard.some((page) => page.includes(SECRET)), "another seat's secret stays secret");
  await tap(bo, "Points", `Score: ${SECRET}`);
  for (const page of phones) await press(page, "Pass");
  await sees(cy, "One public and one secret each");

  // Naming an agenda is the shared screen's job.
  await table.kill();
  const moved = 'Began(Agenda),Readied(true),Moved((name:"Fleet Regulations",election:ForOrAgainst,law:true)),Turn(1)';
  table.write([...table.lines(), `Do(at:0,by:Table,hold:Step,facts:[${moved}])`]);
  await table.start();
  await bo.getByLabel("Lodor 1").check();
  await bo.getByText("For", { exact: true }).tap();
  await look(bo, "vote");
  await press(bo, "Send the ballot");
  await button(cy, "Abstain").waitFor();
  for (const page of [cy, ana]) await press(page, "Abstain");
  await press(ana, "Resolve the vote");
  await sees(cy, "Outcome: For");

  const report = table.report();
  assert.deepEqual([report.rounds[0].picks, report.seats[1].total, report.laws], [[[1, 4], [2, 5], [3, 6]], 1, ["Fleet Regulations"]]);
  assert.deepEqual(table.errors, []);
});
