// Settings, and saves that leave or come in as files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { PHONE } from "./support/browser.js";
import { watchAudio } from "./support/probes.js";
import { begin, scenario } from "./support/suite.js";
import { SAVE, importFile } from "./support/tour.js";

async function choose(player, group, name) {
  await player.page.getByRole("group", { name: group }).getByRole("button", { name, exact: true }).click();
  await player.frames();
}

scenario("a key can be changed, a conflict is explained, and all can be reset", {}, async (player) => {
  await begin(player, "wizard-duels");
  await player.press("Escape");
  await player.click("Settings");
  await player.click("Fire 1");
  await player.press("2");
  assert.match(await player.text(), /2 is already the key for “Ice”/);
  await player.press("Tab");
  assert.match(await player.text(), /Tab belongs to the browser/);
  await player.press("q");
  await player.reload();
  await player.click("Done");
  await player.click("Play");
  assert.match(await player.control("Fire").innerText(), /Q/);
  assert.equal((await player.press("1")).projectiles.length, 0);
  assert.equal((await player.press("q")).projectiles.length, 1);
  await player.press("p");
  await player.click("Settings");
  await player.click("Reset all keys");
  assert.deepEqual((await player.saved()).settings.keys, {});
});

scenario("a slower speed slows the game and marks its record", {}, async (player) => {
  await player.open();
  await player.click("Settings");
  await choose(player, /Game speed/, "60%");
  const { tick } = await begin(player, "cloverloft");
  assert.ok(Math.abs((await player.seconds(5)).tick - tick - 180) <= 1);
  await player.until((state) => state.phase === "lost", () => player.seconds(3));
  await player.seconds(1);
  await player.click("Details");
  assert.match(await player.text(), /\(slowed\)/);
});

function watchVibration() {
  window.buzzes = 0;
  navigator.vibrate = () => ++window.buzzes > 0;
}

scenario("the touch layout mirrors, and vibration can be turned off", { device: PHONE, before: watchVibration }, async (player) => {
  const feel = async () => {
    await begin(player, "cloverloft");
    const { x } = await player.middleOf("Jump");
    await player.until((state) => state.hp < 100, () => player.seconds(1));
    return [x > 195, await player.page.evaluate(() => window.buzzes > 0)];
  };
  assert.deepEqual(await feel(), [true, true]);
  await player.open("#/");
  await player.reload();
  await player.tap("Settings");
  await choose(player, "Touch layout", "Left-handed");
  await choose(player, "Vibration", "Off");
  assert.deepEqual(await feel(), [false, false]);
});

scenario("reduced motion follows the system until it is set", { reducedMotion: "reduce" }, async (player) => {
  const isCalm = () => player.page.evaluate(() => "calm" in document.documentElement.dataset);
  await player.open();
  assert.equal(await isCalm(), true);
  await player.click("Settings");
  await choose(player, "Reduced motion", "Off");
  assert.equal(await isCalm(), false);
});

scenario("graphics quality and full screen take effect in play", {}, async (player) => {
  await player.open("#/cloverloft?seed=1");
  await player.press("Enter");
  await player.press("p");
  await player.click("Settings");
  await choose(player, "Graphics", "Low");
  await player.click("Full screen");
  await player.page.waitForFunction(() => document.fullscreenElement, null, { polling: 20 });
  await player.press("p");
  await player.press("p");
  await player.frames(2);
  assert.ok(await player.page.locator(".game > canvas").evaluate((canvas) => canvas.width < 0.7 * canvas.clientWidth));
});

scenario("music and effects have separate volumes", { before: watchAudio, save: { settings: { musicPercent: 0 } } }, async (player) => {
  const soundsFrom = async (act) => {
    await player.page.evaluate(() => (window.audio.started = 0));
    await act();
    return player.page.evaluate(() => window.audio.started);
  };
  await begin(player, "cloverloft");
  await player.page.waitForFunction(() => window.audio.context.state === "running", null, { polling: 20 });
  assert.deepEqual([await soundsFrom(() => player.frames(5)), await soundsFrom(() => player.press("Space"))], [0, 1]);
  await player.press("p");
  await player.click("Settings");
  await player.page.getByRole("slider", { name: "Effects" }).fill("0");
  assert.equal(await soundsFrom(() => choose(player, "Reduced motion", "Off")), 0);
  await player.page.getByRole("slider", { name: "Music" }).fill("50");
  assert.ok((await soundsFrom(() => player.frames())) >= 4);
});

const DAILIES = readFileSync(new URL("../fixtures/save-v1-dailies.json", import.meta.url), "utf8");

scenario("dailies that have been archived are in an export, and leave with an import", { save: DAILIES }, async (player) => {
  const archive = () => player.page.evaluate(() => JSON.parse(localStorage["pocket-arcade.archive"]).bugdom?.pastDailies);
  const { pastDailies } = JSON.parse(DAILIES).bugdom;
  await player.open("#/cloverloft?lang=en");
  for (const name of ["Options", "Hard", "Done"]) await player.click(name);
  assert.deepEqual([(await player.saved()).bugdom.pastDailies, await archive()], [undefined, pastDailies]);
  await player.click("Settings");
  const download = player.page.waitForEvent("download");
  await player.click("Export to a file");
  assert.deepEqual(JSON.parse(readFileSync(await (await download).path(), "utf8")).bugdom.pastDailies, pastDailies);
  await importFile(player, Buffer.from(SAVE));
  await player.click("Replace");
  assert.deepEqual([await player.saved(), await archive()], [JSON.parse(SAVE), undefined]);
});

scenario("a save is exported, previewed, and replaces another only when confirmed", { save: SAVE }, async (player) => {
  await player.open();
  await player.click("Settings");
  const download = player.page.waitForEvent("download");
  await player.click("Export to a file");
  const exported = readFileSync(await (await download).path(), "utf8");
  assert.deepEqual(JSON.parse(exported), JSON.parse(SAVE));

  await player.page.evaluate(() => localStorage.removeItem("pocket-arcade"));
  await player.reload();
  const fromNotepad = Buffer.from(`\ufeff${JSON.stringify(JSON.parse(exported), null, 4).replaceAll("\n", "\r\n")}`, "utf16le");
  assert.match(await importFile(player, fromNotepad), /Wizard Duels\s+No record yet\s+Ladder 1 of 6/);
  await player.press("Enter");
  assert.equal(await player.saved(), null);
  await importFile(player, fromNotepad);
  await player.click("Replace");
  assert.deepEqual(await player.saved(), JSON.parse(SAVE));
  await player.click("Done");
  assert.match(await player.text(), /1 of 18 quests[^]*Continue the quest/);
});

scenario("any other file is refused with its cause, and the save is untouched", { save: SAVE }, async (player) => {
  await player.open();
  await player.click("Settings");
  for (const [contents, cause] of [
    ["", /it is empty/],
    [SAVE.slice(0, 900), /cut off/],
    ["name,score\n", /not JSON, at line 1/],
    ['{"version":1}', /not a Pocket Arcade save/],
    [SAVE.replace('"version":1', '"version":7'), /newer release, in format 7/],
    ["[".repeat(100_000), /more than 32 levels/],
    [SAVE.padEnd(1024 * 1024 + 1), /larger than 1 MiB/],
  ]) {
    assert.match(await importFile(player, Buffer.from(contents)), cause);
    assert.deepEqual(await player.saved(), JSON.parse(SAVE));
  }
});

scenario("every key is shown and can be changed, a second one and Pause too", {}, async (player) => {
  await player.open();
  await player.click("Settings");
  for (const [button, key] of [["Forward W", "i"], ["Mute M", "n"], ["Pause P", "o"]]) {
    await player.click(button);
    await player.press(key);
  }
  await player.click("Pause Esc");
  await player.press("1");
  assert.match(await player.text(), /1 is already the key for “Fire”/);
  await player.press("Escape");
  await begin(player, "cloverloft");
  await player.hold("ArrowUp");
  assert.ok((await player.seconds(1)).player.z < -1);
  await player.hold();
  assert.deepEqual([(await player.press("n")).muted, (await player.press("p")).paused, (await player.press("o")).paused], [true, false, true]);
});

scenario("a slider shows its number and is heard, even on the hub, and a desktop is not offered vibration", { before: watchAudio, save: { settings: { musicPercent: 0 } } }, async (player) => {
  await player.open();
  await player.click("Settings");
  await player.page.waitForFunction(() => window.audio.context.state === "running", null, { polling: 20 });
  await player.frames();
  for (const [name, least] of [["Effects", 1], ["Music", 2]]) {
    await player.page.evaluate(() => (window.audio.started = 0));
    await player.page.getByRole("slider", { name }).fill("35");
    await player.frames();
    assert.match(await player.text(), new RegExp(`${name} 35%`));
    assert.ok((await player.page.evaluate(() => window.audio.started)) >= least, name);
  }
  assert.doesNotMatch(await player.text(), /Vibration/);
});
