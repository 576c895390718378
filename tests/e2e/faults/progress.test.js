// Progress that storage refuses, that the browser may clear, or that an import takes away.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { Player } from "../support/browser.js";
import { begin, scenario } from "../support/suite.js";
import { SAVE, importFile } from "../support/tour.js";

/** Really fills `localStorage`, to the last character. */
function fill() {
  let ballast = "";
  for (let size = 1 << 23; size > 0; size >>= 1) {
    try {
      ballast = localStorage.ballast = ballast + "x".repeat(size);
    } catch {
      // That much did not fit.
    }
  }
}

const free = () => localStorage.removeItem("ballast");

async function setVolume(player, name, percent) {
  await player.click("Settings");
  await player.page.getByRole("slider", { name }).fill(`${percent}`);
  await player.click("Done");
}

scenario("saving resumes when storage frees, and a new failure is told again", {}, async (player) => {
  await player.open();
  for (const percent of [5, 100]) {
    await player.page.evaluate(fill);
    await setVolume(player, "Music", percent);
    assert.match(await player.text(), /not being saved/);
    await player.page.evaluate(free);
    await player.seconds(1.2);
    assert.match(await player.text(), /being saved again/);
    assert.equal((await player.saved()).settings.musicPercent, percent);
    await player.click("Dismiss");
  }
});

for (const freed of [true, false]) {
  scenario(`what could not be saved outlives a reload, with storage ${freed ? "freed" : "still full"}`, {}, async (player) => {
    await player.open();
    await player.page.evaluate(fill);
    await player.press("m");
    if (freed) await player.page.evaluate(free);
    assert.equal((await player.reload()).muted, true);
    assert.equal(/not being saved/.test(await player.text()), !freed);
  });
}

scenario("a second tab's write does not erase what the first could not save", {}, async (first) => {
  const second = await Player.inNewTab(first.context, first.site);
  await first.open();
  await second.open();
  await first.page.evaluate(fill);
  await setVolume(first, "Music", 5);
  await second.page.evaluate(free);
  await second.press("m");
  await first.page.waitForFunction(() => window.test.frames(1, 0).muted, null, { polling: 20 });
  await first.seconds(1.2);
  const { muted, musicPercent } = (await first.saved()).settings;
  assert.deepEqual([muted, musicPercent], [true, 5]);
});

function refuseToPersist() {
  window.asked = 0;
  navigator.storage.persist = async () => ++window.asked < 0;
}

scenario("a browser that may clear the save is asked not to, and its refusal is told once, with the export", { save: SAVE, before: refuseToPersist }, async (player) => {
  await player.open();
  await player.frames(2);
  assert.match(await player.text(), /may clear your progress/);
  const download = player.page.waitForEvent("download");
  await player.click("Export");
  assert.deepEqual(JSON.parse(readFileSync(await (await download).path(), "utf8")).cardDuel, JSON.parse(SAVE).cardDuel);
  await player.reload();
  await player.frames(2);
  assert.doesNotMatch(await player.text(), /may clear/);
  assert.equal(await player.page.evaluate(() => window.asked), 1);
});

scenario("a visitor with nothing to lose is not asked or warned", { before: refuseToPersist }, async (player) => {
  await player.open();
  await player.press("m");
  await player.seconds(2);
  assert.equal(await player.page.evaluate(() => window.asked), 0);
});

scenario("a backup can be imported from inside a game, says what is damaged, and leaves no pause behind", { save: SAVE.replace('"losses":1', '"losses":-1') }, async (player) => {
  await player.open();
  await player.page.goto("about:blank");
  await begin(player, "wizard-duels");
  await player.press("p");
  await player.click("Settings");
  const download = player.page.waitForEvent("download");
  await player.click("Export backup 1");
  assert.match(await player.text(), /given the file pocket-arcade-backup-1.json/);
  assert.match(await importFile(player, readFileSync(await (await download).path())), /1 of 18 quests[^]*damaged in a ship's wins and losses \(Card Duel\)/);
  await player.click("Replace");
  assert.equal((await player.click("Done")).paused, false);
  assert.deepEqual((await player.saved()).cardDuel.ships.manta, { draws: 0, wins: 1 });
});
