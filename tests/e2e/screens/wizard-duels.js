import { duelling } from "../support/autoplay.js";

const RIVALS = ["pim", "scoria", "rime", "barrow", "quillon", "vesperine"];
const climbed = (rungs, more) => ({
  wizardDuels: { records: Object.fromEntries(RIVALS.slice(0, rungs).map((id) => [id, { wins: 1, fastestWinTicks: 1500, marks: 3 }])), ...more },
});
const waitFor = (player, phase) => player.until((state) => state.phase === phase, () => player.seconds(1));

export default [
  {
    name: "the plain duel",
    async walk(player, stop) {
      await player.open("#/wizard-duels?seed=1");
      await stop("title", { leave: "Options" });
      await stop("options", { leave: "Done" });
      await player.click("Play");
      await stop("tutorial", { leave: "Got it" });
      await stop("countdown", { live: true });
      await waitFor(player, "round_over");
      await stop("round over", { live: true });
      await waitFor(player, "match_over");
      await stop("defeat", { leave: "Details" });
      await stop("figures", { leave: "Back" });
    },
  },
  {
    name: "the first fight",
    async walk(player, stop) {
      await player.open("#/wizard-duels/climb?seed=3");
      await stop("first title", { leave: "Play" });
      await waitFor(player, "fighting");
      await player.seconds(1);
      await stop("prompt", { live: true });
      await player.until((state) => state.phase === "match_over", duelling(player));
      await player.hold();
      await player.seconds(1);
      await stop("victory", { leave: "Next rival" });
      await stop("ladder", { leave: "Wardrobe" });
      await stop("wardrobe", { leave: "Done" });
      await player.click("Fight");
      await waitFor(player, "fighting");
      await stop("seven buttons", { live: true });
    },
  },
  {
    name: "the top",
    save: climbed(6),
    async walk(player, stop) {
      await player.open("#/wizard-duels/ladder?seed=1");
      await stop("ending", { leave: "Continue" });
      for (let part = 1; part < 3; part++) await player.click("Continue");
      await stop("last of the ending", { leave: "Continue" });
      await stop("whole ladder", { leave: "Gauntlet" });
      await stop("gauntlet", { leave: "Daily gauntlet" });
      await stop("daily");
    },
  },
  {
    name: "lessons and two players",
    save: climbed(0, { lessonsPassed: 3 }),
    async walk(player, stop) {
      await player.open("#/wizard-duels/training");
      await stop("lesson", { leave: "Skip" });
      await stop("free practice");
      await player.open("#/wizard-duels/two-players");
      for (const side of [0, 1]) await player.click(player.page.getByRole("button", { name: player.translate(/^Mirror$/) }).nth(side));
      await stop("picks", { leave: "Play" });
      await waitFor(player, "fighting");
      await stop("two players", { live: true });
    },
  },
];
