// Fleet Battle and Expedition, played in the page.
import assert from "node:assert/strict";

import { PHONE } from "./support/browser.js";
import { TAUGHT, deployByKeys, expeditionAt, nextDeployment, passUntilOver, untilReady } from "./support/fleet.js";
import { fakeGamepads } from "./support/probes.js";
import { scenario } from "./support/suite.js";

const BATTLE = "#/card-duel/fleet-battle?seed=5&difficulty=hard";
const SHORT_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };
const afloat = ({ battle }) => battle.lanes.map(({ player }) => player?.id ?? null);

async function begin(player, link = BATTLE) {
  await player.open(link);
  return player.press("Enter");
}

scenario("Enter leads a newcomer into a first battle that says what to do", {}, async (player) => {
  const { phase, battle } = await begin(player, "#/card-duel/fleet-battle");
  assert.deepEqual([phase, battle.turn, battle.toMove, battle.energy, battle.opponentHandSize, battle.winner], ["battle", 1, "player", 2, 3, null]);
  assert.match(await player.text(), /Pick a ship/);
  await player.press("2");
  await player.press("q");
  assert.match(await player.text(), /That takes 4 energy, and you have 2/);
  assert.deepEqual((await player.frames()).battle, battle);
});

scenario("a whole battle by touch on a short phone, in which the preview comes true", { device: SHORT_PHONE, save: TAUGHT }, async (player) => {
  await player.open(BATTLE);
  let [state, foretold] = [await player.tap("Battle"), 0];
  while (state.phase === "battle") {
    const move = nextDeployment(state.battle);
    if (move) {
      await player.tap(`${move.ship.name}, cost`);
      await player.tap(`Your lane ${move.lane + 1}`);
    }
    const forecast = await player.page.locator("#forecast").textContent();
    const loss = Number(forecast.match(/enemy flagship will lose (\d+)/)[1]);
    await player.tap("End turn");
    const fired = await player.until(({ battle }) => battle.toMove === "opponent" || battle.winner);
    assert.equal(fired.battle.hull.opponent, state.battle.hull.opponent - loss);
    foretold += loss;
    await player.press("z");
    state = await untilReady(player);
  }
  assert.ok(foretold > 0);
  const { wins, losses, draws } = (await player.saved()).fleetBattle.records.hard;
  assert.equal(wins + losses + draws, 1);
});

scenario("keys deploy and undo, a reload keeps the turn, and a screen reader hears the reply", { save: TAUGHT }, async (player) => {
  const start = await begin(player);
  await deployByKeys(player);
  const deployed = await player.seconds(1);
  assert.notDeepEqual(afloat(deployed), afloat(start));
  assert.deepEqual((await player.reload()).battle, deployed.battle);
  assert.deepEqual((await player.press("z")).battle, start.battle);
  await player.press("f");
  await untilReady(player);
  await player.seconds(2);
  assert.match(await player.page.locator(".unseen[role=status]").last().textContent(), /arrives in lane \d.*Your turn 2, with \d energy/);
});

scenario("ending a turn clears its forecasts and any pick before a shot has landed", { save: TAUGHT }, async (player) => {
  const count = (selector) => player.page.locator(`.battle ${selector}:visible`).count();
  await begin(player);
  // No shot is foretold before the third turn.
  for (let turn = 1; turn < 3; turn++) {
    await untilReady(player);
    await deployByKeys(player);
    await player.press("f");
  }
  for (const pick of [[], ["1"]]) {
    await untilReady(player);
    await deployByKeys(player);
    const { hull } = (await player.seconds(2)).battle;
    for (const key of pick) await player.press(key);
    assert.equal(await count("[aria-pressed=true]"), pick.length);
    assert.ok((await count(".forecast")) > 0);
    await player.press("f");
    assert.deepEqual((await player.frames(2)).battle.hull, hull);
    assert.deepEqual([await count(".forecast"), await count("[aria-pressed=true]"), await count(".main[aria-disabled=true]")], [0, 0, 1]);
  }
});

scenario("a gamepad picks a ship, places it and ends the turn", { before: fakeGamepads }, async (player) => {
  const press = async (index) => {
    for (const pressed of [true, false]) {
      await player.page.evaluate(([index, pressed]) => (window.pads[0].buttons[index].pressed = pressed), [index, pressed]);
      await player.frames(2);
    }
    return player.seconds(0.7);
  };
  const [A, Y, UP, LEFT] = [0, 3, 12, 14];
  await player.open("#/card-duel/fleet-battle");
  await player.page.evaluate(() => window.plugIn(0));
  await player.frames(2);
  await press(A);
  for (const way of [UP, UP, LEFT]) if (!(await player.focused()).startsWith("Phoenix")) await press(way);
  await press(A);
  assert.equal(afloat(await press(A))[0], "phoenix");
  assert.equal((await press(Y)).battle.toMove, "opponent");
});

scenario("two players see no hand until the next one has the device", {}, async (player) => {
  assert.deepEqual((await begin(player, "#/card-duel/fleet-battle?players=2&seed=1")).battle.hand, []);
  const first = (await player.click("Show my hand")).battle.hand;
  await player.press("f");
  assert.deepEqual((await player.seconds(2)).battle.hand, []);
  const second = (await player.click("Show my hand")).battle;
  assert.equal(second.toMove, "opponent");
  for (const { name } of first) assert.ok(!(await player.text()).includes(name), name);
});

scenario("Enter alone leads into an expedition's first battle, which the hub then lists", {}, async (player) => {
  await player.open("#/card-duel/expedition?daily=2031-04-09");
  const { expedition } = await player.until(({ phase }) => phase === "battle", () => player.press("Enter"), 3);
  assert.deepEqual([expedition.seed, expedition.convoy.berths.length], [20310409, 4]);
  await player.open();
  assert.match(await player.text(), /Expedition of Apr 9, 2031, stop 1/);
});

scenario("one lost battle ends an expedition", { save: expeditionAt([0, 0], "chart", 3) }, async (player) => {
  await begin(player, "#/card-duel/expedition");
  await player.press("Enter");
  await passUntilOver(player);
  assert.equal((await player.click("Continue")).phase, "lost");
  assert.equal((await player.saved()).expedition.losses, 1);
});
