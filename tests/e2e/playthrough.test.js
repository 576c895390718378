// From the hub to a result in each game, by keys and again by touch.
import assert from "node:assert/strict";

import { chasing, duelling, playingCards } from "./support/autoplay.js";
import { DESKTOP, PHONE } from "./support/browser.js";
import { assertTakesInput, begin, inEachGame, scenario } from "./support/suite.js";

for (const [way, device] of [["keys", DESKTOP], ["touch", PHONE]]) {
  const touch = way === "touch";
  const confirm = (player, name) => (touch ? player.tap(name) : player.press("Enter"));

  /** The hub's own link is given a seed, so that the game is the same each time. */
  async function fromHub(player, name, place, options) {
    assert.equal((await player.open()).game, null);
    await player.control(name).evaluate((tile, options) => (tile.href += options), options);
    for (let tile = 0; tile < place && !touch; tile++) await player.press("ArrowRight");
    assert.equal((await confirm(player, name)).phase, "title");
  }

  scenario(`Wizard Duels is won by ${way}`, { device }, async (player) => {
    await fromHub(player, /^Wizard Duels/, 0, "?seed=3");
    assert.equal((await confirm(player, "Play")).rival, "pim");
    const { wins } = await player.until((state) => state.phase === "match_over", duelling(player, { touch }));
    assert.equal(wins[0], 2);
    assert.match(await player.text(), /Victory[^]*New spell: Bubble/);
    assert.equal((await player.saved()).wizardDuels.records.pim.wins, 1);
  });

  scenario(`Card Duel is played out by ${way}`, { device }, async (player) => {
    await fromHub(player, /^Card Duel/, 1, "?seed=4");
    assert.equal((await confirm(player, "Play")).phase, "card_pool");
    await confirm(player, "Start duel");
    const { duel, events, value } = await player.until((state) => state.phase === "resolved", playingCards(player, { touch }));
    assert.deepEqual([duel.winner, value, events.at(-1).type], ["player", 1, "DUEL_RESOLVED"]);
    await player.seconds(1);
    await (touch ? player.tap("Review") : player.click("Review"));
    assert.match(await player.text(), /Victory[^]*\+\d+ by the dice/i);
    await player.seconds(1);
    assert.equal((await (touch ? player.tap("Continue") : player.click("Continue"))).phase, "consequences");
  });

  scenario(`Cloverloft is won over all ten levels by ${way}`, { device }, async (player) => {
    await fromHub(player, /^Cloverloft/, 2, "?seed=2&difficulty=easy&quality=low");
    await (touch ? player.tap("Chase") : player.press("ArrowDown").then(() => player.press("Enter")));
    // A finger's moves arrive on the real clock, so no two runs by touch are alike, and each must win with room to spare.
    const step = chasing(player, { touch, jump: true, wary: touch });
    await player.until((state) => state.level === 2, step);
    assert.match(await player.text(), /Level 2: Peg Lane rises/);
    const end = await player.until((state) => state.phase !== "playing", step);
    assert.deepEqual([end.phase, end.cloversCollected, end.level], ["won", 30, 10]);
    assert.match(await player.text(), /medal[^]*New personal best/);
  });
}

inEachGame("pause holds the game, and offers its four ways on", {}, async (player, game) => {
  const before = await begin(player, game);
  await player.press("Escape");
  assert.deepEqual(await player.seconds(2), { ...before, paused: true });
  assert.equal(await player.focused(), "Resume");
  await player.click("How to play");
  await player.press("Enter");
  assert.equal((await player.press("p")).paused, false);
  await assertTakesInput(player, game);
  await player.click("Pause");
  const restarted = await player.click("Restart");
  // The click itself restarts, and the frame after it is the first tick.
  assert.deepEqual([restarted.paused, restarted.tick ?? 1, restarted.events?.length ?? 1], [false, 1, 1]);
  assert.equal((await player.press("m")).muted, true);
  await player.press("p");
  assert.deepEqual(await player.click("Quit"), { game: null, paused: false, muted: true });
});

scenario("Back, Forward and Reload follow the links, and each has its title", {}, async (player) => {
  await player.open();
  await player.click(/^Card Duel/);
  await player.click("Play");
  assert.equal(await player.page.title(), "Card pool · Card Duel · Pocket Arcade");
  await player.page.goBack();
  assert.equal((await player.frames()).phase, "title");
  await player.page.goForward();
  assert.equal((await player.reload()).phase, "card_pool");
  await player.open("#/");
  assert.equal((await player.open("#/card-duel/duel")).phase, "card_pool");
});

scenario("a bad link names its cause and offers the way back", {}, async (player) => {
  for (const [link, cause] of [
    ["#/pinball", /no page called “pinball”/],
    ["#/cloverloft/shed", /no page called “cloverloft\/shed”/],
    ["#/cloverloft?level=11", /“level” as “11”.*from 1 to 10/],
    ["#/cloverloft?daily=2026-02-30", /“daily”.*real date/],
    ["#/wizard-duels?rules=odd", /“rules”.*standard, classic/],
    ["#/card-duel/card-pool?difficulty=x", /“difficulty”.*easy, normal, hard/],
    ["#/card-duel?seed=-1", /“seed”/],
    [`#/cloverloft?x=${"y".repeat(16000)}`, /16015 characters long.*limit is 16000/],
  ]) {
    assert.equal((await player.open(link)).game, null);
    assert.match(await player.text(), cause);
  }
  await player.press("Enter");
  assert.match(await player.text(), /Pocket Arcade/);
});

scenario("state() is a copy", {}, async (player) => {
  await begin(player, "cloverloft");
  const hp = await player.page.evaluate(() => {
    window.arcade.state().hp = 1;
    return window.arcade.state().hp;
  });
  assert.equal(hp, 100);
});
