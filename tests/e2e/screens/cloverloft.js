const at = (level, setup) => ({ setup, start: { clovers: 3 * (level - 1), score: 40 * level * level } });

async function lose(player) {
  await player.until((state) => state.phase === "lost", () => player.seconds(2));
  await player.seconds(2);
}

const MANY_RUNS = {
  checkpoint: at(9, { seed: 2, rules: "classic", difficulty: "hard" }),
  earlierCheckpoint: at(8, { seed: 20261225, daily: 20261225 }),
  olderCheckpoints: [at(12, { seed: 3, endless: true }), at(4, { seed: 4 })],
  records: { "standard-normal": { score: 7000, clovers: 30, ticks: 20000, won: true } },
};

export default [
  {
    name: "a first chase",
    async walk(player, stop) {
      await player.open("#/cloverloft?seed=1&quality=low");
      await stop("title", { leave: "Options" });
      await stop("options", { leave: "Done" });
      await player.click("Play");
      await stop("chase", { live: true });
    },
  },
  {
    name: "unfinished chases",
    save: { bugdom: MANY_RUNS },
    async walk(player, stop) {
      await player.open("#/cloverloft/continue?quality=low");
      await stop("title with runs", { leave: "Unfinished" });
      await stop("unfinished runs");
      await player.click("Continue from level 8");
      await lose(player);
      await stop("daily result");
      await player.click("Details");
      await stop("details", { leave: "Menu" });
    },
  },
];
