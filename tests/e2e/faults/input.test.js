// What real keyboards, fingers, gamepads and screens do to a game.
import assert from "node:assert/strict";

import { PHONE } from "../support/browser.js";
import { fakeGamepads, watchAudio } from "../support/probes.js";
import { GAMES, assertTakesInput, begin, inEachGame, scenario } from "../support/suite.js";

inEachGame("any refresh rate gives the same game after the same time", {}, async (player, game) => {
  const states = [];
  for (const hertz of [30, 60, 144, 240]) {
    await player.open("#/");
    await begin(player, game);
    await assertTakesInput(player, game);
    states.push(await player.frames(hertz * 2, 1000 / hertz));
  }
  for (const state of states) assert.deepEqual(state, states[1]);
  assert.ok(states[0].tick > 120 || states[0].events.length > 2);
});

inEachGame("a hidden tab pauses, falls silent and waits for Resume", { before: watchAudio }, async (player, game) => {
  await begin(player, game);
  await player.hold("d");
  const before = await player.frames(20);
  await player.page.waitForFunction(() => window.audio.context.state === "running", null, { polling: 20 });
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    delete document.hidden;
  });
  await player.page.waitForFunction(() => window.audio.context.state === "suspended", null, { polling: 20 });
  assert.deepEqual(await player.frames(2, 60_000), { ...before, paused: true });
  await player.click("Resume");
  const [settled, later] = [await player.seconds(1), await player.seconds(0.5)];
  assert.deepEqual([later.paused, later.player], [false, settled.player], "D is no longer held");
});

inEachGame("a key works by position, with Shift, and without a code, but not as a shortcut", {}, async (player, game) => {
  const { code, key } = GAMES[game].key;
  for (const [event, works] of [
    [{ code, key: "«" }, true],
    [{ code, key, shiftKey: true }, true],
    [{ code: "", key }, true],
    [{ code, key, ctrlKey: true }, false],
    [{ code, key, metaKey: true }, false],
    [{ code: "F5", key: "F5" }, false],
  ]) {
    await player.open("#/");
    await begin(player, game);
    const leftToBrowser = await player.page.evaluate((init) => {
      const send = (type) => document.body.dispatchEvent(new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true }));
      return [send("keydown"), send("keyup")][0];
    }, event);
    assert.equal(GAMES[game].acted(await player.frames(3)), works, JSON.stringify(event));
    assert.ok(works || leftToBrowser);
  }
});

function azerty() {
  const layout = new Map([["KeyW", "z"], ["KeyA", "q"], ["KeyQ", "a"], ["Digit1", "&"]]);
  Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: async () => layout } });
}

scenario("labels follow the keyboard's layout", { before: azerty }, async (player) => {
  await player.open(GAMES.cloverloft.link);
  assert.match(await player.text(), /Z\s*Q\s*S\s*D\s+walk/);
});

scenario("a key's release is not missed when Shift or Ctrl came down meanwhile", {}, async (player) => {
  await begin(player, "wizard-duels");
  for (const modifier of ["Shift", "Control"]) {
    await player.hold("Space", modifier);
    await player.frames();
    await player.hold(modifier);
    assert.equal((await player.frames()).wizards[0].meditating, false);
    await player.hold();
  }
});

scenario("after a click on a button, Space still belongs to the game", {}, async (player) => {
  await begin(player, "wizard-duels");
  await player.click("Fire");
  await player.click("Pause");
  await player.click("Resume");
  await player.hold("Space");
  assert.equal((await player.frames(50)).wizards[0].meditating, true);
  await player.hold();
  const { paused, wizards } = await player.frames(2);
  assert.deepEqual([paused, wizards[0].recovery], [false, 0]);
});

scenario("one finger holds, another taps once, and a cancelled touch lets go", { device: PHONE }, async (player) => {
  await begin(player, "wizard-duels");
  await player.touch(1, await player.middleOf("Meditate"));
  await player.tap("Ice");
  const { projectiles, wizards } = await player.frames(42);
  assert.deepEqual([projectiles.filter(({ owner }) => owner === 0).length, wizards[0].meditating], [1, true]);
  await player.cancelTouches();
  assert.equal((await player.frames()).wizards[0].meditating, false);
});

inEachGame("Pause can be tapped while another finger is down", { device: PHONE }, async (player, game) => {
  await begin(player, game);
  await player.touch(1, { x: 60, y: 560 });
  await player.tap("Pause");
  assert.equal((await player.frames(2)).paused, true);
});

inEachGame("fingers neither zoom, scroll nor select", { device: PHONE }, async (player, game) => {
  await begin(player, game);
  await player.touch(1, { x: 180, y: 400 });
  await player.touch(2, { x: 210, y: 420 });
  for (let spread = 20; spread <= 120; spread += 20) await player.touch(2, { x: 210 + spread, y: 420 - spread });
  await player.cancelTouches();
  const page = await player.page.evaluate(() => {
    const menu = new PointerEvent("contextmenu", { bubbles: true, cancelable: true, pointerType: "touch" });
    const opensMenu = document.elementFromPoint(180, 400).dispatchEvent(menu);
    return [visualViewport.scale, scrollY, getComputedStyle(document.querySelector(".game")).userSelect, opensMenu];
  });
  assert.deepEqual(page, [1, 0, "none", false]);
});

for (const deviceScaleFactor of [1, 3]) {
  inEachGame(`stays sharp through rotation and any size, at pixel ratio ${deviceScaleFactor}`, { device: { ...PHONE, deviceScaleFactor } }, async (player, game) => {
    const { phase } = await player.open(GAMES[game].link.replace("low", "high"));
    if (phase === "title") await player.tap("Play");
    for (const [width, height] of [[844, 390], [320, 568], deviceScaleFactor === 1 ? [3840, 2160] : [390, 844]]) {
      await player.page.setViewportSize({ width, height });
      await player.frames(2);
      const [across, down] = await player.page.locator(".game > canvas").evaluate((canvas) => [canvas.width, canvas.height]);
      assert.ok(Math.abs(across / down - width / height) < 0.01, "it is distorted");
      assert.ok(across * down >= Math.min(width * height * deviceScaleFactor ** 2, 2_300_000), `${across} by ${down}`);
    }
    assert.ok(GAMES[game].acted(await player.tap(GAMES[game].control).then(() => player.frames(2))));
  });
}

const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, Back: 8, Start: 9, Right: 15 };
async function padPress(player, button, pad = 0) {
  // A new screen ignores a quick run of them.
  if (button === "A") await player.seconds(0.4);
  for (const pressed of [true, false]) {
    await player.page.evaluate(([pad, index, pressed]) => (window.pads[pad].buttons[index].pressed = pressed), [pad, BUTTONS[button], pressed]);
    await player.frames(2);
  }
  return player.frames(0);
}

for (const [game, toOpen, toAct] of [
  ["wizard-duels", ["A"], ["Y"]],
  ["card-duel", ["Right", "A"], ["Right", "Right", "A"]],
  ["cloverloft", ["Right", "Right", "A"], ["A"]],
]) {
  scenario(`${game}: a gamepad goes from the hub into play, and unplugging it pauses`, { before: fakeGamepads }, async (player) => {
    await player.open();
    await player.page.evaluate(() => window.plugIn(0));
    for (const button of toOpen) await padPress(player, button);
    assert.equal((await player.frames()).game, game);
    assert.equal((await padPress(player, "B")).game, null);
    if ((await player.open(GAMES[game].link)).phase === "title") await padPress(player, "A");
    for (const button of toAct) await padPress(player, button);
    assert.ok(GAMES[game].acted(await player.frames()));
    assert.equal((await padPress(player, "Start")).paused, true);
    assert.equal((await padPress(player, "A")).paused, false);
    await player.page.evaluate(() => (window.pads[0] = null));
    assert.equal((await player.frames()).paused, true);
  });
}

scenario("a resting stick does not drift, a pushed one walks, and prompts name the buttons", { before: fakeGamepads }, async (player) => {
  await begin(player, "cloverloft");
  await player.page.evaluate(() => window.plugIn(0).axes.fill(0.12));
  const resting = await player.seconds(1);
  assert.deepEqual([resting.player, resting.forward], [{ x: 0, z: 0 }, { x: 0, z: -1 }]);
  await player.page.evaluate(() => (window.pads[0].axes = [0, -1, 0.5, 0]));
  const pushed = await player.seconds(1.2);
  assert.ok(pushed.player.z < -5 && pushed.forward.x > 0.5);
  await player.page.evaluate(() => window.pads[0].axes.fill(0));
  await player.seconds(7);
  assert.match(await player.text(), /Jump\s+A\s/);
});

scenario("two gamepads play two wizards, the first to be pressed as the first, and work a slider", { before: fakeGamepads }, async (player) => {
  await player.open("#/wizard-duels/two-players");
  await player.page.evaluate(() => [1, 3].map(window.plugIn));
  await padPress(player, "A", 3);
  await player.seconds(3.2);
  await padPress(player, "X", 1);
  assert.deepEqual((await padPress(player, "Y", 3)).projectiles.map(({ owner, spell }) => [owner, spell]), [[1, "ice"], [0, "lightning"]]);
  await padPress(player, "Start", 3);
  await player.click("Settings");
  await player.page.getByRole("slider", { name: "Music" }).focus();
  await padPress(player, "Right", 1);
  assert.equal((await player.saved()).settings.musicPercent, 65);
});

scenario("a gamepad skips the lessons", { before: fakeGamepads }, async (player) => {
  await player.open("#/wizard-duels/training");
  await player.page.evaluate(() => window.plugIn(0));
  assert.equal((await padPress(player, "Back")).lesson, "free");
});

function bareBrowser() {
  navigator.getGamepads = () => {
    throw new DOMException("Not allowed here", "SecurityError");
  };
  delete window.AudioContext;
  delete Navigator.prototype.vibrate;
  delete Navigator.prototype.keyboard;
  delete Navigator.prototype.serviceWorker;
}

inEachGame("plays with no gamepads, audio, vibration or service worker", { before: bareBrowser }, async (player, game) => {
  await begin(player, game);
  await assertTakesInput(player, game);
  await player.seconds(25);
});

inEachGame("any gesture brings interrupted sound back, and the mix does not clip", { before: watchAudio, save: { settings: { musicPercent: 100, effectsPercent: 100 } } }, async (player, game) => {
  await begin(player, game);
  await player.press("z");
  await player.page.evaluate(() => window.audio.context.suspend());
  await player.page.mouse.click(640, 300);
  await player.page.waitForFunction(() => window.audio.context.state === "running", null, { polling: 20 });
  await assertTakesInput(player, game);
  // Game time runs far ahead of the real clock here, so this piles up more sound than play can.
  await player.seconds(4);
  const peak = await player.page.evaluate(async () => {
    const samples = new Float32Array(window.audio.tap.fftSize);
    const until = window.audio.context.currentTime + 0.4;
    while (window.audio.context.currentTime < until) await new Promise((resolve) => setTimeout(resolve, 20));
    window.audio.tap.getFloatTimeDomainData(samples);
    return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  });
  assert.ok(peak > 0.02 && peak < 1, `the peak is ${peak}`);
});
