// Plays a fleet battle through the page.
export const TAUGHT = { fleetBattle: { lessonDone: true } };

export const untilReady = (player) => player.until(({ battle, phase }) => battle.ready || phase === "battle_over");

/** The dearest ship that can be paid for, and a lane for it: one that blocks, if there is one. */
export function nextDeployment({ hand, energy, lanes }) {
  const free = [2, 1, 3, 0, 4].filter((lane) => !lanes[lane].player);
  const [ship] = hand.filter(({ cost }) => cost <= energy).toSorted((a, b) => b.cost - a.cost);
  return ship && free.length > 0 ? { ship, place: hand.indexOf(ship), lane: free.find((lane) => lanes[lane].opponent) ?? free[0] } : null;
}

export async function deployByKeys(player) {
  const move = nextDeployment((await player.frames(0)).battle);
  if (move) for (const key of [`${move.place + 1}`, "qwert"[move.lane]]) await player.press(key);
}

/** Ends turn after turn, skipping each animation. */
export function passUntilOver(player) {
  return player.until(({ phase }) => phase === "battle_over", async ({ battle }) => {
    if (battle.ready) for (const key of ["f", "z"]) await player.press(key);
    return player.frames(5, 100);
  });
}

/** A save whose expedition has come this way, and is at this stage. */
export function expeditionAt(path, stage, hull = 22) {
  const berths = ["scout", "raider", "cutlass", "halo", "manta"].map((id) => ({ id }));
  return { expedition: { run: { seed: 3, rank: 1, convoy: { berths, hull, fullHull: 40, perks: ["lance"] }, path, stage } } };
}
