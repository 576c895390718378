import assert from "node:assert/strict";

import { PHONE_SIDEWAYS } from "./support/browser.js";
import { scenario } from "./support/suite.js";
import { LEVELS, keysOf, linkTo, play } from "./support/voyage.js";

const LINK = "#/cloverloft/voyage?quality=low";

async function setSail(player, options = "") {
  assert.equal((await player.open(LINK + options)).phase, "title");
  await player.page.keyboard.press("Enter");
  const state = await player.frames(1, 0);
  assert.deepEqual([state.game, state.mode, state.phase], ["cloverloft", "voyage", "playing"]);
  return state;
}

scenario("the keys of a recorded run finish the first level in the page, which saves it and sails on", {}, async (player) => {
  const keys = keysOf(1, "stamp");
  await setSail(player);
  const { phase, tick, stamp } = await play(player, keys);
  assert.deepEqual([phase, tick, stamp], ["won", keys.length, true]);
  assert.equal((await player.saved()).voyage.records[0].best.ticks, keys.length);
  await player.seconds(2);
  assert.equal((await player.reload()).phase, "won");
  assert.equal((await player.press("Enter")).level, 2);
});

scenario("a reload goes on from the last lamp, and the hub offers it", {}, async (player) => {
  await setSail(player);
  assert.equal((await play(player, keysOf(1).slice(0, 1000))).cloversCollected, 1);
  const { cloversCollected, clovers, height } = await player.reload();
  assert.deepEqual([cloversCollected, clovers.length, height], [1, 2, 3]);
  await player.open("#/");
  assert.equal((await player.click(/^Voyage, level 1/)).cloversCollected, 1);
});

scenario("two thumbs run and jump up the first ledge", { device: PHONE_SIDEWAYS }, async (player) => {
  await player.open(LINK);
  await player.tap("Set sail");
  await player.touch(1, { x: 150, y: 300 });
  await player.touch(1, { x: 150, y: 260 });
  await player.until((state) => state.player.z < -7);
  await player.touch(2, await player.middleOf("Jump"));
  const { height, player: { z } } = await player.frames(50);
  assert.ok(height === 2 && z < -10, `${height} high at ${z}`);
});

scenario("a gamepad sets sail, runs and jumps", { before: () => (navigator.getGamepads = () => window.pads ?? []) }, async (player) => {
  const pad = (ahead, a) => player.view.evaluate(([ahead, a]) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: a && index === 0, value: Number(a && index === 0) }));
    window.pads = [{ index: 0, id: "pad", connected: true, mapping: "standard", axes: [0, -ahead, 0, 0], buttons }];
    dispatchEvent(new Event("gamepadconnected"));
  }, [ahead, a]);
  await player.open(LINK);
  for (const [ahead, a] of [[0, false], [0, true], [0, false], [1, false]]) await pad(ahead, a).then(() => player.frames(3));
  await player.until((state) => state.player.z < -7, undefined, 50);
  await pad(1, true);
  assert.equal((await player.frames(50)).height, 2);
});

scenario("a link practises any level, and refuses one that there is not", {}, async (player) => {
  const { level, enemies } = await setSail(player, "&level=2");
  assert.equal(level, 2);
  assert.ok(enemies.some(({ kind, y }) => kind === "pincushion" && y === 4));
  await player.open(`${LINK}&level=11`);
  await player.frames(2);
  assert.match(await player.text(), /level/);
  assert.match(await player.text(), /11/);
});

const ALL_LIT = { voyage: { records: LEVELS.map((level) => ({ level, best: { ticks: 9000 }, stamp: true })) } };

/** Another island's program is fetched on the real clock. */
const arrival = (player, done) => player.until(done, () => player.page.waitForTimeout(50).then(() => player.frames(1, 0)), 200);

scenario("the hub's tile leads to the Voyage by Enter alone", {}, async (player) => {
  await player.open();
  await player.click(/^Cloverloft/);
  await player.press("Enter");
  await arrival(player, ({ mode }) => mode === "voyage");
  assert.match(await player.text(), /The lamps have gone cold/);
  assert.equal((await player.press("Enter")).phase, "playing");
});

scenario("the chart keeps an enamel, and one press sails to the furthest island", { save: ALL_LIT }, async (player) => {
  await player.open(LINK);
  await player.click("Plum enamel");
  assert.equal((await player.saved()).voyage.enamel, "plum");
  await player.click(new RegExp(`^${LEVELS.length}\\. `));
  assert.equal((await arrival(player, ({ phase }) => phase === "playing")).level, LEVELS.length);
});

scenario("the first island's page passes on a link to the last level", {}, async (player) => {
  await player.open(`#/cloverloft/voyage?level=${LEVELS.length}&quality=low`);
  await arrival(player, ({ phase }) => phase === "title");
  assert.equal((await player.press("Enter")).level, LEVELS.length);
  assert.ok(player.page.url().endsWith(`${linkTo(LEVELS.length)}&quality=low`));
});

scenario("the Chase is one step below the Voyage on the title", {}, async (player) => {
  await player.open("#/cloverloft/home?quality=low");
  await player.press("ArrowDown");
  const { mode, phase } = await player.press("Enter");
  assert.ok(phase === "playing" && mode !== "voyage");
});
