// The reasons to come back: today's challenges, the streak, and the page of records.
import assert from "node:assert/strict";

import { PHONE } from "./support/browser.js";
import { expeditionAt, passUntilOver } from "./support/fleet.js";
import { setClock } from "./support/probes.js";
import { scenario } from "./support/suite.js";

const TODAY = { before: `(${setClock})("2027-03-04T23:00Z")`, permissions: ["clipboard-read", "clipboard-write"] };
const YESTERDAY = { streak: { last: 20270303, days: 4, best: 4 } };
const COUNTED = { last: 20270304, days: 5, best: 5 };
const clipboard = (player) => player.page.evaluate(() => navigator.clipboard.readText());

async function loseChase(player) {
  await player.press("Enter");
  await player.until(({ phase }) => phase === "lost", () => player.seconds(2));
}

async function moveClock(player, time) {
  await player.page.evaluate((time) => (window.today = time), time);
  await player.seconds(1.2);
}

scenario("a first visit offers the day's challenges and a reward, and dwells on no missing record", { ...TODAY, device: PHONE }, async (player) => {
  await player.open();
  assert.match(await player.text(), /Gauntlet\s+Locked\s+Expedition\s+Play\s+Chase\s+Play\s+Beat Pim to win Bubble/);
  assert.doesNotMatch(await player.text(), /No record|0 days/);
  assert.equal((await player.tap("Gauntlet")).game, null);
  assert.match(await player.text(), /Beat the six rivals/);
  assert.equal(await player.page.title(), "Records · Pocket Arcade");
});

scenario("each spell, garment and ship has a picture of its own, which the hub does not fetch", TODAY, async (player) => {
  await player.open();
  assert.ok(!player.site.requests.some((path) => /^\/records-/.test(path)));
  await player.click("Records");
  const pictures = await player.page.locator(".shelf li canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  assert.deepEqual([pictures.length, new Set(pictures).size], [45, 45]);
  assert.ok(player.site.requests.some((path) => /^\/records-/.test(path)));
});

scenario("today's Chase adds to the streak, and its result is shared from the records until midnight", { ...TODAY, save: YESTERDAY }, async (player) => {
  await player.open();
  await player.click("Chase");
  await loseChase(player);
  await player.open("#/");
  await player.reload();
  assert.match(await player.text(), /5 days[^]*Chase\s+Share/);
  await player.click("Chase");
  await player.click("Share");
  assert.match(await clipboard(player), /^Cloverloft, Chase of Mar 4, 2027: Score 0, with 0 clovers in \d:\d\d\. http.*#\/cloverloft\?daily=2027-03-04$/);
  await moveClock(player, "2027-03-06T00:01Z");
  assert.match(await player.text(), /A streak of 5 days. Yesterday is forgiven/);
  assert.equal(await player.control("Share").count(), 0);
  await moveClock(player, "2027-03-07T00:01Z");
  assert.match(await player.text(), /start a streak. Longest: 5 days/);
});

scenario("an old day's Chase and a practice of today's add nothing", { ...TODAY, save: YESTERDAY }, async (player) => {
  for (const options of ["daily=2027-03-02", "daily=2027-03-04&level=9"]) {
    await player.open(`#/cloverloft?${options}&quality=low`);
    await loseChase(player);
  }
  assert.deepEqual((await player.saved()).streak, YESTERDAY.streak);
});

const RIVALS = ["pim", "scoria", "rime", "barrow", "quillon", "vesperine"];
const LAST_CANDLE = { records: Object.fromEntries(RIVALS.map((id) => [id, { wins: 1 }])), endingSeen: true, daily: { seed: 20270304, wins: 2, losses: 2, ticks: 3000 } };
scenario("today's gauntlet adds to the streak, and goes to the system's share sheet", { ...TODAY, save: { ...YESTERDAY, wizardDuels: LAST_CANDLE } }, async (player) => {
  await player.open();
  await player.click("Gauntlet 2 of 6");
  await player.press("Enter");
  await player.until(({ phase }) => phase === "match_over", () => player.seconds(2));
  assert.deepEqual((await player.saved()).streak, COUNTED);
  await player.open("#/records");
  await player.page.evaluate(() => void (navigator.share = async ({ text }) => (window.shared = text)));
  await player.click("Share");
  assert.match(await player.page.evaluate(() => window.shared), /Gauntlet of Mar 4, 2027: 2 of 6 bouts won in 0:50/);
});

const DOOMED = { dailyRun: { ...expeditionAt([0, 0], "chart", 3).expedition.run, daily: 20270304 } };
scenario("today's Expedition adds to the streak, and a result that cannot be copied is selected", { ...TODAY, save: { ...YESTERDAY, expedition: DOOMED } }, async (player) => {
  await player.open();
  await player.click("Expedition 2 of 8");
  for (const button of ["Continue", "Set course"]) await player.click(button);
  await passUntilOver(player);
  await player.click("Continue");
  assert.deepEqual((await player.saved()).streak, COUNTED);
  await player.open("#/records");
  await player.page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await player.click("Share");
  await player.page.getByText("copy it yourself").waitFor();
  assert.match(await player.page.evaluate(() => getSelection().toString()), /^Card Duel, Expedition of Mar 4, 2027: 2 of 8 stops/);
});
