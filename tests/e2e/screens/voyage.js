import { LEVELS, keysOf, play } from "../support/voyage.js";

const finished = { level: 1, best: { assisted: true, ticks: 9000 }, stamp: true, sparks: 30 };

export default [{
  name: "the voyage",
  save: { voyage: { records: [finished] } },
  async walk(player, stop) {
    await player.open("#/cloverloft/voyage?quality=low");
    await stop("chart", { leave: "Set sail" });
    await stop("level", { live: true });
    await player.press("Escape");
    await stop("pause", { live: true, leave: "Chart" });
  },
}, {
  name: "the way in",
  async walk(player, stop) {
    await player.open("#/cloverloft/home?quality=low");
    await stop("title");
    await player.open("#/cloverloft/voyage?quality=low");
    await stop("opening", { leave: "Chart" });
  },
}, {
  name: "a voyage's result",
  async walk(player, stop) {
    await player.open("#/cloverloft/voyage?quality=low");
    await player.page.keyboard.press("Enter");
    await player.frames(1, 0);
    await play(player, keysOf(1));
    await player.seconds(2);
    await stop("result", { leave: "Chart" });
  },
}, {
  name: "the voyage's ending",
  save: { voyage: { records: LEVELS.slice(0, -1).map((level) => ({ ...finished, level })) } },
  async walk(player, stop) {
    await player.open("#/cloverloft/voyage-5?quality=low");
    await player.page.keyboard.press("Enter");
    await player.frames(1, 0);
    await play(player, keysOf(LEVELS.length));
    await player.seconds(2);
    await player.press("Enter");
    await player.seconds(12);
    await stop("ending", { leave: "Chart" });
  },
}];
