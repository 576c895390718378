import { playingCards } from "../support/autoplay.js";

const QUESTS = "harbour-dues scrap-pickers seed-drift old-wall false-lights final-notice flare-riders powder-run deep-reef iron-gate hostile-bid sun-throne mirror-shoals last-haven long-watch black-flag dying-star the-hush".split(" ");
const campaign = (won, more) => ({ cardDuel: { tutorialSeen: true, campaign: { seed: 3, duelsFought: won, won: QUESTS.slice(0, won), ...more } } });

async function playUntil(player, phase) {
  await player.until((state) => state.phase === phase, playingCards(player));
  await player.seconds(3);
}

export default [
  {
    name: "a first quest",
    async walk(player, stop) {
      await player.open("#/card-duel/home?seed=2");
      await stop("title", { leave: "Play" });
      await stop("a quest's pool", { leave: "Start duel" });
      await playUntil(player, "player_select");
      await stop("a first turn");
      await playUntil(player, "resolution");
      await stop("a roll");
      await playUntil(player, "resolved");
      await stop("a victory", { leave: "Continue" });
      await player.click(/^Courier/);
      await stop("salvage", { leave: "Continue" });
      await stop("the map", { leave: "New campaign" });
      await stop("starting over", { leave: "Keep this one" });
    },
  },
  {
    name: "a lost quest",
    save: campaign(17, { salvaged: ["courier", "gunship", "thorn", "citadel", "prism"], losses: { "the-hush": 1 } }),
    async walk(player, stop) {
      await player.open("#/card-duel/campaign/card-pool?quest=the-hush");
      await player.click(/^Mirage/);
      await stop("a large pool", { leave: "Start duel" });
      await playUntil(player, "player_select");
      await stop("a turn with fronts");
      await playUntil(player, "resolved");
      await stop("a hint");
      await player.click("Review");
      await stop("the review", { leave: "Continue" });
      await stop("repairs", { leave: "Continue" });
    },
  },
  {
    name: "quick duels",
    save: campaign(7),
    async walk(player, stop) {
      await player.open("#/card-duel/card-pool?players=2&seed=1");
      await player.click("Fronts");
      await player.click(/^Mirage/);
      await stop("the first player's pool", { leave: "Next player" });
      await stop("the second player's pool", { leave: "Start duel" });
      await player.click("Siege");
      await stop("a choice of front");
      await player.open("#/card-duel");
      await stop("the title with two unfinished games", { leave: "Play" });
      await stop("a quick pool", { leave: "Start duel" });
      await stop("the question", { leave: "Cancel" });
      await player.open("#/card-duel/collection");
      await player.click("Agility");
      await stop("the collection");
    },
  },
  {
    name: "the campaign's ending",
    save: campaign(18),
    async walk(player, stop) {
      await player.open("#/card-duel/campaign");
      await stop("the ending", { leave: "Continue" });
    },
  },
];
