// Saves that several files of tests start from.
import { readFileSync } from "node:fs";

export const SAVE = readFileSync(new URL("../../fixtures/save-v1.json", import.meta.url), "utf8");

export const EVERY_MODE = readFileSync(new URL("../../fixtures/save-v1-every-mode.json", import.meta.url), "utf8");

const QUESTS = "harbour-dues scrap-pickers seed-drift old-wall false-lights final-notice flare-riders powder-run deep-reef iron-gate hostile-bid sun-throne mirror-shoals last-haven long-watch black-flag dying-star the-hush";
export const FINISHED_CAMPAIGN = { cardDuel: { ships: { manta: { wins: 9 } }, campaign: { seed: 1, duelsFought: 31, won: QUESTS.split(" "), salvaged: ["nova"] } } };

/** From the settings. Returns what the page then says. */
export async function importFile(player, buffer) {
  const chooser = player.page.waitForEvent("filechooser");
  await player.click("Import from a file");
  await (await chooser).setFiles({ name: "save.json", mimeType: "application/json", buffer });
  await player.page.evaluate(() => (document.querySelector("#dialogs .message").textContent = ""));
  const answer = player.translate(/cannot be imported|Replace your save/);
  await player.page.waitForFunction((answer) => window.test.frames(1, 0) && answer.test(document.body.innerText), answer, { polling: 20 });
  return player.text();
}
