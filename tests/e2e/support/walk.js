// The checks that every screen gets. Screens are listed in tests/e2e/screens.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { isDeepStrictEqual } from "node:util";

import { DESKTOP, PHONE } from "./browser.js";
import { appearance, layoutFaults, watchTabbing } from "./fit.js";
import { LONGEST, translator } from "./languages.js";
import { scenario } from "./suite.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const SCREENS = new URL("../screens/", import.meta.url);
const SHORT_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };
const LANGUAGE = process.env.WALK_LANGUAGE ?? LONGEST;
const DOUBLE_PRESS_FRAMES = [2, 90];

/** The small ones are what a phone leaves once its browser's bars are showing. */
const PHONE_SIZES = [
  { width: 320, height: 480 },
  { width: 568, height: 300 },
  { width: 667, height: 331 },
  { width: 390, height: 664, notch: [47, 0, 34, 0] },
  { width: 844, height: 390, notch: [0, 47, 21, 47] },
  { ...SHORT_PHONE.viewport, text: 200 },
  { width: 667, height: 331, text: 200 },
  { width: 768, height: 1024 },
  SHORT_PHONE.viewport,
];
const DESKTOP_SIZES = [{ ...DESKTOP.viewport, height: 719, text: 200 }, { width: 1920, height: 1080 }, DESKTOP.viewport];

/** Ends at the last size, which is the walk's own. With `WALK_PICTURES` set to a folder, it leaves a picture of each. */
async function fitFaults(player, sizes, screen) {
  const found = [];
  for (const { width, height, text = 100, notch = [0, 0, 0, 0] } of sizes) {
    const [top, right, bottom, left] = notch;
    await player.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top, right, bottom, left } });
    await player.page.evaluate((text) => void (document.documentElement.style.fontSize = text === 100 ? "" : `${text}%`), text);
    // Last, because Chromium asks its container queries again only when a size changes.
    await player.page.setViewportSize({ width, height });
    await player.frames(2, 0, process.env.WALK_PICTURES ? "all" : "none");
    await player.settle();
    const size = `${width}x${height}${text === 100 ? "" : "-large-text"}`;
    found.push(...(await player.page.evaluate(layoutFaults, notch)).map((fault) => `at ${size}, ${fault}`));
    if (!process.env.WALK_PICTURES) continue;
    mkdirSync(process.env.WALK_PICTURES, { recursive: true });
    await player.screenshot({ path: `${process.env.WALK_PICTURES}/${screen.replaceAll(/\W+/g, "-")}-${size}.png` });
  }
  return [...new Set(found)];
}

async function reloadFaults(player) {
  const before = await player.page.evaluate(appearance);
  await player.reload();
  let after;
  // Things may have to be dealt, or rise, before they are as they were.
  for (let step = 0; step < 24; step++) {
    after = await player.page.evaluate(appearance);
    if (isDeepStrictEqual(after, before)) return [];
    await player.frames(3, 100);
  }
  return [`a reload turns ${JSON.stringify(before)} into ${JSON.stringify(after)}`];
}

async function axeFaults(player) {
  const { violations } = await player.page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
}

async function tabFaults(player) {
  const { count, isUnfocused } = await player.page.evaluate(watchTabbing);
  // From the first control to the last, and no further: tabbing out of the page would pause a game.
  for (let press = 0; press < count + 6 && (await player.page.evaluate(() => window.unreached.size)); press++) {
    await player.page.keyboard.press("Tab");
  }
  const unreached = await player.page.evaluate(() => {
    window.hadFocus.focus();
    return [...window.unreached].map((element) => `Tab does not reach ${element.outerHTML.slice(0, 80)}`);
  });
  return [...(isUnfocused ? ["nothing has the focus"] : []), ...unreached];
}

/** `aim` returns the press, which is then made twice. No time passes for the second, so it alone could change anything. */
async function doublePressFaults(player, name, aim) {
  const everything = async () => [await player.frames(1, 0), await player.page.evaluate(appearance), await player.saved()];
  await player.frames(7, 100);
  const press = await aim(player, name);
  const before = await everything();
  await press();
  await player.frames(...DOUBLE_PRESS_FRAMES);
  await player.settle();
  const once = await everything();
  await press();
  const twice = await everything();
  await player.frames(7, 100);
  if (isDeepStrictEqual(once, before)) return [`${name} does nothing`];
  return isDeepStrictEqual(twice, once) ? [] : [`${name} acts twice, and leads to ${twice[1].words.slice(0, 200)}`];
}

async function byTouch(player, name) {
  const point = await player.middleOf(name);
  return () => player.page.touchscreen.tap(point.x, point.y);
}

async function byEnter(player, name) {
  await player.control(name).focus();
  return () => player.page.keyboard.press("Enter");
}

const WAYS = {
  "on a phone": {
    device: SHORT_PHONE,
    aim: byTouch,
    faults: async (player, screen, live) => [...(await fitFaults(player, PHONE_SIZES, screen)), ...(live ? [] : await reloadFaults(player))],
  },
  "in the longest language": {
    device: { ...SHORT_PHONE, locale: LANGUAGE },
    aim: byTouch,
    prepare: (player) => (player.translate = translator(LANGUAGE)),
    faults: (player, screen) => fitFaults(player, [DESKTOP.viewport, ...PHONE_SIZES], screen),
  },
  "by keyboard": {
    device: DESKTOP,
    aim: byEnter,
    prepare: (player) => player.context.addInitScript({ path: AXE }),
    faults: async (player, screen) => [...(await fitFaults(player, DESKTOP_SIZES, screen)), ...(await axeFaults(player)), ...(await tabFaults(player))],
  },
};

/** Makes a test of each listed walk, taken one of the `WAYS`. */
export async function walkAll(way) {
  const { device, aim, prepare, faults } = WAYS[way];
  const lists = await Promise.all(readdirSync(SCREENS).map(async (file) => [file.replace(".js", ""), (await import(new URL(file, SCREENS))).default]));
  for (const [area, walks] of lists) {
    for (const { name, walk, ...options } of walks) {
      scenario(`${area}: ${name}, ${way}`, { device, ...options }, async (player) => {
        const found = [];
        await prepare?.(player);
        const stop = async (screen, { live, leave } = {}) => {
          const here = [...(await faults(player, `${area} ${screen}`, live)), ...(leave ? await doublePressFaults(player, leave, aim) : [])];
          found.push(...here.map((fault) => `${screen}: ${fault}`));
        };
        await walk(player, stop).catch((error) => found.push(`the walk ended early: ${error.message}`));
        assert.ok(found.length === 0, [...found, ...player.errors].join("\n"));
      });
    }
  }
}
