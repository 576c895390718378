// Storage that fails, saves that are damaged, two tabs at once, and text from outside.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { chasing, playingCards } from "../support/autoplay.js";
import { Player } from "../support/browser.js";
import { assertTakesInput, begin, inEachGame, scenario } from "../support/suite.js";
import { SAVE } from "../support/tour.js";

const stored = (player) => player.page.evaluate(() => localStorage["pocket-arcade"]);

function blocked() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Denied", "SecurityError");
    },
  });
}

function full() {
  Storage.prototype.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
}

for (const before of [blocked, full]) {
  inEachGame(`with ${before.name} storage, play goes on after one notice`, { before }, async (player, game) => {
    await begin(player, game);
    await player.press("m");
    assert.match(await player.text(), /Progress is not being saved/);
    await assertTakesInput(player, game);
    await player.click("Dismiss");
    await player.press("m");
    assert.doesNotMatch(await player.text(), /not being saved/);
  });

  scenario(`with ${before.name} storage, a quest still lasts from page to page`, { before }, async (player) => {
    await player.open("#/card-duel/campaign?seed=2");
    await player.press("Enter");
    await player.press("Enter");
    await player.until((state) => state.phase === "resolved", playingCards(player));
    await player.seconds(1);
    await player.press("Enter");
    assert.match(await player.text(), /1 of 18/);
  });
}

for (const [save, cause] of [[SAVE.slice(0, 300), /cut off/], ["null", /not a Pocket Arcade save/], ['{"version":1,"bugdom":{"records":3}}', /in a best run .Cloverloft/]]) {
  scenario(`a damaged save is reported, kept and can be exported: ${cause.source}`, { save }, async (player) => {
    await player.open();
    assert.match(await player.text(), cause);
    await player.click("Settings");
    const download = player.page.waitForEvent("download");
    await player.click("Export backup 1");
    assert.equal(readFileSync(await (await download).path(), "utf8"), save);
    await begin(player, "cloverloft");
    await assertTakesInput(player, "cloverloft");
  });
}

inEachGame("a newer save is never written over", { save: '{"version":9}' }, async (player, game) => {
  await begin(player, game);
  await player.press("m");
  await assertTakesInput(player, game);
  assert.match(await player.text(), /newer release/);
  assert.equal(await stored(player), '{"version":9}');
});

/** Runs a tab's frames until it has caught up with another. */
const catchesUp = (player, words) =>
  player.page.waitForFunction((source) => window.test.frames(1, 0) && new RegExp(source).test(document.body.innerText), words.source, { polling: 20 });

scenario("two tabs keep each other's progress, and the hub catches up", {}, async (first) => {
  const [second, hub] = [await Player.inNewTab(first.context, first.site), await Player.inNewTab(first.context, first.site)];
  await hub.open();
  await begin(first, "cloverloft");
  await second.open("#/card-duel/card-pool?seed=4");
  await second.press("Enter");
  await second.until((state) => state.phase === "resolved", playingCards(second));
  await first.until((state) => state.level === 2, chasing(first));
  await catchesUp(hub, /1 duel won[^]*Continue from level 2/);
  assert.deepEqual([...second.errors, ...hub.errors], []);
});

scenario("two tabs on one duel stay on the same duel", {}, async (first) => {
  const second = await Player.inNewTab(first.context, first.site);
  await first.open("#/card-duel/card-pool?seed=4");
  await first.press("Enter");
  await first.until((state) => state.phase === "player_select");
  await second.open("#/card-duel/duel");
  const { events } = await first.press("1");
  await second.page.waitForFunction(() => localStorage["pocket-arcade"].includes("ROUND_RESOLVED"), null, { polling: 20 });
  assert.deepEqual((await second.press("2")).events, events);
});

const MARKUP = "<img src=x onerror=window.ran=1>";
const hostile = JSON.parse(SAVE);
const deal = hostile.cardDuel.quickDuel.events[0].data;
deal.context = MARKUP;
for (const card of [...deal.playerCards, ...deal.opponentCards]) card.name = card.id = MARKUP;

scenario("markup in a link or a save stays text", { save: hostile }, async (player) => {
  for (const link of [`#/${MARKUP}`, `#/cloverloft?seed=${MARKUP}`, `#/card-duel/duel?player=${MARKUP}`, "#/card-duel/duel"]) {
    await player.open(link);
    assert.ok((await player.text()).includes(MARKUP), link);
  }
  await player.until((state) => state.phase === "resolved", playingCards(player));
  assert.deepEqual(await player.page.evaluate(() => [window.ran, document.querySelectorAll("img[src=x]").length]), [undefined, 0]);
});

scenario("a notice waits for the dialog that covers it", { before: full }, async (player) => {
  await player.open();
  await player.click("Settings");
  await player.page.getByRole("slider", { name: "Music" }).fill("20");
  await player.seconds(20);
  await player.press("Escape");
  assert.match(await player.text(), /Progress is not being saved/);
});
