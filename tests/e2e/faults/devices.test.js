// What only some devices do. Where that cannot be had here, our side is held to what their makers document.
import assert from "node:assert/strict";

import { PHONE } from "../support/browser.js";
import { fakeGamepads, watchAudio } from "../support/probes.js";
import { GAMES, begin, inEachGame, scenario } from "../support/suite.js";

function watchWakeLock() {
  window.locks = 0;
  const request = async () => ++window.locks && { release: async () => void window.locks-- };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

inEachGame("the screen is kept lit during play, and only then", { before: watchWakeLock }, async (player, game) => {
  const locks = () => player.page.evaluate(() => window.locks);
  await begin(player, game);
  await player.frames(30);
  assert.equal(await locks(), 1);
  await player.press("p");
  assert.equal(await locks(), 0);
  await player.press("p");
  assert.equal(await locks(), 1);
  await player.open("#/");
  assert.equal(await locks(), 0);
});

scenario("a device with a resting axis moves nothing, and leaves the first seat to the real pad", { before: fakeGamepads }, async (player) => {
  await player.open();
  await player.page.evaluate(() => {
    Object.assign(window.plugIn(0), { mapping: "", axes: [1, 1, 0, 0] });
    window.plugIn(1);
    window.plugIn(2);
  });
  await player.seconds(1);
  assert.match(await player.focused(), /^Wizard Duels/);
  await begin(player, "cloverloft");
  await player.page.evaluate(() => (window.pads[2].buttons[0].pressed = true));
  assert.ok(GAMES.cloverloft.acted(await player.frames(3)));
});

function watchGestures() {
  window.gestures = [];
  const { click } = HTMLElement.prototype;
  HTMLElement.prototype.click = function () {
    window.gestures.push(window.event?.type);
    if (this.type !== "file") click.call(this);
  };
  Element.prototype.requestFullscreen = async () => void window.gestures.push(window.event?.type);
}

scenario("import, export and full screen are asked for during the click itself", { before: watchGestures }, async (player) => {
  await player.open();
  await player.click("Settings");
  for (const name of ["Import from a file", "Export to a file", "Full screen"]) await player.click(name);
  assert.deepEqual(await player.page.evaluate(() => window.gestures), ["click", "click", "click"]);
});

scenario("an iPhone is asked to play through its silent switch, and a long press on a control is cancelled", { device: PHONE, before: () => (navigator.audioSession = { type: "auto" }) }, async (player) => {
  await begin(player, "cloverloft");
  await player.page.evaluate(() => addEventListener("touchstart", (event) => (window.wasCancelled = event.defaultPrevented)));
  await player.tap("Jump");
  assert.deepEqual(await player.page.evaluate(() => [navigator.audioSession.type, window.wasCancelled]), ["playback", true]);
});

scenario("sound comes back after a call has interrupted it", { device: PHONE, before: watchAudio }, async (player) => {
  await begin(player, "cloverloft");
  await player.page.evaluate(() => {
    Object.defineProperty(window.audio.context, "state", { value: "interrupted", configurable: true });
    window.audio.context.resume = async () => void delete window.audio.context.state;
  });
  await player.frames(5);
  await player.tap("Jump");
  await player.page.waitForFunction(() => window.audio.context.state === "running", null, { polling: 20 });
});

inEachGame("every picture is drawn again when the browser restores its canvases", { before: trackCanvases }, async (player, game) => {
  const pictures = () => player.page.evaluate(() => window.canvases.filter(window.isPainted).length);
  await begin(player, game);
  await player.frames(90, undefined, "last");
  const shown = () => player.page.evaluate(() => window.canvases.filter((canvas) => canvas.checkVisibility()).map(window.colours));
  await player.frames(1, 0, "last");
  const before = await shown();
  assert.ok((await pictures()) > 0);
  await player.page.evaluate(() => {
    for (const canvas of window.canvases) canvas.getContext("2d").reset();
    for (const canvas of window.canvases) canvas.dispatchEvent(new Event("contextrestored"));
  });
  await player.frames(3, 0, "all");
  const after = await shown();
  assert.ok(before.every((colours, index) => after[index] >= colours * 0.95), `${before} colours, and then ${after}`);
});

scenario("the rewards are drawn again when the browser restores its canvases", { before: trackCanvases }, async (player) => {
  const pictures = () => player.page.locator(".shelf li canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  await player.open("#/records");
  const before = await pictures();
  await player.page.evaluate(() => window.canvases.forEach((canvas) => (canvas.getContext("2d").reset(), canvas.dispatchEvent(new Event("contextrestored")))));
  assert.notDeepEqual(await pictures(), before);
  await player.frames(1);
  assert.deepEqual(await pictures(), before);
});

function trackCanvases() {
  window.canvases = [];
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    if (kind === "2d" && !window.canvases.includes(this)) window.canvases.push(this);
    return getContext.call(this, kind, ...rest);
  };
  window.colours = (canvas) => new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
  window.isPainted = (canvas) => canvas.width * canvas.height > 0 && window.colours(canvas) > 1;
}

scenario("in forced colours, a bar still shows how full it is, and a choice which it is", { forcedColors: "active" }, async (player) => {
  await begin(player, "cloverloft");
  const fills = () => player.page.evaluate(() => [...document.querySelectorAll(".bar")].map((bar) => getComputedStyle(bar, "::after").background));
  const forced = await fills();
  await player.page.emulateMedia({ forcedColors: "none" });
  assert.deepEqual([forced.length >= 2, forced], [true, await fills()]);
  await player.page.emulateMedia({ forcedColors: "active" });
  await player.press("p");
  await player.click("Settings");
  const outline = (pressed) => player.page.locator(`.settings .choices [aria-pressed=${pressed}]`).first().evaluate((button) => getComputedStyle(button).outlineStyle);
  assert.deepEqual([await outline(true), await outline(false)], ["solid", "none"]);
});
