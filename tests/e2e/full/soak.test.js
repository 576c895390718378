// Ten minutes of game time of seeded random keys, touches, resizes and links, in each game.
import assert from "node:assert/strict";

import { memoryOverHalfAnHour } from "../support/autoplay.js";
import { PHONE } from "../support/browser.js";
import { exposeMemory } from "../support/probes.js";
import { GAMES, assertTakesInput, begin, inEachGame, scenario } from "../support/suite.js";

const KEYS = "1 2 3 4 7 8 w a s d x q e k m p Space Space Enter Enter Enter Escape Tab ArrowUp ArrowDown ArrowLeft ArrowRight".split(" ");
const SIZES = [[390, 844], [844, 390], [320, 568], [1280, 720], [40, 30]].map(([width, height]) => ({ width, height }));

/** Runs in the page. A screen is a dead end if nothing on it can be pressed. */
function hasAWayOn() {
  const isUsable = (control) => control.checkVisibility() && !control.closest("[inert]");
  return document.getElementById("failure").hidden && [...document.querySelectorAll("#pages a[href], #dialogs button, [data-main], [aria-label=Pause]")].some(isUsable);
}

inEachGame("survives ten minutes of random input", { device: PHONE }, async (player, game) => {
  let seed = 1;
  const below = (bound) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
  const pick = (items) => items[below(items.length)];
  const somewhere = () => ({ x: below(player.page.viewportSize().width), y: below(player.page.viewportSize().height) });
  const visit = () => player.open(`#/${game}${pick(GAMES[game].pages)}`.replace(/(\?.*)?$/, (query) => `${query || "?"}&seed=${below(1000)}`));
  const tap = async () => {
    await player.touch(2, somewhere());
    await player.lift(2);
  };
  const cancelledDrag = async () => {
    for (let move = 0; move < 2; move++) {
      await player.touch(1, somewhere());
      await player.frames(2);
    }
    await player.cancelTouches();
  };
  const actions = [
    [45, () => player.page.keyboard.press(pick(KEYS))],
    [15, () => player.hold(pick(["w", "Space", "d"]), pick(["a", "x", "e"]))],
    [25, tap],
    [6, cancelledDrag],
    [3, () => player.page.setViewportSize(pick(SIZES))],
    [1, visit],
  ].flatMap(([weight, act]) => Array(weight).fill(act));

  player.page.on("filechooser", () => {});
  await begin(player, game);
  for (let gameSeconds = 0; gameSeconds < 600; ) {
    await pick(actions)();
    const state = await player.frames(5, 100, below(40) === 0 ? "last" : "none");
    assert.ok(await player.page.evaluate(hasAWayOn), `a dead end at ${player.page.url()}`);
    if (state.game === game && !state.paused) gameSeconds += 0.5;
    else if (below(4) === 0) await (state.game === game ? player.press("Escape") : visit());
  }
  await player.hold();
  await player.page.evaluate(() => (localStorage.removeItem("pocket-arcade"), document.fullscreenElement && document.exitFullscreen()));
  await player.page.setViewportSize(PHONE.viewport);
  await player.open("#/");
  await begin(player, game);
  await assertTakesInput(player, game);
});

scenario("after half an hour, wasm memory is at most 64 MiB and level", { before: exposeMemory }, async (player) => {
  const [, after20, after30] = await memoryOverHalfAnHour(player);
  assert.ok(after30 <= 64 && after30 - after20 < 1, `${after20} MiB, and then ${after30}`);
});
