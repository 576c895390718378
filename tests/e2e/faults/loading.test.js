// Each game's program: its progress, the ways it fails to arrive, and what it takes over from the last.
import assert from "node:assert/strict";

import { PHONE } from "../support/browser.js";
import { fakeGamepads, watchAudio } from "../support/probes.js";
import { LOAD_ERRORS } from "../support/server.js";
import { GAMES, assertTakesInput, begin, scenario } from "../support/suite.js";

const shows = (player, words) => player.page.getByText(words).waitFor();
const state = (player) => player.page.evaluate(() => window.test.frames(1, 0));
const spoiling = (pattern, spoil) => (file, reply) => (pattern.test(file) ? { ...reply, ...spoil(reply.body) } : reply);

async function* halfThen(body, next) {
  yield body.subarray(0, body.length / 2);
  await next();
  yield body.subarray(body.length / 2);
}

/** Sends half of each matching file, and the rest when the returned function is called. */
function holdBack(player, pattern) {
  let letGo;
  const held = new Promise((resolve) => (letGo = resolve));
  player.site.alter = spoiling(pattern, (body) => ({ body: halfThen(body, () => held) }));
  return letGo;
}

const FOR_EVER = { "Cache-Control": "max-age=31536000, immutable" };
const dropConnection = () => new Promise((_resolve, reject) => setTimeout(reject, 100, new Error("dropped")));

for (const [fault, pattern, spoil, cause] of [
  ["a missing wasm", /wasm$/, () => ({ status: 404 }), /server answered 404 for .*wasm/],
  ["a missing script", /js$/, () => ({ status: 503 }), /server answered 503 for .*js/],
  ["a dropped connection", /wasm$/, (body) => ({ body: halfThen(body, dropConnection) }), /connection failed/],
  ["a wasm cut short and cached", /wasm$/, (body) => ({ body: body.subarray(0, 99_999), headers: FOR_EVER }), /wasm arrived damaged/],
  ["a page in place of the script", /js$/, () => ({ body: "<html>", headers: FOR_EVER }), /js arrived damaged/],
]) {
  for (const from of ["a link", "the hub"]) {
    scenario(`from ${from}, ${fault} is named and can be retried`, { allow: new RegExp(`${LOAD_ERRORS.source}|Unexpected token '<'`) }, async (player) => {
      if (from === "the hub") await player.open();
      player.site.alter = spoiling(pattern, spoil);
      await player.page.goto(player.site.url + GAMES["card-duel"].link);
      await shows(player, "Card Duel could not be loaded");
      assert.match(await player.text(), cause);
      player.site.alter = (_file, reply) => reply;
      await player.page.keyboard.press("Enter");
      await player.started();
      await assertTakesInput(player, "card-duel");
    });
  }
}

scenario("the hub's own program can fail and be retried", { allow: LOAD_ERRORS }, async (player) => {
  player.site.alter = spoiling(/wasm$/, () => ({ status: 500 }));
  await player.page.goto(player.site.url);
  await shows(player, "The arcade could not be loaded");
  player.site.alter = (_file, reply) => reply;
  await player.page.keyboard.press("Enter");
  await player.started();
  assert.match(await player.text(), /Beat Pim to win Bubble/);
});

for (const share of [0.15, 0.5, 0.97]) {
  scenario(`a page cut off after ${share * 100}%, and cached, says so and is fetched afresh`, { allow: LOAD_ERRORS }, async (player) => {
    player.site.alter = spoiling(/html$/, (body) => ({ body: body.subarray(0, body.length * share), headers: FOR_EVER }));
    await player.page.goto(player.site.url);
    await shows(player, "The page arrived cut off");
    player.site.alter = (_file, reply) => reply;
    await Promise.all([player.page.waitForEvent("load"), player.page.keyboard.press("Enter")]);
    assert.equal((await player.started().then(() => player.click(/^Card Duel/))).game, "card-duel");
  });
}

for (const before of [
  function withoutSimd() {
    WebAssembly.validate = () => false;
  },
  function withoutNewStyles() {
    CSS.supports = () => false;
  },
]) {
  scenario(`an old browser is told which it needs: ${before.name}`, { before }, async (player) => {
    await player.page.goto(player.site.url + GAMES.cloverloft.link);
    await shows(player, /too old. The games need Safari 16.4/);
  });
}

function hurryLongTimers() {
  const { setTimeout } = window;
  window.setTimeout = (callback, delay, ...rest) => setTimeout(callback, delay >= 30_000 ? 1000 : delay, ...rest);
}

scenario("a server that stops answering is given up on", { allow: LOAD_ERRORS, before: hurryLongTimers }, async (player) => {
  holdBack(player, /wasm$/);
  await player.page.goto(player.site.url + GAMES.cloverloft.link);
  await shows(player, /server stopped answering/);
});

scenario("a load shows its progress, and can be left without the game opening later", {}, async (player) => {
  await player.open();
  const letGo = holdBack(player, /wasm$/);
  await player.control(/^Card Duel/).click();
  await shows(player, "Loading Card Duel…");
  await player.page.waitForFunction(() => document.querySelector("progress").value > 0.4, null, { polling: 20 });
  assert.ok((await player.page.getByRole("progressbar").evaluate(({ value }) => value)) < 0.7);
  assert.equal((await state(player)).game, null);
  await player.page.evaluate(() => window.test.frames(5, 100));
  await player.control("Back to the arcade").click();
  letGo();
  await player.page.waitForFunction(() => performance.getEntriesByType("resource").some(({ name }) => /card-duel.*wasm/.test(name)), null, { polling: 20 });
  await player.page.waitForTimeout(500);
  assert.equal((await state(player)).game, null);
  assert.match(await player.text(), /No sign-up/);
  await player.seconds(0.5);
  assert.equal((await player.click(/^Card Duel/)).game, "card-duel");
});

scenario("a load that fails after it was left is fetched again when it is next wanted", { allow: LOAD_ERRORS }, async (player) => {
  await player.open();
  let drop;
  const dropped = new Promise((_resolve, reject) => (drop = () => reject(new Error("dropped"))));
  player.site.alter = spoiling(/wasm$/, (body) => ({ body: halfThen(body, () => dropped) }));
  const answered = player.page.waitForResponse(/card-duel.*wasm/);
  await player.page.evaluate(() => (location.hash = "#/card-duel"));
  await answered;
  await player.open("#/");
  const failure = player.page.waitForEvent("requestfailed");
  drop();
  await failure;
  player.site.alter = (_file, reply) => reply;
  assert.equal((await player.open("#/card-duel")).game, "card-duel");
});

scenario("a tile does not wait for the hub's own program", {}, async (player) => {
  holdBack(player, /^pocket-arcade.*wasm$/);
  await player.page.goto(player.site.url);
  await player.control(/^Wizard Duels/).click();
  assert.equal((await player.started()).game, "wizard-duels");
});

scenario("an old link fetches Cloverloft and nothing else", {}, async (player) => {
  assert.equal((await player.open("#/bugdom?seed=5&quality=low")).seed, 5);
  assert.match(player.site.requests.filter((path) => path.endsWith(".wasm")).join(), /^\/cloverloft-\d+\.wasm$/);
});

scenario("a link that the loader cannot read still reaches its game", {}, async (player) => {
  assert.equal((await player.open("#/%63ard-duel")).game, "card-duel");
});

scenario("sound stays unlocked from one game to the next, on one device", { before: watchAudio }, async (player) => {
  await begin(player, "wizard-duels");
  await player.page.waitForFunction(() => window.audio.context?.state === "running", null, { polling: 20 });
  await player.page.evaluate(() => void (window.firstContext = window.audio.context));
  await player.open(GAMES["card-duel"].link);
  await player.page.evaluate(() => void (window.audio.started = 0));
  await player.page.waitForFunction(() => window.test.frames(1, 16) && window.audio.started > 0, null, { polling: 20 });
  await assertTakesInput(player, "card-duel");
  assert.ok(await player.page.evaluate(() => window.audio.context === window.firstContext));
});

function blockStorage() {
  Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") });
}

scenario("with storage blocked, progress outlives switches, Back and Forward, and is warned of once", { before: blockStorage }, async (player) => {
  await player.open();
  await player.press("m");
  await player.open("#/wizard-duels");
  assert.match(await player.text(), /not being saved/);
  await player.click("Dismiss");
  await player.press("Enter");
  assert.equal((await player.click("Got it")).phase, "countdown");
  await player.open("#/card-duel");
  assert.doesNotMatch(await player.text(), /not being saved/);
  await player.page.goBack();
  const { phase, muted } = await player.started().then(() => player.click("Play"));
  assert.deepEqual([phase, muted], ["countdown", true], "the tutorial is not shown again");
  await player.page.goForward();
  assert.equal((await player.started()).game, "card-duel");
  assert.ok(await player.page.evaluate(() => document.documentElement.hasAttribute("data-unstored")));
});

scenario("a save from a newer release is still left alone after a switch", { save: { version: 2 } }, async (player) => {
  await player.open();
  await player.open("#/card-duel");
  await player.press("m");
  assert.deepEqual(await player.saved(), { app: "pocket-arcade", version: 2 });
});

scenario("a warning that was waiting its turn is not lost in a switch", { save: { wizardDuels: 5, settings: { keys: { fire: "KeyQ", ice: "KeyQ" } } } }, async (player) => {
  await player.open("#/wizard-duels");
  assert.match(await player.text(), /gave Q to both “Fire” and “Ice”/);
  await player.open("#/card-duel");
  await player.click("Dismiss");
  assert.match(await player.text(), /damaged in some progress \(Wizard Duels\)/);
});

scenario("settings that cannot be fetched say why, still export the save, and open at the next try", { allow: LOAD_ERRORS }, async (player) => {
  await player.open("#/card-duel");
  player.site.alter = spoiling(/wasm$/, () => ({ status: 502 }));
  await player.click("Settings");
  assert.match(await player.text(), /settings could not be loaded: the server answered 502/);
  await Promise.all([player.page.waitForEvent("download"), player.click("Export to a file")]);
  await player.click("Done");
  player.site.alter = (_file, reply) => reply;
  await player.click("Settings");
  assert.match(await player.text(), /Music/);
});

scenario("the gamepad button that chose a game does not also start it", { before: fakeGamepads }, async (player) => {
  await player.open();
  await player.page.evaluate(() => void (window.plugIn(0).buttons[0].pressed = true));
  await player.frames(2);
  const { game, phase } = await player.frames(5);
  assert.deepEqual([game, phase], ["wizard-duels", "title"]);
  assert.equal(await player.page.locator("html").getAttribute("data-device"), "pad");
});

scenario("settings left open during a load do not leave the game out of reach", { device: PHONE }, async (player) => {
  await player.open();
  const letGo = holdBack(player, /wasm$/);
  await player.control(/^Card Duel/).click();
  await player.control("Settings").click();
  await state(player);
  assert.match(await player.text(), /Music/);
  letGo();
  await player.started();
  assert.equal((await player.tap("Play")).phase, "card_pool");
});

scenario("the records are named while they load and when they cannot, with a way back", { allow: LOAD_ERRORS }, async (player) => {
  await player.open();
  const letGo = holdBack(player, /records.*wasm$/);
  await player.page.goto(`${player.site.url}#/records`);
  await shows(player, "Loading Records");
  player.site.alter = spoiling(/wasm$/, () => ({ status: 404 }));
  await player.page.reload();
  letGo();
  await shows(player, "Records could not be loaded");
  assert.equal(await player.control("Back to the arcade").count(), 1);
});
