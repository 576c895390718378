// Photographs a Voyage level along its route, into target/voyage:
//   node tests/e2e/support/photograph-voyage.js <level> [<width>x<height>] [<count> | <tick>,<tick>,…] [stamp]
import { mkdirSync } from "node:fs";

import { QUICK, launch, newPlayer } from "./browser.js";
import { serve } from "./server.js";
import { keysOf, linkTo, play } from "./voyage.js";

const [level, size = "1280x720", when = "12", ...options] = process.argv.slice(2);
const [width, height] = size.split("x").map(Number);
const keys = keysOf(level, ...options);
const evenly = () => Array.from({ length: Number(when) }, (_, index) => Math.round((keys.length * (index + 0.5)) / Number(when)));
const ticks = when.includes(",") ? when.split(",").filter(Boolean).map(Number) : evenly();

const [browser, site] = await Promise.all([launch(QUICK), serve()]);
const isPhone = Math.min(width, height) < 500;
const player = await newPlayer(browser, site, { device: { viewport: { width, height }, hasTouch: isPhone, isMobile: isPhone } });
const photograph = (name) => player.screenshot({ path: `target/voyage/${level}-${size}-${name}.png` });
mkdirSync("target/voyage", { recursive: true });
await player.open(`${linkTo(level)}&quality=high`);
await player.seconds(1);
await photograph("chart");
await player.page.keyboard.press("Enter");
await player.frames(1, 0);
let played = 0;
for (const tick of ticks) {
  await play(player, keys.slice(played, tick));
  played = tick;
  if (isPhone) await player.view.evaluate(() => (document.documentElement.dataset.device = "touch"));
  await photograph(String(tick).padStart(5, "0"));
}
const { phase } = await play(player, keys.slice(played));
await player.seconds(2);
await photograph("result");
console.log(`The run ended “${phase}”.`, ...player.errors);
await browser.close();
site.close();
