// Walks through every screen of the arcade, and stops at each.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { playingCards } from "./autoplay.js";

export const SAVE = readFileSync(new URL("../../fixtures/save-v1.json", import.meta.url), "utf8");

const QUESTS = "harbour-dues scrap-pickers seed-drift old-wall false-lights final-notice flare-riders powder-run deep-reef iron-gate hostile-bid sun-throne mirror-shoals last-haven long-watch black-flag dying-star the-hush";
export const FINISHED_CAMPAIGN = { cardDuel: { ships: { manta: { wins: 9 } }, campaign: { seed: 1, duelsFought: 31, won: QUESTS.split(" "), salvaged: ["nova"] } } };

/** From the settings. Returns what the page then says. */
export async function importFile(player, buffer) {
  const chooser = player.page.waitForEvent("filechooser");
  await player.click("Import from a file");
  await (await chooser).setFiles({ name: "save.json", mimeType: "application/json", buffer });
  await player.page.evaluate(() => (document.querySelector("#dialogs .message").textContent = ""));
  await player.page.waitForFunction(() => window.test.frames(1, 0) && /cannot be imported|Replace your save/.test(document.body.innerText), null, { polling: 20 });
  return player.text();
}

/** The player must have been given `SAVE`. */
export async function tour(player, stop) {
  const until = (phase, step = () => player.seconds(2)) => player.until((state) => state.phase === phase, step);
  const open = async (link) => {
    await player.open(link);
    await player.seconds(1.5);
    await stop(link || "hub");
  };
  const click = async (name) => {
    await player.click(name);
    await stop(`after ${name}`);
  };

  await open("");
  await click("Settings");
  assert.match(await importFile(player, Buffer.from(SAVE)), /Replace your save/);
  await stop("import");
  await open("#/nowhere");

  await player.page.evaluate(() => {
    const save = JSON.parse(localStorage["pocket-arcade"]);
    save.wizardDuels.tutorialSeen = false;
    localStorage["pocket-arcade"] = JSON.stringify(save);
  });
  await open("#/wizard-duels?seed=1");
  for (const name of ["Play", "Got it", "Start now", "Pause", "How to play", "Got it", "Resume"]) await click(name);
  await until("round_over", () => player.seconds(1));
  await stop("round over");
  await until("match_over");
  await player.seconds(1);
  await stop("match over");
  for (const page of ["ladder", "training", "two-players"]) await open(`#/wizard-duels/${page}`);
  await click("Play");

  await open("#/card-duel/duel");
  await until("player_select", playingCards(player));
  await player.seconds(1);
  await stop("a pick");
  await until("resolved", playingCards(player));
  await stop("card result");
  for (const page of ["", "/card-pool?seed=1", "/card-pool?players=2", "/collection", "/campaign"]) await open(`#/card-duel${page}`);
  await click("New campaign");
  await player.open("#/card-duel/campaign/duel");
  await until("resolved", playingCards(player));
  await click("Continue");

  await open("#/cloverloft?seed=1&quality=low");
  for (const name of ["Options", "Done"]) await click(name);
  await open("#/cloverloft?daily=2026-12-25&quality=low");
  await click(/^Continue/);
  await until("lost");
  await player.seconds(1);
  await stop("chase result");
  await click("Details");
}
