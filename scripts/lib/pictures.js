// Plays seeded games in the release build, and photographs them.
import { readFileSync, writeFileSync } from "node:fs";

import { chasing, duelling, playingCards } from "../../tests/e2e/support/autoplay.js";
import { DESKTOP, PHONE, PHONE_SIDEWAYS, QUICK, launch, newPlayer } from "../../tests/e2e/support/browser.js";
import { TAUGHT, deployByKeys, untilReady } from "../../tests/e2e/support/fleet.js";
import { DIST, serve } from "../../tests/e2e/support/server.js";
import { TILES } from "./tiles.js";

const [browser, site] = [await launch(QUICK), await serve()];
const JPEG = { type: "jpeg", quality: 84 };

async function take(device, save, arrange) {
  const player = await newPlayer(browser, site, { device, save });
  await arrange(player, { touch: Boolean(device.hasTouch) });
  const picture = await player.screenshot();
  await player.context.close();
  return picture;
}

/** Lays pictures out in rows of equal width, and writes them as one. */
async function sheet(path, width, rows) {
  const page = await browser.newPage({ viewport: { width, height: 100 } });
  const image = (picture) => `<img src="data:image/png;base64,${picture.toString("base64")}" style="width:0;flex:${picture.readUInt32BE(16) / picture.readUInt32BE(20) * 100} 1 0">`;
  const html = rows.map((row) => `<div style="display:flex;gap:6px;align-items:start">${row.map(image).join("")}</div>`);
  await page.setContent(`<body style="margin:0;display:grid;grid-template-columns:100%;gap:6px;background:#120f2b">${html.join("")}`);
  await page.screenshot({ path, fullPage: true, ...JPEG });
  await page.close();
}

const chase = (device, ticks, level, seed, seconds) =>
  take(device, { bugdom: { checkpoint: { setup: { seed }, start: { clovers: 3 * (level - 1), score: 45 * level * level, ticks } } } }, async (player, way) => {
    await player.open("#/cloverloft/continue?quality=high");
    await (way.touch ? player.tap(/^Continue/) : player.press("Enter"));
    await player.until((state) => state.tick > 60 * seconds, chasing(player, way));
  });

const beaten = (count) => Object.fromEntries(["pim", "scoria", "rime", "barrow", "quillon"].slice(0, count).map((id) => [id, { wins: 1, fastestWinTicks: 2500 }]));

const duel = (device, link, rung, spell) =>
  take(device, { wizardDuels: { tutorialSeen: true, records: beaten(rung) } }, async (player, way) => {
    await player.open(link);
    await (way.touch ? player.tap(/^(Play|Fight)$/) : player.press("Enter"));
    const crossing = ({ projectiles }) => projectiles.length > 1 && projectiles.some((shot) => shot.spell === spell && Math.abs(shot.x - 300) < 90);
    await player.until((state) => state.tick > 100 && crossing(state), duelling(player, way));
    await player.frames(3);
  });

const CAMPAIGN = { seed: 2, won: "harbour-dues scrap-pickers seed-drift old-wall false-lights final-notice flare-riders powder-run".split(" "), salvaged: ["thorn", "shard", "cinder", "cutlass", "raider", "warden"] };

const cards = (device, link, until, frames = 60) =>
  take(device, { cardDuel: { tutorialSeen: true, campaign: CAMPAIGN } }, async (player, way) => {
    await player.open(link);
    if (until) await (way.touch ? player.tap("Start duel") : player.press("Enter"));
    if (until) await player.until(until, playingCards(player, way));
    await player.frames(frames);
  });
const QUEST = "#/card-duel/campaign/card-pool?quest=deep-reef";
const countering = ({ phase, duel }) => phase === "player_select" && duel.opponentSelectedIndex !== null;
const rolling = ({ phase }) => phase === "resolution";

const fleet = (device, link, arrange) =>
  take(device, TAUGHT, async (player) => {
    await player.open(link);
    await arrange(player);
    await player.seconds(2);
  });
const FLEET_BATTLE = "#/card-duel/fleet-battle?seed=5";
async function inTurnFour(player) {
  await player.press("Enter");
  for (let turn = 1; turn < 4; turn++) {
    await deployByKeys(player);
    await player.press("f");
    await untilReady(player);
  }
  await deployByKeys(player);
}

for (const { slug, options, pose } of TILES) {
  const player = await newPlayer(browser, site, options);
  await pose(player);
  await player.frames(1, 0, "last");
  await player.settle();
  const clip = { x: 0, y: 0, ...options.device.viewport, scale: options.device.deviceScaleFactor };
  const { data } = await player.devtools.send("Page.captureScreenshot", { format: "webp", quality: 70, clip });
  // Into the build too, so that the pictures of the hub below have it.
  for (const folder of ["www/public", DIST]) writeFileSync(`${folder}/art/${slug}.webp`, data, "base64");
  await player.context.close();
}

const hub = await take(DESKTOP, undefined, (player) => player.open());
const [dawn, noon, dusk, night] = [await chase(DESKTOP, 6700, 2, 3, 2.5), await chase(DESKTOP, 1200, 4, 2, 1.8), await chase(DESKTOP, 3150, 7, 8, 6), await chase(DESKTOP, 4700, 10, 2, 4)];
const fight = await duel(DESKTOP, "#/wizard-duels?seed=3", 0, "explosion");
const roll = await cards(DESKTOP, QUEST, rolling, 130);

await sheet("docs/pictures/arcade.jpg", 1400, [[hub, dusk], [fight, roll]]);
await sheet("www/public/preview.jpg", 1200, [[await take({ viewport: { width: 1200, height: 630 } }, undefined, (player) => player.open())]]);
await sheet("docs/pictures/cloverloft.jpg", 1400, [
  [dawn, noon],
  [dusk, night],
  [await chase(PHONE, 6700, 3, 5, 4), await chase(PHONE, 1200, 5, 8, 6), await chase(PHONE, 3150, 8, 3, 4), await chase(PHONE, 4700, 10, 7, 4), await chase(PHONE_SIDEWAYS, 1200, 6, 4, 6)],
]);
await sheet("docs/pictures/wizard-duels.jpg", 1400, [
  [fight, await duel(DESKTOP, "#/wizard-duels/ladder?seed=2", 2, "fire")],
  [await duel(PHONE, "#/wizard-duels/ladder?seed=1", 1, "fire"), await duel(PHONE_SIDEWAYS, "#/wizard-duels/ladder?seed=1", 4, "explosion")],
]);
await sheet("docs/pictures/fleet-battle.jpg", 1400, [
  [await fleet(DESKTOP, FLEET_BATTLE, inTurnFour), await fleet(DESKTOP, "#/card-duel/expedition?seed=3", (player) => player.until(({ phase }) => phase === "chart", () => player.press("Enter"))), await fleet(PHONE, FLEET_BATTLE, inTurnFour)],
]);
await sheet("docs/pictures/card-duel.jpg", 1400, [
  [await cards(DESKTOP, QUEST), await cards(DESKTOP, QUEST, countering)],
  [roll, await cards(DESKTOP, "#/card-duel/campaign")],
  [await cards(PHONE, QUEST), await cards(PHONE, QUEST, countering), await cards(PHONE, QUEST, rolling, 130), await cards(PHONE, "#/card-duel/campaign"), await cards(PHONE_SIDEWAYS, QUEST, rolling, 150)],
]);

for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0">${readFileSync("www/public/icon.svg")}`);
  await page.screenshot({ path: `www/public/icon-${size}.png` });
}
await browser.close();
