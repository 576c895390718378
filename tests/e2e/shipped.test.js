// The keys that `tests/rules/shipped.rs` played natively must lead the optimised build to the very same ending.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { TICK } from "./support/browser.js";
import { scenario } from "./support/suite.js";

const GAMES = readFileSync(new URL("../fixtures/shipped.jsonl", import.meta.url), "utf8").trim().split("\n").map((line) => JSON.parse(line));

async function holdInTurn(player, { buttons, cycle, steps, ticksPerStep }) {
  // Frames of no length, so that the first tick is the first step's.
  for (const button of buttons) {
    const { x, y } = await player.middleOf(button);
    await player.page.mouse.click(x, y);
    await player.frames(1, 0);
  }
  let state;
  for (let step = 0; step < steps; step++) {
    await player.hold(...cycle[step % cycle.length]);
    state = await player.frames(ticksPerStep, TICK);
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
  scenario(`${game.link} ends as it does natively`, {}, async (player) => {
    await player.open(game.link);
    const state = await (game.cycle ? holdInTurn : playCards)(player, game);
    assert.deepEqual(Object.fromEntries(Object.keys(game.ending).map((field) => [field, state[field]])), game.ending);
  });
}
