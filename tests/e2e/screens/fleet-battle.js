import { TAUGHT, deployByKeys, expeditionAt, passUntilOver, untilReady } from "../support/fleet.js";

const EXPEDITION = "#/card-duel/expedition?seed=3";

async function resume(player) {
  await player.open(EXPEDITION);
  await player.click("Continue");
}

export default [
  {
    name: "a battle",
    save: TAUGHT,
    async walk(player, stop) {
      await player.open("#/card-duel/fleet-battle?seed=5");
      await stop("harbour", { leave: "Your fleet" });
      await stop("builder", { leave: "Done" });
      await player.click("Battle");
      await deployByKeys(player);
      await player.seconds(1);
      await player.press("1");
      await stop("table", { leave: "Both fleets" });
      await stop("rosters", { leave: "Close" });
      await passUntilOver(player);
      await stop("result", { leave: "Menu" });
    },
  },
  {
    name: "the first battle",
    async walk(player, stop) {
      await player.open("#/card-duel/fleet-battle");
      await player.press("Enter");
      await player.press("1");
      await stop("advice on a lane");
      await player.press("e");
      await player.seconds(1);
      await stop("advice to end");
      await player.press("f");
      await untilReady(player);
      await deployByKeys(player);
      await player.seconds(1);
      await stop("advice on the tags");
    },
  },
  {
    name: "two players",
    async walk(player, stop) {
      await player.open("#/card-duel/fleet-battle?players=2&seed=1");
      await player.click("Battle");
      await stop("passing", { leave: "Show my hand" });
      await player.press("f");
      await player.open("#/card-duel/fleet-battle?players=2&seed=2");
      await player.click("Battle");
      await stop("asking", { leave: "Start a new one" });
    },
  },
  {
    name: "setting out",
    async walk(player, stop) {
      await player.open(EXPEDITION);
      await stop("port", { leave: "Set out" });
      await stop("squadrons", { leave: "Take it" });
      await stop("chart", { leave: "4 ships" });
      await stop("convoy", { leave: "Close" });
    },
  },
  {
    name: "a duel on the way",
    save: expeditionAt([0, 0], "duelPick"),
    async walk(player, stop) {
      await resume(player);
      await stop("pick", { leave: "Duel" });
      await stop("duel");
    },
  },
  {
    name: "the spoils",
    save: expeditionAt([0, 0, 0, 0, 0], "choice"),
    async walk(player, stop) {
      await resume(player);
      await stop("spoils", { leave: "Take it" });
    },
  },
  {
    name: "the end of a run",
    save: expeditionAt([0, 0], "chart", 3),
    async walk(player, stop) {
      await resume(player);
      await player.click("Set course");
      await passUntilOver(player);
      await player.click("Continue");
      await stop("ending", { leave: "Menu" });
    },
  },
];
