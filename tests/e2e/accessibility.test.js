import assert from "node:assert/strict";
import { createRequire } from "node:module";

import { chasing } from "./support/autoplay.js";
import { DESKTOP, PHONE, PHONE_SIDEWAYS } from "./support/browser.js";
import { scenario } from "./support/suite.js";
import { FINISHED_CAMPAIGN, SAVE, tour } from "./support/tour.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

async function violationsOn(player, screen) {
  await player.settle();
  const { violations } = await player.page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].target}`);
}

for (const device of [DESKTOP, PHONE]) {
  scenario(`axe-core finds no violation on any screen, ${device.viewport.width} wide`, { device, save: SAVE }, async (player) => {
    await player.context.addInitScript({ path: AXE });
    const found = [];
    await tour(player, async (screen) => found.push(...(await violationsOn(player, screen))));
    assert.deepEqual(found, []);
  });
}

const NEAR_THE_END = { ...FINISHED_CAMPAIGN, wizardDuels: "damaged", bugdom: { checkpoint: { setup: { seed: 2, difficulty: "easy" }, start: { clovers: 27 } } } };
scenario("axe-core finds no violation on the screens that are seldom seen", { save: NEAR_THE_END }, async (player) => {
  await player.context.addInitScript({ path: AXE });
  const found = [];
  const check = async (words) => {
    assert.match(await player.text(), words);
    found.push(...(await violationsOn(player, words.source)));
  };
  await player.open();
  await check(/save was damaged/);
  await player.open("#/card-duel/campaign");
  await check(/The beacons are lit/);
  await player.open("#/card-duel/campaign/card-pool?quest=the-hush");
  await check(/Total attack/);
  await player.open("#/cloverloft/continue?quality=low");
  await player.press("Enter");
  await player.until((state) => state.phase !== "playing", chasing(player, { jump: true }));
  await check(/The town is aloft/);
  await player.page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") })));
  await check(/fault of its own/);
  assert.deepEqual(found, []);
});

scenario("every menu has the focus as it opens, and Tab reaches all of its controls", { save: SAVE }, async (player) => {
  const found = [];
  await tour(player, async (screen) => {
    const { controls, unfocused } = await player.page.evaluate(() => {
      const isUsable = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]");
      window.unreached = new Set([...document.querySelectorAll("a[href], button:enabled, input")].filter(isUsable));
      window.hadFocus = document.activeElement;
      window.onkeyup = () => window.unreached.delete(document.activeElement);
      return { controls: window.unreached.size, unfocused: [...document.querySelectorAll("[data-main]")].some(isUsable) && !window.unreached.has(window.hadFocus) };
    });
    // From the first control to the last, and no further: tabbing out of the page would pause a game.
    await player.page.evaluate(() => ([...window.unreached][0].focus(), window.onkeyup()));
    for (let press = 0; press < controls + 6 && (await player.page.evaluate(() => window.unreached.size)); press++) {
      await player.page.keyboard.press("Tab");
    }
    const unreached = await player.page.evaluate(() => {
      window.hadFocus.focus();
      return [...window.unreached].map((element) => element.outerHTML.slice(0, 80));
    });
    if (unfocused || unreached.length) found.push({ screen, unfocused, unreached });
  });
  assert.deepEqual(found, []);
});

/** Runs in the page. Lists controls that are too small or cannot be reached, and text that is too small or cut off. */
function layoutFaults([top, right, bottom, left]) {
  const faults = [];
  const cover = [...document.querySelectorAll(".veil")].findLast((veil) => veil.checkVisibility());
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert], .unseen, svg, .markers") && (!cover || cover.contains(element));
  for (const control of [...document.querySelectorAll("a[href], button, input")].filter(isShown)) {
    control.scrollIntoView({ block: "center" });
    const box = control.getBoundingClientRect();
    const name = (control.ariaLabel ?? control.innerText).slice(0, 20);
    if (Math.min(box.width, box.height) < 43.5) faults.push(`${name} is small`);
    if (box.left < left - 1 || box.right > innerWidth - right + 1) faults.push(`${name} is off the side`);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (y < top || y > innerHeight - bottom || !control.contains(document.elementFromPoint(x, y))) faults.push(`${name} is out of reach`);
  }
  for (const element of [...document.body.querySelectorAll("*")].filter(isShown)) {
    const words = [...element.childNodes].find((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (!words) continue;
    const range = new Range();
    range.selectNodeContents(words);
    const box = range.getBoundingClientRect();
    const holder = element.closest("button, .button, .panel, .plaque")?.getBoundingClientRect() ?? { left: 0, right: innerWidth };
    if (parseFloat(getComputedStyle(element).fontSize) < 14) faults.push(`“${words.data.slice(0, 20)}” is small`);
    const isCut = box.left < Math.max(holder.left, 0) - 1 || box.right > Math.min(holder.right, innerWidth) + 1;
    if (isCut && !element.closest(".seat, .best")) faults.push(`“${words.data.slice(0, 20)}” is cut off`);
  }
  return faults;
}

for (const [name, device, notch = [0, 0, 0, 0]] of [
  ["320 by 568", { ...PHONE, viewport: { width: 320, height: 568 } }],
  ["a phone with a notch", PHONE, [47, 0, 34, 0]],
  ["a phone on its side with a notch", PHONE_SIDEWAYS, [0, 47, 21, 47]],
  ["a tablet", { ...PHONE, viewport: { width: 1024, height: 768 } }],
  ["a desktop", DESKTOP],
]) {
  scenario(`every control is large and within reach on ${name}`, { device, save: SAVE }, async (player) => {
    const [top, right, bottom, left] = notch;
    await player.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top, right, bottom, left } });
    const found = [];
    await tour(player, async (screen) => {
      await player.settle();
      found.push(...(await player.page.evaluate(layoutFaults, notch)).map((fault) => `${screen}: ${fault}`));
    });
    assert.deepEqual(found, []);
  });
}
