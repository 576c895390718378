// A run's ghost, from its result to a friend's screen.
import assert from "node:assert/strict";

import { scenario } from "./support/suite.js";
import { keysOf, play } from "./support/voyage.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function copyGhost(player) {
  await player.seconds(3);
  await player.click("Send my ghost");
  await player.page.getByText("Link copied").waitFor();
  return new URL(await player.page.evaluate(() => navigator.clipboard.readText())).hash;
}

scenario("a level's ghost outlives a reload, runs again from its link, and a cut link offers the level without it", CLIPBOARD, async (player) => {
  const keys = keysOf(1);
  await player.open("#/cloverloft/voyage?level=1&quality=low");
  await player.page.keyboard.press("Enter");
  await player.frames(1, 0);
  const passed = await play(player, keys.slice(0, 300));
  assert.equal((await play(player, keys.slice(300))).phase, "won");
  await player.reload();
  const link = await copyGhost(player);

  await player.open(link);
  await player.page.keyboard.press("Enter");
  await player.frames(1, 0);
  const { ghost } = await play(player, Array(300).fill(""));
  assert.ok(Math.hypot(ghost.x - passed.player.x, ghost.z - passed.player.z) < 1, JSON.stringify([ghost, passed.player]));
  await player.frames(1, 0, "last");

  await player.open(link.slice(0, -40));
  assert.match(await player.text(), /The ghost in this link is damaged/);
  await player.seconds(1);
  const { level, ghost: none } = await player.click("Play without it");
  assert.deepEqual([level, none], [1, null]);
});

scenario("the daily's best run is the next one's ghost", CLIPBOARD, async (player) => {
  await player.open("#/cloverloft?daily=2031-04-09&quality=low");
  await player.press("Enter");
  await player.hold("w");
  const walked = await player.frames(60);
  await player.hold();
  await player.until(({ phase }) => phase === "lost", () => player.seconds(5));
  assert.match(await copyGhost(player), /^#\/cloverloft\?daily=2031-04-09&ghost=[\w-]+$/);
  await player.click("Play again");
  const { ghost } = await player.frames(60);
  assert.ok(Math.hypot(ghost.x - walked.player.x, ghost.z - walked.player.z) < 1, JSON.stringify([ghost, walked.player]));
});
