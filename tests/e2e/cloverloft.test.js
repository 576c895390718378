import assert from "node:assert/strict";

import { chasing } from "./support/autoplay.js";
import { PHONE, PHONE_SIDEWAYS, TICK } from "./support/browser.js";
import { countWebGl } from "./support/probes.js";
import { begin, scenario } from "./support/suite.js";
import { SAVE } from "./support/tour.js";

const lose = async (player) => {
  await player.hold();
  await player.until((state) => state.phase === "lost", () => player.seconds(2));
  await player.seconds(1);
};

scenario("a frame at level 10 on High keeps to its budget, wherever the camera looks", { before: countWebGl }, async (player) => {
  await player.open("#/cloverloft?seed=7&level=10&quality=high&difficulty=easy");
  await player.page.evaluate(() => window.gl.reset());
  const start = await player.press("Enter");
  assert.equal(start.spools.length + start.bells.length, 20);
  assert.equal(await player.page.evaluate(() => window.gl.compiled), 0);
  const worst = { calls: 0, draws: 0, triangles: 0, created: 0, compiled: 0 };
  // Out to a corner and round on the spot, from where the whole island is in view.
  for (const [keys, samples] of [[["w", "x"], 10], [["w", "a"], 6], [["e"], 14]]) {
    await player.hold(...keys);
    for (let sample = 0; sample < samples; sample++) {
      await player.seconds(0.4);
      await player.page.evaluate(() => window.gl.reset());
      assert.equal((await player.frames(1, TICK, "all")).phase, "playing");
      const frame = await player.page.evaluate(() => ({ ...window.gl, contexts: 0, reset: 0 }));
      for (const count in worst) worst[count] = Math.max(worst[count], frame[count]);
    }
  }
  const { draws, calls, triangles, created } = worst;
  assert.ok(draws >= 5 && draws <= 20 && calls <= 500 && triangles > 5_000 && triangles <= 40_000 && created === 0, JSON.stringify(worst));
});

scenario("auto quality gives up pixels when frames run late, and the run is the same", {}, async (player) => {
  const play = async (quality) => {
    await player.open(`#/cloverloft?seed=7&quality=${quality}`);
    await player.press("Enter");
    return [await player.seconds(8), await player.page.locator(".game > canvas").evaluate((canvas) => canvas.width)];
  };
  const [[high, highWidth], [auto, autoWidth]] = [await play("high"), await play("auto")];
  assert.deepEqual(auto, high);
  assert.ok(highWidth === 1280 && autoWidth < 640, `${highWidth} and ${autoWidth}`);
});

for (const device of [PHONE, PHONE_SIDEWAYS]) {
  scenario(`the stick, Dash, Jump and a drag work together at ${device.viewport.width} wide`, { device }, async (player) => {
    await player.open("#/cloverloft?seed=1&quality=low");
    await player.tap("Play");
    assert.match(await player.text(), /Slide a thumb/);
    const { width, height } = device.viewport;
    await player.touch(1, { x: 150, y: height - 60 });
    await player.touch(1, { x: 150, y: height - 120 });
    await player.touch(2, await player.middleOf("Dash"));
    await player.touch(3, { x: width * 0.6, y: height * 0.5 });
    await player.touch(3, { x: width * 0.6 + 40, y: height * 0.5 });
    await player.tap("Jump");
    const state = await player.frames(15);
    assert.ok(state.player.z < -3 && state.height > 2 && state.spring < 0.9 && state.forward.x > 0.2, JSON.stringify(state).slice(0, 500));
  });
}

scenario("the camera turns by keys and by mouse, and obeys its settings", {}, async (player) => {
  const turned = async () => {
    await player.open("#/");
    await begin(player, "cloverloft");
    await player.hold("e");
    const byKey = (await player.frames(5)).forward.x;
    await player.hold();
    await player.page.mouse.move(600, 400);
    await player.page.mouse.down();
    await player.page.mouse.move(630, 400);
    await player.page.mouse.up();
    return [byKey, (await player.frames()).forward.x - byKey];
  };
  const plain = await turned();
  await player.press("p");
  await player.click("Settings");
  await player.page.getByRole("group", { name: "Invert camera" }).getByRole("button", { name: "On" }).click();
  await player.page.getByRole("slider", { name: "Camera speed" }).fill("50");
  await player.frames();
  for (const [index, amount] of (await turned()).entries()) assert.ok(plain[index] > 0.15 && Math.abs(amount / plain[index] + 0.5) < 0.05);
});

scenario("a closed or lost run continues from its checkpoint, and is marked", {}, async (player) => {
  await begin(player, "cloverloft");
  const reached = await player.until((state) => state.level === 2, chasing(player));
  await player.hold();
  await player.open("#/");
  await player.reload();
  await player.click("Continue from level 2");
  const continued = await player.press("Enter");
  assert.deepEqual([continued.cloversCollected, continued.score, continued.obstacles], [3, reached.score, reached.obstacles]);
  await lose(player);
  assert.match(await player.text(), /Wound down[^]*\(continued\)/);
  assert.equal((await player.click("Continue from level 2")).hp, 100);
});

scenario("practice sets no record and leaves no checkpoint", {}, async (player) => {
  await player.open("#/cloverloft?seed=1&level=9&rules=classic&difficulty=easy&quality=low");
  const start = await player.press("Enter");
  assert.deepEqual([start.cloversCollected, start.spools.length, start.bells.length], [24, 14, 8]);
  await player.until((state) => state.level === 10, chasing(player, { jump: true }));
  await lose(player);
  assert.equal(await player.saved(), null);
});

function lateOnTheFourth() {
  window.Date = class extends Date {
    constructor(...given) {
      super(...(given.length ? given : [Date.now()]));
    }

    static now() {
      return Date.parse("2027-03-04T23:00:00Z") + (window.hoursLater ?? 0) * 3_600_000;
    }
  };
}

const clipboard = { before: lateOnTheFourth, permissions: ["clipboard-read", "clipboard-write"], timezoneId: "Pacific/Kiritimati" };
scenario("the daily square is the same for everyone, and its result can be copied", clipboard, async (player) => {
  await player.open("#/cloverloft?seed=5&difficulty=hard");
  const mine = await player.click("Daily");
  assert.deepEqual(await player.open("#/cloverloft?daily=2027-03-04&seed=9&rules=classic&quality=low"), mine);
  await player.press("Enter");
  await lose(player);
  await player.click("Copy");
  assert.match(await player.page.evaluate(() => navigator.clipboard.readText()), /^Cloverloft Mar 4, 2027: score 0, 0 clovers in .*#\/cloverloft\?daily=2027-03-04$/);
  await player.page.evaluate(() => navigator.clipboard.writeText(""));
  assert.match(await player.text(), /Copied/);
  await player.seconds(2.5);
  await player.click("Copy");
  assert.match(await player.page.evaluate(() => navigator.clipboard.readText()), /^Cloverloft Mar 4, 2027/);
});

scenario("a title left past midnight offers today's daily", { before: lateOnTheFourth }, async (player) => {
  for (const [link, name] of [["#/cloverloft?quality=low", "Daily"], ["#/cloverloft?daily=2027-03-04&quality=low", /^Today/]]) {
    await player.open(link);
    await player.reload();
    await player.page.evaluate(() => (window.hoursLater = 2));
    await player.seconds(2);
    assert.equal((await player.click(name)).seed, 20270305);
  }
});

scenario("the first victory opens the endless mode", { save: { bugdom: { checkpoint: { setup: { seed: 2, difficulty: "easy" }, start: { clovers: 27 } } } } }, async (player) => {
  await player.open("#/cloverloft/continue?quality=low");
  assert.equal(await player.control("Endless").count(), 0);
  await player.press("Enter");
  assert.equal((await player.until((state) => state.phase !== "playing", chasing(player, { jump: true }))).phase, "won");
  await player.hold();
  await player.seconds(1);
  await player.click("Menu");
  await player.click("Endless");
  assert.match(await player.text(), /0\s*\/∞/);
});

const HARD_CHECKPOINT = { bugdom: { checkpoint: { setup: { seed: 2, rules: "classic", difficulty: "hard" }, start: { clovers: 24 } } } };
scenario("Play again after a continued run is the same kind of run", { save: HARD_CHECKPOINT }, async (player) => {
  await player.open("#/cloverloft/continue?quality=low");
  await player.press("Enter");
  await lose(player);
  const again = await player.click("Play again");
  assert.deepEqual([again.level, again.hp], [1, 80]);
});

scenario("the spring runs down under a held Dash, refuses a jump, and says so on the buttons", { device: PHONE }, async (player) => {
  await player.open("#/cloverloft?seed=1&quality=low");
  await player.tap("Play");
  const isSpent = () => player.control("Jump").evaluate((button) => button.hasAttribute("data-spent"));
  await player.touch(1, await player.middleOf("Dash"));
  assert.deepEqual([(await player.seconds(1)).spring, await isSpent()], [0, true]);
  await player.lift(1);
  await player.tap("Jump");
  assert.equal((await player.frames(5)).height, 0);
  await player.seconds(4);
  assert.equal(await isSpent(), false);
  await player.tap("Jump");
  assert.ok((await player.frames(5)).height > 0);
});

scenario("the options choose the next run, and are remembered", {}, async (player) => {
  await player.open("#/cloverloft?seed=1&quality=low");
  for (const name of ["Options", "Hard", "Classic"]) await player.click(name);
  assert.match(await player.text(), /5 hits end a run[^]*Jumps are free/);
  await player.press("Escape");
  assert.equal(await player.focused(), "Play");
  await player.reload();
  assert.match(await player.text(), /Hard, with Classic rules/);
  assert.equal((await player.press("Enter")).hp, 80);
});

// The game was first released under another name.
const assertShowsNoOldName = async (player) => assert.doesNotMatch(`${await player.page.title()} ${await player.text()}`, /bugdom/i);

scenario("a link under the old name opens the same game, with the same options and the old fields", {}, async (player) => {
  for (const options of ["?seed=7&level=9&rules=classic&difficulty=hard&quality=low", "?daily=2026-12-25&level=4&quality=low"]) {
    const play = async (name) => {
      await player.open(`#/${name}${options}`);
      await assertShowsNoOldName(player);
      await player.press("Enter");
      await player.press("Space");
      return player.until((state) => state.boon || state.phase !== "playing", () => player.seconds(1));
    };
    const [now, old] = [await play("cloverloft"), await play("bugdom")];
    assert.deepEqual(old, { ...now, game: "bugdom" });
    assert.deepEqual([old.spiders, old.bees, old.mushroom, old.dashMeter], [now.spools, now.bells, now.boon, now.spring]);
    assert.ok(now.game === "cloverloft" && old.spiders.length > 0 && old.bees.length > 0);
  }
  await player.open("#/bugdom/shed");
  assert.match(await player.text(), /no page called “cloverloft\/shed”/);
});

for (const name of ["bugdom", "cloverloft"]) {
  scenario(`a save from the first release continues at level 3 with its score, from #/${name}/continue`, { save: SAVE }, async (player) => {
    await player.open();
    assert.match(await player.text(), /Cloverloft[^]*Best 160[^]*Continue from level 3/);
    await player.open(`#/${name}/continue?quality=low`);
    await assertShowsNoOldName(player);
    const { game, level, score, seed } = await player.press("Enter");
    assert.deepEqual([game, level, score, seed], [name, 3, 160, 20261225]);
    assert.deepEqual((await player.saved()).bugdom, JSON.parse(SAVE).bugdom);
  });
}
