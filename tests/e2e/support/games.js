/**
 * For each game: the pages that the soak visits, a link from which play starts, a key and a control
 * that do the same thing, and how to tell that it was done.
 *
 * The tests that run in each game expect it to:
 * - be in play at its link, or in the `phase` "title" with a button called Play
 * - be `in_play`, so that it can be paused, and start again on `restart`
 * - fill the window with a `.game > canvas`, drawn on every frame of play and, while paused, only when resized
 * - give a `tick` or a list of `events` in its state
 * - make a sound
 */
export const GAMES = {
  "wizard-duels": {
    pages: ["", "/ladder", "/training", "/two-players", "?rules=classic"],
    link: "#/wizard-duels?seed=1&rules=classic",
    key: { code: "Digit3", key: "3" },
    control: /^Lightning/,
    acted: (state) => state.wizards[0].recovery > 0,
  },
  "card-duel": {
    pages: ["", "/card-pool", "/card-pool?players=2", "/duel", "/campaign", "/campaign/duel", "/campaign/consequences", "/collection"],
    link: "#/card-duel/duel?seed=1&player=4.2.9,3.1.5,2.5.3&opponent=4.2.4,5.3.2,2.1.5",
    key: { code: "Digit3", key: "3" },
    control: /^Bulwark/,
    acted: (state) => state.duel.playerCards[2].isPlayed,
  },
  cloverloft: {
    pages: ["", "?level=10", "/continue", "?daily=2026-12-25", "?rules=classic&level=7"],
    link: "#/cloverloft?seed=1&quality=low",
    key: { code: "Space", key: " " },
    control: /^Jump/,
    acted: (state) => state.height > 0,
  },
};
