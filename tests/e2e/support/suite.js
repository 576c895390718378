// One browser and one server for a file of tests, and the openings that many tests share.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, newPlayer } from "./browser.js";
import { serve } from "./server.js";

export const browser = await launch();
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

/** For each game: its title, a link from which play starts, and a key and what it changes. */
export const GAMES = {
  "wizard-duels": {
    link: "#/wizard-duels?seed=1&rules=classic",
    key: { code: "Digit3", key: "3" },
    control: /^Lightning/,
    acted: (state) => state.wizards[0].recovery > 0,
  },
  "card-duel": {
    link: "#/card-duel/duel?seed=1&player=4.2.9,3.1.5,2.5.3&opponent=4.2.4,5.3.2,2.1.5",
    key: { code: "Digit3", key: "3" },
    control: /^Bulwark/,
    acted: (state) => state.duel.playerCards[2].isPlayed,
  },
  bugdom: {
    link: "#/bugdom?seed=1&quality=low",
    key: { code: "Space", key: " " },
    control: /^Jump/,
    acted: (state) => state.height > 0,
  },
};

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
