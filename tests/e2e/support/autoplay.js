// Plays each game through its real controls, by looking at `window.arcade.state()`.

const SPELL_KEYS = { Fire: "1", Ice: "2", Lightning: "3", Heal: "4", Shield: "s" };

/** What a fair wizard would press now, if anything. */
export function wizardMove({ wizards: [me], projectiles }, lastSpell) {
  if (!me.shieldCooldown && !me.blind && projectiles.some(({ owner, x }) => owner === 1 && x < 215)) return "Shield";
  if (me.recovery || me.shield) return null;
  if (lastSpell === "Fire") return me.mana >= 40 ? "Lightning" : null;
  return me.mana >= 58 ? "Fire" : null;
}

/** One step of a duel, by keys or by touch. Returns a function to give to `until`. */
export function duelling(player, { touch = false } = {}) {
  let lastSpell, meditating;
  return async (state) => {
    if (state.phase !== "fighting") {
      if (state.phase === "tutorial") return touch ? player.tap("Got it") : player.press("Enter");
      return player.frames(5, 100);
    }
    if (!meditating) await (touch ? player.touch(1, await player.middleOf(/^Meditate/)) : player.hold("Space"));
    meditating = true;
    const move = wizardMove(state, lastSpell);
    if (move && move !== "Shield") lastSpell = move;
    if (move) await (touch ? player.tap(new RegExp(`^${move}`)) : player.press(SPELL_KEYS[move]));
    return player.frames(1, 100);
  };
}

export const firstPlayable = (cards) => cards.findIndex((card) => !card.isPlayed);

/** One step of a card duel. */
export function playingCards(player, { touch = false } = {}) {
  return async ({ phase, duel }) => {
    if (phase === "resolution") return touch ? player.tap("Continue") : player.press("Enter");
    if (phase !== "player_select") return player.seconds(0.5);
    const index = firstPlayable(duel.playerCards);
    return touch ? player.tap(player.view.locator(".hand.mine button").nth(index)) : player.press(String(index + 1));
  };
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

/** A push away from the enemies that are near, which turns aside where it opposes `pull`. */
function swerve({ player, spools, bells }, pull) {
  const push = { x: 0, z: 0 };
  for (const enemy of [...spools, ...bells]) {
    const strength = Math.max(0, (9 - distance(enemy, player)) / 6) ** 2 / (distance(enemy, player) || 1);
    push.x += (player.x - enemy.x) * strength;
    push.z += (player.z - enemy.z) * strength;
  }
  const limit = Math.min(1, 1.6 / Math.hypot(push.x, push.z));
  const aside = Math.sign(push.z * pull.x - push.x * pull.z) * 1.2 * Math.max(0, -push.x * pull.x - push.z * pull.z);
  return { x: limit * (push.x - pull.z * aside), z: limit * (push.z + pull.x * aside) };
}

/** The way to the nearest clover as the camera has it: x to the right, and y ahead. */
export function wayToClover(state, wary = false) {
  const { player, forward, clovers } = state;
  const goal = [...clovers].sort((a, b) => distance(a, player) - distance(b, player))[0];
  const pull = { x: (goal.x - player.x) / distance(goal, player), z: (goal.z - player.z) / distance(goal, player) };
  const push = wary && distance(goal, player) > 4 ? swerve(state, pull) : { x: 0, z: 0 };
  const [x, z] = [pull.x + push.x, pull.z + push.z];
  const length = wary ? Math.hypot(x, z) || 1 : 1;
  return { x: (z * forward.x - x * forward.z) / length, y: (x * forward.x + z * forward.z) / length };
}

/** One step of a run for the clovers. */
export function chasing(player, { touch = false, jump = false, wary = false } = {}) {
  let thumb, jumpButton;
  return async (state) => {
    const { x, y } = wayToClover(state, wary);
    const threatened = jump && state.height === 0 && state.spools.some((spool) => distance(spool, state.player) < 3.4);
    if (touch) {
      if (!thumb) await player.touch(1, (thumb = { x: 100, y: player.page.viewportSize().height - 110 }));
      await player.touch(1, { x: thumb.x + 50 * x, y: thumb.y - 50 * y });
      if (threatened) await player.touch(2, (jumpButton ??= await player.middleOf("Jump"))).then(() => player.lift(2));
    } else {
      const keys = [[y > 0.38, "w"], [y < -0.38, "s"], [x < -0.38, "a"], [x > 0.38, "d"], [threatened, "Space"]];
      await player.hold(...keys.filter(([held]) => held).map(([, key]) => key));
    }
    return player.frames(2, 100);
  };
}

/** Plays the three games in turn, and returns the wasm memory in MiB after each ten minutes. It needs `exposeMemory`. */
export async function memoryOverHalfAnHour(player) {
  // Every run is on a new island, and they are the same islands each time.
  await player.page.addInitScript(() => {
    let calls = 0;
    crypto.getRandomValues = (bytes) => bytes.fill(++calls);
  });
  const sizes = [];
  while (sizes.length < 3) {
    for (const link of ["#/wizard-duels?rules=classic", "#/card-duel/card-pool", "#/cloverloft?level=6"]) {
      await player.open(link);
      for (let seconds = 0; seconds < 200; seconds += 4) {
        for (const key of ["Enter", "1", "2", "3"]) await player.page.keyboard.press(key);
        await player.seconds(4);
      }
    }
    sizes.push(await player.page.evaluate(() => window.wasmBytes() / 2 ** 20));
  }
  return sizes;
}
