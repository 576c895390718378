// Lost graphics, long sittings, idle frames and the size of the download.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";

import { QUICK, TICK, launch } from "../support/browser.js";
import { LONGEST, translator } from "../support/languages.js";
import { countRedraws, countWebGl, exposeMemory } from "../support/probes.js";
import { replyFor } from "../support/server.js";
import { GAMES, assertTakesInput, begin, inEachGame, scenario } from "../support/suite.js";
import { LEVELS, linkTo } from "../support/voyage.js";

const withoutWebGl = await launch([...QUICK, "--disable-3d-apis"]);
after(() => withoutWebGl.close());

scenario("without WebGL2, Cloverloft explains and the other two play", { using: withoutWebGl }, async (player) => {
  await player.open(GAMES.cloverloft.link);
  assert.match(await player.text(), /needs WebGL2/);
  for (const game of ["wizard-duels", "card-duel"]) {
    await begin(player, game);
    await assertTakesInput(player, game);
  }
});

/** Runs in the page: draws a frame, and returns how many colours a row of it has. */
function coloursInARow() {
  window.test.frames(1, 0, "all");
  const copy = new OffscreenCanvas(200, 100).getContext("2d");
  copy.drawImage(document.querySelector(".game > canvas"), 0, 0, 200, 100);
  return new Set(new Uint32Array(copy.getImageData(0, 50, 200, 1).data.buffer)).size;
}

scenario("a lost WebGL context pauses, is rebuilt, and the same run goes on", {}, async (player) => {
  await begin(player, "cloverloft");
  const before = await player.seconds(1);
  const cause = (method, event) =>
    player.page.evaluate(([method, event]) => {
      const canvas = document.querySelector(".game > canvas");
      window.loser ??= canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      const happened = new Promise((resolve) => canvas.addEventListener(event, () => setTimeout(resolve)));
      window.loser[method]();
      return happened;
    }, [method, event]);
  await cause("loseContext", "webglcontextlost");
  assert.deepEqual(await player.frames(5, TICK, "all"), { ...before, paused: true });
  assert.equal((await player.press("Enter")).paused, true, "it cannot be resumed blind");
  await cause("restoreContext", "webglcontextrestored");
  assert.ok((await player.page.evaluate(coloursInARow)) > 100);
  assert.equal((await player.press("Enter")).tick, before.tick + 1);
});

scenario("a hundred switches between games leave nothing behind", { before: `(${countWebGl})();(${exposeMemory})()` }, async (player) => {
  await player.devtools.send("Performance.enable");
  const games = Object.values(GAMES);
  const switchAndMeasure = async (switches) => {
    for (let count = 0; count < switches; count++) {
      await player.page.evaluate((link) => (location.hash = link), games[count % games.length].link);
      await player.frames();
      await player.press("Enter");
    }
    await player.open("#/");
    await player.page.waitForTimeout(3500);
    const inPage = await player.page.evaluate(() => {
      const contexts = window.gl.contexts.filter((context) => !context.isContextLost()).length;
      window.gl.contexts.length = 0;
      return { contexts, memory: window.wasmBytes() };
    });
    for (let sweep = 0; sweep < 2; sweep++) await player.devtools.send("HeapProfiler.collectGarbage");
    const { metrics } = await player.devtools.send("Performance.getMetrics");
    const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
    return { ...inPage, listeners: metric("JSEventListeners"), nodes: metric("Nodes"), audioNodes: metric("AudioHandlers") };
  };
  await player.open();
  const [early, late] = [await switchAndMeasure(18), await switchAndMeasure(84)];
  const report = JSON.stringify({ early, late });
  assert.ok(late.contexts === 0 && early.memory > 0 && late.memory <= early.memory * 1.1 && late.memory <= 64 * 2 ** 20, report);
  for (const count of ["listeners", "nodes", "audioNodes"]) assert.ok(late[count] <= early[count] + 12, report);
});

inEachGame("nothing is redrawn while paused or on the hub, unless the size changes", { before: countRedraws }, async (player, game) => {
  const redrawsIn = async (frames) => {
    await player.page.evaluate(() => (window.redraws = 0));
    await player.frames(frames, TICK, "all");
    return player.page.evaluate(() => window.redraws);
  };
  await begin(player, game);
  assert.ok((await redrawsIn(1)) > 0);
  await player.press("p");
  assert.equal(await redrawsIn(30), 0);
  await player.page.setViewportSize({ width: 900, height: 600 });
  assert.ok((await redrawsIn(2)) > 0);
  await player.click("Quit");
  assert.equal(await redrawsIn(30), 0);
});

inEachGame("a press changes the very next frame", {}, async (player, game) => {
  const before = await begin(player, game);
  await player.page.keyboard.down(game === "cloverloft" ? "KeyW" : GAMES[game].key.code);
  const next = await player.frames(1);
  assert.ok(game === "cloverloft" ? next.player.z < before.player.z : GAMES[game].acted(next));
});

inEachGame("at most 300 KB, gzipped, is fetched to reach play, and none of it is another game's", { server: { gzip: true }, locale: LONGEST }, async (player, game) => {
  player.translate = translator(LONGEST);
  await begin(player, game);
  await assertTakesInput(player, game);
  const { bytesSent, requests } = player.site;
  assert.ok(bytesSent > 100_000 && bytesSent <= 300_000, `${bytesSent} bytes`);
  assert.deepEqual(requests.filter((path) => /\.(js|wasm)$/.test(path)).map((path) => path.replace(/-\d+/, "")).sort(), [`/${game}.js`, `/${game}.wasm`]);
});

inEachGame("no other game's program holds its screens", {}, async (player, game) => {
  await begin(player, game);
  // Its styles are linked only through the entry that also opens its screens.
  const styles = await player.page.locator("#pages style").textContent();
  const { programs } = JSON.parse(await player.page.locator("#release").textContent());
  const holders = [];
  for (const [name, { wasm }] of Object.entries(programs)) if ((await replyFor(wasm)).body.includes(styles)) holders.push(name);
  // A game's large modes build on its styles.
  assert.deepEqual(holders.filter((name) => !name.startsWith(`${game}-`)), [game]);
});

scenario("the styles that a program carries mean what their files do", {}, async (player) => {
  await player.open("#/wizard-duels");
  const files = ["wizard-duels", "wizard-duels-menus"].map((name) => readFileSync(new URL(`../../../www/styles/${name}.css`, import.meta.url), "utf8"));
  const [carried, written] = await player.page.evaluate((written) => [document.querySelector("#pages style").textContent, written].map((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    return [...sheet.cssRules].map(({ cssText }) => cssText.replace(/\s+/g, " "));
  }), files.join(""));
  assert.ok(written.length > 100);
  assert.deepEqual(carried, written);
});

for (const mode of ["fleet-battle", "expedition"]) {
  scenario(`${mode}: at most 300 KB, gzipped, is fetched to reach play`, { server: { gzip: true }, locale: LONGEST }, async (player) => {
    await player.open(`#/card-duel/${mode}`);
    const { bytesSent, requests } = player.site;
    assert.ok(bytesSent > 100_000 && bytesSent <= 300_000, `${bytesSent} bytes`);
    assert.equal(requests.filter((path) => path.endsWith(".wasm")).length, 1);
  });
}

for (const level of LEVELS.filter((level) => level % 2)) {
  scenario(`at most 300 KB, gzipped, is fetched to reach play in level ${level}`, { server: { gzip: true }, locale: LONGEST }, async (player) => {
    await player.open(`${linkTo(level)}&quality=low`);
    assert.equal((await player.press("Enter")).phase, "playing");
    assert.ok(player.site.bytesSent <= 300_000, `${player.site.bytesSent} bytes`);
  });
}
