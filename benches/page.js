// Measures the release build in headless Chromium, and prints the table of docs/performance.md.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";

import { chasing, memoryOverHalfAnHour, playingCards } from "../tests/e2e/support/autoplay.js";
import { QUICK, TICK, launch, newPlayer } from "../tests/e2e/support/browser.js";
import { TAUGHT, deployByKeys, untilReady } from "../tests/e2e/support/fleet.js";
import { GAMES } from "../tests/e2e/support/games.js";
import { countWebGl, exposeMemory } from "../tests/e2e/support/probes.js";
import { serve } from "../tests/e2e/support/server.js";
import { LEVELS, keysOf, linkTo, play, playTimed } from "../tests/e2e/support/voyage.js";
import { measureRelay } from "./relay.js";

const LEVEL_10 = "#/cloverloft?seed=7&level=10&difficulty=easy";
/** So that less of a 3D measure goes to waiting for pixels. */
const SMALL_WINDOW = { device: { viewport: { width: 480, height: 270 } } };
const browser = await launch(QUICK);
const site = await serve({ gzip: true });
const report = (measure, target, figure) => console.log(`| ${measure} | ${target} | ${figure} |`);
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const reportMainThread = (name, times) =>
  report(`Main thread per frame, median / 99th percentile: ${name}`, "4.2 ms", `${percentile(times, 0.5).toFixed(1)} / ${percentile(times, 0.99).toFixed(1)} ms`);

async function withPlayer(options, measure) {
  const player = await newPlayer(browser, site, options);
  const result = await measure(player);
  await player.context.close();
  return result;
}

function watchLoading() {
  window.shift = 0;
  const add = (list) => list.getEntries().forEach(({ value }) => (window.shift += value));
  new PerformanceObserver(add).observe({ type: "layout-shift", buffered: true });
  Object.defineProperty(window, "arcade", {
    configurable: true,
    set(value) {
      Object.defineProperty(window, "arcade", { value });
      requestAnimationFrame(() => setTimeout(() => (window.playableAt = performance.now())));
    },
  });
}

function slowLoad(link) {
  return withPlayer({ realTime: true, before: watchLoading }, async ({ page, devtools }) => {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    site.bytesSent = 0;
    await page.goto(site.url + link);
    await page.waitForFunction(() => window.playableAt, null, { polling: 250 });
    const moments = await page.evaluate(() => ({ painted: performance.getEntriesByName("first-contentful-paint")[0].startTime, playable: window.playableAt, shift: window.shift }));
    return { ...moments, bytes: site.bytesSent };
  });
}

async function loading() {
  const thrice = async (link) => [await slowLoad(link), await slowLoad(link), await slowLoad(link)];
  const [hub, games] = [await thrice(""), new Map()];
  for (const game of Object.keys(GAMES)) games.set(game, await thrice(`#/${game}`));
  const median = (loads, figure) => percentile(loads.map((load) => load[figure]), 0.5) / 1000;
  report("Slow link: hub painted", "1 s", `${median(hub, "painted").toFixed(2)} s`);
  report("Download, gzipped: the hub", "", `${median(hub, "bytes").toFixed(0)} KB`);
  for (const [game, loads] of games) {
    report(`Download, gzipped: ${game}`, "300 KB, aiming for 185", `${median(loads, "bytes").toFixed(0)} KB`);
    report(`Slow link: ${game} playable`, "3 s", `${median(loads, "playable").toFixed(2)} s`);
  }
  report("Slow link: layout shift", "0", Math.max(...[hub, ...games.values()].flat().map(({ shift }) => shift)).toFixed(3));
}

/** Runs in the page. Times our script, style and layout for each frame, and lets each be shown before the next. */
async function timeFrames([count, tick]) {
  const times = [];
  for (let frame = 0; frame < count; frame++) {
    await new Promise(window.test.realFrame);
    times.push(window.test.timedFrame(tick));
  }
  return times;
}

/** A result is another scene, so its frames are left out. */
const isOver = ({ phase }) => ["match_over", "lost", "won", "resolved"].includes(phase);

function mainThread(name, link, options, step, prepare = () => {}) {
  return withPlayer(options, async (player) => {
    const { phase } = await player.open(link);
    await prepare(player);
    if (phase === "title") await player.press("Enter");
    const [times, act] = [[], step(player)];
    while (times.length < 1200) {
      const state = await player.frames(0);
      await (isOver(state) ? player.seconds(1).then(() => player.press("Enter")) : act(state));
      const batch = await player.page.evaluate(timeFrames, [20, TICK]);
      if (!isOver(state) && !isOver(await player.frames(0))) times.push(...batch);
    }
    reportMainThread(name, times);
  });
}

/** Runs in the page. Times each frame from the end of the player's turn until the opponent has its whole answer. */
async function timeThinking(tick) {
  const times = [];
  // A plan that draws a ship is followed by another, so one idle frame is not yet the end.
  for (let idle = 0; idle < 2; idle = window.arcade.state().battle.thinking ? 0 : idle + 1) {
    await new Promise(window.test.realFrame);
    times.push(window.test.timedFrame(tick));
  }
  return times.slice(0, -1);
}

/** Each battle has a new page, whose code is still cold. */
async function fleetThinking() {
  const answers = [];
  for (let seed = 1; answers.flat().length < 1200; seed++) {
    await withPlayer({ save: TAUGHT }, async (player) => {
      await player.open(`#/card-duel/fleet-battle?difficulty=hard&seed=${seed}`);
      for (let state = await player.press("Enter"); state.phase === "battle"; state = await untilReady(player)) {
        await deployByKeys(player);
        await player.frames(10, 100, "last");
        await player.page.keyboard.press("f");
        answers.push(await player.page.evaluate(timeThinking, TICK));
      }
    });
  }
  const longest = Math.max(...answers.map(({ length }) => length));
  reportMainThread("Fleet Battle while Hard thinks", answers.flat());
  report("Hard's longest answer, at 60 frames a second", "1 s", `${(longest / 60).toFixed(2)} s`);
}

/** Both wizards throw combos and signatures without a break. */
const barrage = (player) => async (state) => {
  await player.hold("Space", "ShiftRight");
  for (const key of state.phase === "fighting" ? ["5", "1", "3", "Digit6", "Digit7", "Digit8"] : ["Enter"]) await player.page.keyboard.press(key);
};

/** Plays cards, and lets every animation run. */
const withoutSkipping = (player) => async (state) => {
  const isAnimating = state.phase === "opponent_select" || (await player.text()).includes("Rolling…");
  if (!isAnimating) await playingCards(player)(state);
};

/** Runs in the page, on the real clock. Returns the mean time between frames. */
async function frameInterval(milliseconds) {
  const start = await new Promise(requestAnimationFrame);
  for (let frames = 1; ; frames++) {
    const elapsed = (await new Promise(requestAnimationFrame)) - start;
    if (elapsed > milliseconds) return elapsed / frames;
  }
}

function wholeFrame(quality) {
  return withPlayer({ realTime: true }, async (player) => {
    await player.open(`${LEVEL_10}&quality=${quality}`);
    await player.page.keyboard.press("Enter");
    await player.hold("w", "d");
    await player.page.waitForTimeout(4000);
    const interval = await player.page.evaluate(frameInterval, 6000);
    return { interval, size: await player.page.locator(".game > canvas").evaluate(({ width, height }) => `${width}×${height}`) };
  });
}

async function picture() {
  const middleOfThree = async (quality) => {
    const runs = [await wholeFrame(quality), await wholeFrame(quality), await wholeFrame(quality)];
    // Fewer pixels is the worse result, however quick they were.
    return runs.toSorted((a, b) => parseInt(b.size) - parseInt(a.size) || a.interval - b.interval)[1];
  };
  const [high, auto] = [await middleOfThree("high"), await middleOfThree("auto")];
  report("Whole Cloverloft frame at level 10 in software, High", "100 ms", `${high.interval.toFixed(0)} ms`);
  report("The same on `auto`", "30 frames a second, 800 wide", `${(1000 / auto.interval).toFixed(0)}, at ${auto.size}`);
  await withPlayer({ before: countWebGl }, async (player) => {
    await player.open(`${LEVEL_10}&quality=high`);
    await player.press("Enter");
    const [most, step] = [{ draws: 0, calls: 0, triangles: 0 }, chasing(player)];
    await player.until((state) => state.phase !== "playing", async (state) => {
      await player.page.evaluate(() => void window.gl.reset());
      await player.frames(1, TICK, "all");
      for (const count in most) most[count] = Math.max(most[count], await player.page.evaluate((count) => window.gl[count], count));
      await step(state);
      return player.seconds(0.3);
    });
    report("Most draw calls / WebGL calls / triangles in a frame", "20 / 500", Object.values(most).map((count) => count.toLocaleString("en")).join(" / "));
  });
}

/** Runs in the page. Draws one frame, and counts what that took. */
function countFrame() {
  window.gl.reset();
  window.test.frames(1, 0, "all");
  return { draws: window.gl.draws, calls: window.gl.calls, triangles: window.gl.triangles };
}

/** Follows each level's route, and looks at the view once a second. Then times the ten seconds about its busiest view. */
async function voyage() {
  for (const level of LEVELS) {
    const [keys, views] = [keysOf(level), []];
    await withPlayer({ before: `(${countWebGl})(); (${exposeMemory})();` }, async (player) => {
      const wait = await setSail(player, level);
      for (let tick = 0; tick < keys.length; tick += 60) {
        await play(player, keys.slice(tick, tick + 60));
        views.push({ tick, ...(await player.page.evaluate(countFrame)) });
      }
      const most = ["draws", "calls", "triangles"].map((count) => Math.max(...views.map((view) => view[count])).toLocaleString("en"));
      const mebibytes = (await player.page.evaluate(() => window.wasmBytes())) / 2 ** 20;
      report(`Voyage level ${level}: most draw calls / WebGL calls / triangles`, "20 / 500", most.join(" / "));
      report(`Voyage level ${level}: wasm memory / from choosing it to play`, "64 MiB / 1 s", `${mebibytes.toFixed(1)} MiB / ${(wait / 1000).toFixed(2)} s`);
    });
    const busiest = views.toSorted((a, b) => b.triangles - a.triangles)[0].tick;
    const from = Math.max(0, Math.min(busiest - 300, keys.length - 601));
    await withPlayer(SMALL_WINDOW, async (player) => {
      await setSail(player, level);
      await play(player, keys.slice(0, from));
      reportMainThread(`Voyage level ${level}`, await playTimed(player, keys.slice(from, from + 600)));
    });
  }
}

/** Returns the time from choosing a level to its first frame of play. */
async function setSail(player, level) {
  await player.open(`${linkTo(level)}&quality=high`);
  await player.frames(2, 0, "all");
  const chosen = performance.now();
  await player.page.keyboard.press("Enter");
  await player.frames(1, 0, "all");
  return performance.now() - chosen;
}

async function pickSignatures(player) {
  for (const [side, name] of ["Ember", "Bubble"].entries()) await player.page.getByRole("button", { name }).nth(side).evaluate((button) => button.click());
}

/** The same barrage on the real clock, painting included. Also sums the CPU time of all the browser's processes. */
function wholeFight() {
  return withPlayer({ realTime: true }, async (player) => {
    await player.open("#/wizard-duels/two-players");
    await pickSignatures(player);
    await player.control("Play").click();
    const session = await browser.newBrowserCDPSession();
    const cpuSeconds = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    await player.page.waitForTimeout(3500);
    const [act, before] = [barrage(player), await cpuSeconds()];
    let interval;
    const measuring = player.page.evaluate(frameInterval, 8000).then((mean) => (interval = mean));
    while (!interval) await act(await player.page.evaluate(() => window.arcade.state())).then(() => player.page.waitForTimeout(330));
    await measuring;
    const cpu = (((await cpuSeconds()) - before) * 1000) / (8000 / interval);
    report("Whole Wizard Duels frame at 1280×720 in software: frames a second / CPU time in all processes", "60", `${(1000 / interval).toFixed(1)} / ${cpu.toFixed(1)} ms`);
  });
}

async function wizard() {
  await mainThread("Wizard Duels", "#/wizard-duels/two-players", {}, barrage, pickSignatures);
  await wholeFight();
}

function memory() {
  return withPlayer({ before: exposeMemory }, async (player) => {
    const sizes = (await memoryOverHalfAnHour(player)).map((mebibytes) => mebibytes.toFixed(1));
    report("Wasm memory after 10 / 20 / 30 minutes", "64 MiB, and level", `${sizes.join(" / ")} MiB`);
  });
}

function rules() {
  const micros = (name) => JSON.parse(readFileSync(`target/criterion/${name}/new/estimates.json`)).median.point_estimate / 1000;
  const [early, late] = [micros("a-minute-at-level-10") / 3600, micros("a-minute-after-30-minutes") / 3600];
  const [usual, large] = [micros("load-a-save"), micros("load-ten-times-the-save")];
  report("A Cloverloft tick at level 10 / 30 minutes into an endless run", "the same", `${early.toFixed(1)} / ${late.toFixed(1)} µs`);
  report("Loading a save / one ten times the size", "12×", `${usual.toFixed(0)} / ${large.toFixed(0)} µs, ${(large / usual).toFixed(1)}×`);
  const [young, old] = [micros("save-after-two-months"), micros("save-after-five-years")];
  report("Writing a save after two months / five years of dailies", "no slower", `${young.toFixed(0)} / ${old.toFixed(0)} µs`);
}

const PARTS = {
  loading,
  wizard,
  cards: () => mainThread("Card Duel", "#/card-duel/duel?seed=1&player=4.2.2,3.1.5,2.5.3&opponent=4.2.4,5.3.2,2.1.5", {}, withoutSkipping),
  fleet: fleetThinking,
  cloverloft: () => mainThread("Cloverloft", `${LEVEL_10}&quality=high`, SMALL_WINDOW, chasing),
  picture,
  voyage,
  memory,
  rules,
  relay: () => measureRelay(report),
};
/** What two of the parts were called in the first release. */
const OLD_NAMES = { bugdom: "cloverloft", garden: "picture" };

console.log(`${cpus().length} cores of ${cpus()[0].model}, Chromium ${browser.version()}\n`);
console.log("| Measure | Target | Measured |\n| --- | --- | --- |");
// Parts can be named on the command line, to measure only those.
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  const part = OLD_NAMES[name] ?? name;
  if (!Object.hasOwn(PARTS, part)) throw new Error(`There is no part called ${name}. The parts are ${Object.keys(PARTS).join(", ")}.`);
  console.error(`Measuring ${part}`);
  await PARTS[part]();
}
await browser.close();
