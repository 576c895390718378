// The keys that `tests/rules/shipped.rs` played natively must lead the optimised build to the very same ending.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { scenario } from "./support/suite.js";

const GAMES = readFileSync(new URL("../fixtures/shipped.jsonl", import.meta.url), "utf8").trim().split("\n").map((line) => JSON.parse(line));

async function holdInTurn(player, { buttons, cycle, frames, framesPerStep }) {
  // Frames of no length, so that the first tick is the first step's.
  for (const [index, button] of buttons.entries()) {
    // A new screen would ignore a second press that came at once.
    if (index > 0) await player.seconds(0.5);
    const { x, y } = await player.middleOf(button);
    await player.page.mouse.click(x, y);
    await player.frames(1, 0);
  }
  let state;
  for (let frame = 0; frame < frames; frame += framesPerStep) {
    await player.hold(...cycle[(frame / framesPerStep) % cycle.length]);
    state = await player.frames(Math.min(framesPerStep, frames - frame), 100);
  }
  return state;
}

async function playCards(player, { keys }) {
  const left = [...keys];
  const key = ({ phase }) => ({ player_select: () => left.shift(), resolution: () => "Enter" })[phase]?.();
  const { duel } = await player.until(({ phase }) => phase === "resolved", (state) => {
    const next = key(state);
    return next ? player.press(next) : player.seconds(0.5);
  });
  return duel;
}

for (const game of GAMES) {
  scenario(`${game.link} ends as it does natively`, { device: { viewport: { width: 640, height: 480 } } }, async (player) => {
    await player.open(game.link);
    const state = await (game.cycle ? holdInTurn : playCards)(player, game);
    assert.deepEqual(Object.fromEntries(Object.keys(game.ending).map((field) => [field, state[field]])), game.ending);
  });
}
