import assert from "node:assert/strict";

import { playingCards } from "./support/autoplay.js";
import { PHONE } from "./support/browser.js";
import { scenario } from "./support/suite.js";
import { FINISHED_CAMPAIGN } from "./support/tour.js";

scenario("three taps lead from the title to the first card, and a second duel asks first", { device: PHONE }, async (player) => {
  for (const difficulty of ["Easy", "Hard"]) {
    await player.open("#/card-duel?seed=1");
    for (const name of ["Play", difficulty, "Start duel"]) await player.tap(name);
    if (difficulty === "Hard") {
      assert.match(await player.text(), /Replace your unfinished duel\?[^]*Continue the Easy duel, round 1/i);
      await player.tap("Replace it");
    }
    assert.equal((await player.frames()).events[0].type, "DUEL_STARTED");
    assert.equal((await player.saved()).cardDuel.quickDuel.opponent, difficulty.toLowerCase());
  }
});

scenario("a quest goes through its consequences by keyboard alone", {}, async (player) => {
  await player.open("#/card-duel/campaign?seed=2");
  assert.match(await player.text(), /Clerk Oddny of the Ledger plays at random\.[^]*Berth fee[^]*Open space/);
  assert.equal((await player.press("Enter")).phase, "card_pool");
  await player.press("Enter");
  const { duel } = await player.until((state) => state.phase === "resolved", playingCards(player));
  assert.deepEqual([duel.questId, duel.winner], ["harbour-dues", "player"]);
  await player.seconds(1);
  assert.equal((await player.press("Enter")).phase, "consequences");
  assert.equal((await player.reload()).phase, "consequences");
  assert.match(await player.text(), /Out for the next duel: Manta[^]*1 of 18/);
  for (const key of ["ArrowUp", "ArrowLeft", "Space"]) await player.press(key);
  assert.match(await player.focused(), /^Courier[^]*Taking/);
  await player.press("ArrowDown");
  assert.equal((await player.press("Enter")).phase, "campaign");
  await player.press("Enter");
  assert.ok(await player.control(/^Manta.*In repair/).isDisabled());
  assert.ok(await player.control(/^Courier/).isEnabled());
});

for (const link of ["#/card-duel/card-pool?seed=6", "#/card-duel/campaign/card-pool?quest=harbour-dues&seed=6"]) {
  scenario(`a reload at every phase resumes the same duel: ${link}`, {}, async (player) => {
    await player.open(link);
    await player.press("Enter");
    const [phases, step] = [new Set(), playingCards(player)];
    const reloading = async (state) => {
      phases.add(state.phase);
      assert.deepEqual(await player.reload(), state);
      return player.until((next) => next.phase !== state.phase || next.events.length > state.events.length, step);
    };
    const end = await player.until((state) => state.phase === "resolved", reloading);
    assert.deepEqual(await player.reload(), end);
    assert.deepEqual([...phases].sort(), ["opponent_select", "player_select", "resolution"]);
  });
}

scenario("a duel can be played through roles and names alone, and is announced", {}, async ({ page, site }) => {
  const tick = () => page.evaluate(() => window.test.frames(10, 100));
  const button = (name) => page.getByRole("button", { name, disabled: false });
  const heard = [];
  await page.goto(`${site.url}#/card-duel?seed=4`);
  for (const name of ["Play", /^Phoenix, Ember, attack 3, defense 1, agility 5/, "Start duel"]) {
    await button(name).first().press("Enter");
    await tick();
  }
  while (!(await button("Play again").count())) {
    await tick();
    const cards = page.getByRole("group", { name: "Your cards" }).getByRole("button", { disabled: false });
    const next = button("Continue").or(cards).first();
    heard.push(await page.getByRole("status").first().textContent());
    if (await next.count()) {
      heard.push(await next.ariaSnapshot());
      await next.press("Enter");
    }
    await tick();
  }
  heard.push(await page.getByRole("dialog").ariaSnapshot());
  for (const words of [/Rival plays \w+\. Your turn/, /Of 36 rolls it wins \d+, ties \d and loses \d+/, /plus a roll of [1-6] is \d+.*round 1/, /Victory|Defeat/]) {
    assert.match(heard.join("\n"), words);
  }
});

scenario("a practice link has its exact value, shows the odds, and is not saved", {}, async (player) => {
  const start = await player.open("#/card-duel/duel?seed=1&player=4.2.2,3.1.5,2.5.3&opponent=4.2.4,5.3.2,2.1.5");
  assert.equal(start.value, 1519 / 5184);
  assert.equal((await player.until((state) => state.phase === "player_select")).duel.opponentSelectedIndex, 0);
  assert.match(await player.text(), /Rival leads off, with agility 11 to 10[^]*Win\s+42%\s+Tie\s+17%\s+Lose\s+42%/);
  await player.until((state) => state.phase === "resolved", playingCards(player));
  assert.equal(await player.saved(), null);
  assert.deepEqual(await player.reload(), start);
});

scenario("two people pick and play on one device", {}, async (player) => {
  await player.open("#/card-duel?seed=1");
  for (const name of ["Two players", "Next player", /^Mirage/, "Start duel"]) await player.click(name);
  assert.equal((await player.seconds(3)).phase, "opponent_select", "nobody plays for player 2");
  const { duel } = await player.until((state) => state.phase === "resolved", ({ phase, duel }) => {
    const hand = phase === "player_select" ? duel.playerCards : duel.opponentCards;
    return player.press(phase === "resolution" ? "Enter" : String(hand.findIndex((card) => !card.isPlayed) + 1));
  });
  assert.equal(duel.opponentCards[2].name, "Mirage");
  assert.match(await player.text(), /Player [12] wins|A draw/i);
});

scenario("the campaign ends once, and starting over asks first", { save: FINISHED_CAMPAIGN }, async (player) => {
  await player.open("#/card-duel/campaign");
  assert.match(await player.text(), /The beacons are lit[^]*31 duels/i);
  await player.press("Enter");
  await player.reload();
  await player.click("New campaign");
  await player.press("Enter");
  assert.equal((await player.saved()).cardDuel.campaign.won.length, 18);
  await player.click("New campaign");
  await player.click("Start over");
  const { campaign, ships } = (await player.saved()).cardDuel;
  assert.deepEqual([campaign.won, campaign.salvaged, ships.manta.wins], [[], [], 9]);
});

scenario("the collection shows every card, and sorts", { save: FINISHED_CAMPAIGN }, async (player) => {
  await player.open("#/card-duel/collection");
  const cards = () => player.page.locator(".card-tile").allInnerTexts();
  assert.equal((await cards()).length, 36);
  await player.click("Agility");
  assert.match((await cards())[0], /^Wisp[^]*Find it at A Dying Star/);
  await player.click("Wins");
  assert.match((await cards())[0], /^Manta[^]*Won 9/);
});

scenario("restarting a quest is a retreat, and brings other dice", {}, async (player) => {
  const engage = async () => {
    await player.click("Engage");
    return (await player.click("Start duel")).duel.battleId;
  };
  await player.open("#/card-duel/campaign?seed=2");
  const first = await engage();
  await player.press("p");
  assert.equal((await player.click("Restart")).phase, "campaign");
  assert.notEqual(await engage(), first);
});

scenario("the collection scrolls by arrow keys", { save: FINISHED_CAMPAIGN }, async (player) => {
  await player.open("#/card-duel/collection");
  const scrolledAfter = async (key) => {
    for (let press = 0; press < 20; press++) await player.press(key);
    return player.page.locator(".cards").evaluate((list) => Math.round(list.scrollTop / (list.scrollHeight - list.clientHeight) * 100));
  };
  assert.deepEqual([await scrolledAfter("ArrowDown"), await scrolledAfter("ArrowUp")], [100, 0]);
});

scenario("starting over can be declined while the last quest's duel is still open", { save: FINISHED_CAMPAIGN }, async (player) => {
  await player.open("#/card-duel/campaign/card-pool?quest=the-hush");
  await player.click("Start duel");
  await player.open("#/card-duel/campaign");
  await player.click("New campaign");
  await player.click("Keep this one");
  assert.equal(await player.control("Start over").count(), 0);
});

scenario("from the hub, a new player is in the first quest after three presses", {}, async (player) => {
  await player.open();
  for (const name of [/^Card Duel/, "Play"]) await player.click(name);
  assert.equal((await player.click("Start duel")).duel.questId, "harbour-dues");
});

const FRONTS = "#/card-duel/duel?seed=1&player=4.2.9,3.1.5,2.5.3&opponent=4.2.4,5.3.2,2.1.5&fronts=attack,defense,agility";
for (const [width, height] of [[375, 553], [320, 480], [568, 300]]) {
  scenario(`a front and a card are chosen by touch, with both hands in view at ${width}×${height}`, { device: { ...PHONE, viewport: { width, height } } }, async (player) => {
    await player.open(FRONTS);
    for (const seat of await player.page.locator(".seat").all()) {
      const box = await seat.boundingBox();
      assert.ok(box.width >= 70 && box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, JSON.stringify(box));
    }
    await player.tap("Siege");
    await player.tap(/^Bulwark.*Against their best counter, of 36 rolls it wins 26/);
    const [round] = (await player.until((state) => state.phase === "resolution")).duel.roundResults;
    assert.deepEqual([round.front, round.playerTotal], ["defense", 5 + round.playerRoll]);
  });
}

scenario("F chooses the next front, and a rival's card is refused in words that fit", {}, async (player) => {
  await player.open(FRONTS);
  await player.click(/^Raider/);
  assert.match(await player.text(), /Your turn[^]*That card is in the other hand/);
  for (const key of ["f", "f"]) await player.press(key);
  assert.equal((await player.press("1")).duel.front, "agility");
});

scenario("a duel under way is resumed only under its own quest", { save: FINISHED_CAMPAIGN }, async (player) => {
  await player.open("#/card-duel/campaign/card-pool?quest=the-hush");
  await player.click("Start duel");
  await player.open("#/card-duel/campaign");
  assert.match(await player.text(), /Resume duel/);
  await player.click("Last Haven");
  assert.doesNotMatch(await player.text(), /Resume duel/);
  assert.equal((await player.click("Finish The Hush first")).duel.questId, "the-hush");
});

const trackCanvases = () => {
  const { getContext } = HTMLCanvasElement.prototype;
  window.canvases = new Set();
  HTMLCanvasElement.prototype.getContext = function (...args) {
    window.canvases.add(this);
    return getContext.apply(this, args);
  };
};
scenario("every picture comes back after the browser has lost its canvas", { before: trackCanvases }, async (player) => {
  for (const link of ["#/card-duel", "#/card-duel/campaign", "#/card-duel/card-pool?seed=1", "#/card-duel/collection", FRONTS]) {
    await player.open(link);
    await player.reload();
    await player.seconds(2);
    await player.frames(1, 0, "last");
    const pictures = () => player.page.evaluate(() => [...window.canvases].map((canvas) => canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data.join()));
    const before = await pictures();
    await player.page.evaluate(() => window.canvases.forEach((canvas) => (canvas.getContext("2d").reset(), canvas.dispatchEvent(new Event("contextrestored")))));
    assert.notDeepEqual(await pictures(), before);
    await player.frames(1, 0, "last");
    const painted = (list) => list.map((pixel) => !pixel.endsWith(",0"));
    assert.deepEqual(painted(await pictures()), painted(before), link);
  }
});

scenario("in forced colours, the chosen front is outlined and the odds keep their bar", { forcedColors: "active" }, async (player) => {
  await player.open(FRONTS);
  const outlines = await player.page.locator(".front").evaluateAll((fronts) => fronts.map((front) => getComputedStyle(front).outlineStyle));
  assert.deepEqual(outlines, ["solid", "none", "none"]);
  assert.match(await player.page.locator(".mine .odds").first().evaluate((odds) => getComputedStyle(odds, "::after").backgroundImage), /gradient/);
});
