// One browser and one server for a file of tests, and the openings that many tests share.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { QUICK, launch, newPlayer } from "./browser.js";
import { GAMES } from "./games.js";
import { serve } from "./server.js";

export { GAMES };

const browser = await launch(QUICK);
after(() => browser.close());

/**
 * A test with a player and a server of its own. It also fails on any error in the page's console
 * that `allow` does not match.
 */
export function scenario(name, { allow = /$^/, server, using = browser, ...options }, play) {
  test(name, async () => {
    const site = await serve(server);
    const player = await newPlayer(using, site, options);
    try {
      await play(player);
      assert.deepEqual(player.errors.filter((error) => !allow.test(error)), []);
    } finally {
      await player.context.close();
      site.close();
    }
  });
}

export async function begin(player, game) {
  const { phase } = await player.open(GAMES[game].link);
  return phase === "title" ? player.click("Play") : player.frames();
}

/** Presses the game's key, and checks that the game took it. */
export async function assertTakesInput(player, game) {
  await player.page.keyboard.press(GAMES[game].key.code);
  assert.ok(GAMES[game].acted(await player.frames(3)), `${game} ignored its key`);
}

export function inEachGame(name, options, play) {
  for (const game of Object.keys(GAMES)) scenario(`${game}: ${name}`, options, (player) => play(player, game));
}
