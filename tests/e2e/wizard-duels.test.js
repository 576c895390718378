import assert from "node:assert/strict";

import { duelling } from "./support/autoplay.js";
import { PHONE } from "./support/browser.js";
import { begin, scenario } from "./support/suite.js";

scenario("the five lessons are passed by doing them", {}, async (player) => {
  const learn = async (lesson, step) => {
    assert.equal((await player.frames()).lesson, lesson);
    assert.match(await player.text(), new RegExp(`of 5: ${lesson}`, "i"));
    await player.until((state) => state.lesson !== lesson, step, 200);
    await player.hold();
    await player.seconds(lesson === "meditate" ? 0 : 2);
  };
  const combo = (second) => async () => {
    await player.press("1");
    await player.press(second);
    return player.seconds(3);
  };
  await player.open("#/wizard-duels");
  await player.click("Training");
  await learn("cast", () => player.press("1"));
  await player.hold("Space");
  await learn("meditate");
  await learn("shield", ({ projectiles }) => (projectiles.some(({ x }) => x < 200) ? player.press("s") : player.frames(3)));
  await learn("steam", combo("2"));
  await learn("explosion", combo("3"));
  assert.equal((await player.frames()).lesson, "free");
  assert.equal((await player.saved()).wizardDuels.lessonsPassed, 5);
});

scenario("a step up the ladder survives a reload at the knockout", {}, async (player) => {
  assert.equal((await player.open("#/wizard-duels/ladder?seed=1")).rival, "pim");
  assert.ok(await player.control(/^Scoria/).isDisabled());
  await player.press("Enter");
  await player.until((state) => state.wins[0] === 2, duelling(player));
  await player.hold();
  assert.equal((await player.reload()).phase, "match_over");
  assert.equal((await player.click("Next rival")).rival, "scoria");
  assert.ok(await player.control(/^Pim Won in 0:\d\d/).isEnabled());
  assert.ok(await player.control(/^Rime/).isDisabled());
  await player.open("#/");
  assert.equal((await player.click("Continue: face Scoria")).rival, "scoria");
});

scenario("two players touch at once, on even terms, to a result", { device: PHONE }, async (player) => {
  await player.open("#/wizard-duels/two-players");
  await player.tap("Play");
  await player.tap("Start now");
  const places = [];
  for (const name of ["Meditate", "Meditate of player 2", "Fire", "Lightning of player 2"]) places.push(await player.middleOf(name));
  for (const [finger, place] of places.entries()) await player.touch(finger, place);
  const { projectiles, wizards } = await player.frames();
  assert.deepEqual(projectiles.map(({ owner, spell }) => [owner, spell]), [[0, "fire"], [1, "lightning"]]);
  assert.deepEqual(wizards.map(({ mana }) => mana), [85.15, 60.15]);
  await player.lift(2);
  await player.lift(3);
  assert.deepEqual((await player.seconds(1.6)).wizards.map(({ meditating }) => meditating), [true, true]);
  await player.until((state) => state.phase === "match_over", async (state) => {
    if (state.phase === "fighting") await player.tap("Lightning of player 2");
    return player.seconds(1.5);
  });
  assert.match(await player.text(), /Player 2 wins/);
});

scenario("the second player has keys of their own", {}, async (player) => {
  await player.open("#/wizard-duels/two-players");
  await player.press("Enter");
  await player.press("Enter");
  await player.hold("ShiftRight");
  assert.equal((await player.frames()).wizards[1].meditating, true);
  assert.equal((await player.press("Digit8")).projectiles[0].spell, "ice");
  assert.deepEqual((await player.press("KeyK")).wizards.map(({ shield }) => shield), [0, 40]);
});

scenario("mashing keys cannot skip the result", {}, async (player) => {
  await begin(player, "wizard-duels");
  await player.until((state) => state.phase === "match_over", () => player.seconds(0.5));
  for (let mash = 0; mash < 20; mash++) {
    await player.page.keyboard.press(["Space", "1", "s", "3"][mash % 4]);
    assert.equal((await player.seconds(0.2)).phase, "match_over");
  }
  assert.match(await player.text(), /Defeat[^]*You cast nothing/);
  assert.equal((await player.press("Enter")).phase, "fighting");
});

scenario("a run of Enters stops at the result, and one after a pause goes on", {}, async (player) => {
  await begin(player, "wizard-duels");
  const mash = () => player.page.keyboard.press("Enter").then(() => player.seconds(0.3));
  await player.until((state) => state.phase === "match_over", mash);
  for (let press = 0; press < 10; press++) assert.equal((await mash()).phase, "match_over");
  await player.seconds(0.3);
  assert.equal((await player.press("Enter")).phase, "fighting");
});

scenario("the bar shows the true cost and the open combo, and a refusal says why", {}, async (player) => {
  await player.open("#/wizard-duels?seed=1");
  for (let press = 0; press < 3; press++) await player.press("Enter");
  assert.match(await player.control("Fire").innerText(), /12/);
  await player.press("1");
  assert.match(await player.control("Lightning").innerText(), /Explosion/);
  await player.press("4");
  assert.match(await player.text(), /Still recovering/);
  await player.press("p");
  await player.click("How to play");
  assert.match(await player.text(), /Steam[^]*Explosion[^]*Shield[^]*Meditate/);
});

scenario("meditation can be a toggle", { save: { settings: { toggleMeditation: true } } }, async (player) => {
  await begin(player, "wizard-duels");
  for (const expected of [true, false]) {
    await player.press("Space");
    assert.equal((await player.frames(10)).wizards[0].meditating, expected);
  }
});

scenario("the lessons say to hold Meditate only when it is held", { save: { settings: { toggleMeditation: true }, wizardDuels: { lessonsPassed: 1 } } }, async (player) => {
  await player.open("#/wizard-duels/training");
  assert.match(await player.text(), /Switch on Meditate/);
  assert.doesNotMatch(await player.text(), /Hold/);
});

scenario("three lessons passed come back as the fourth, with three marked", { save: { wizardDuels: { lessonsPassed: 2 } } }, async (player) => {
  await player.open("#/wizard-duels/training");
  await player.until((state) => state.lesson === "steam", ({ projectiles }) => (projectiles.some(({ x }) => x < 200) ? player.press("s") : player.frames(3)), 200);
  assert.equal((await player.reload()).lesson, "steam");
  assert.match(await player.text(), /4 of 5/);
  assert.equal(await player.page.getByRole("img", { name: "3 of 5 lessons passed" }).locator("[data-on]").count(), 3);
});

scenario("two taps from the hub begin the first fight, which slows for its prompt", { device: PHONE }, async (player) => {
  await player.open();
  await player.tap(/^Wizard Duels/);
  await player.tap("Play");
  const { tick, rival } = await player.until((state) => state.prompt === "cast");
  assert.match(await player.text(), /Throw Fire/);
  assert.deepEqual([rival, (await player.frames(40)).tick - tick], ["pim", 10]);
  await player.tap("Fire");
  assert.equal((await player.frames(4)).prompt, "combo");
});

scenario("each of two players casts the signature that they picked", {}, async (player) => {
  await player.open("#/wizard-duels/two-players");
  await player.click(player.page.getByRole("button", { name: "Bubble" }).first());
  await player.click(player.page.getByRole("button", { name: "Ember" }).last());
  await player.click("Play");
  await player.seconds(3.2);
  await player.press("5");
  assert.deepEqual((await player.press("6")).projectiles.map(({ spell }) => spell), ["bubble", "ember"]);
});

/** Runs in the page: how many pixels along the player's health bar are green. */
function greenInTheBar() {
  window.test.frames(1, 0, "last");
  const { x, y, width, height } = document.querySelector(".gauge.hp").getBoundingClientRect();
  const row = document.querySelector(".game > canvas").getContext("2d").getImageData(x, y + height / 2, width, 1).data;
  return row.filter((green, at) => at % 4 === 1 && green > 140 && row[at - 1] < 110).length / width;
}

scenario("in forced colours, the health bar still shows how full it is", { forcedColors: "active" }, async (player) => {
  await begin(player, "wizard-duels");
  const full = await player.page.evaluate(greenInTheBar);
  const { wizards } = await player.until((state) => state.wizards[0].hp < 70);
  assert.ok(full > 0.8 && (await player.page.evaluate(greenInTheBar)) < 0.7);
  assert.equal(await player.page.getByRole("meter", { name: "Health" }).first().getAttribute("aria-valuenow"), String(wizards[0].hp));
});
