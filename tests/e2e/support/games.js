/** For each game: a link from which play starts, a key and a control that do the same thing, and how to tell that it was done. */
export const GAMES = {
  "wizard-duels": {
    link: "#/wizard-duels?seed=1&rules=classic",
    key: { code: "Digit3", key: "3" },
    control: /^Lightning/,
    acted: (state) => state.wizards[0].recovery > 0,
  },
  "card-duel": {
    link: "#/card-duel/duel?seed=1&player=4.2.9,3.1.5,2.5.3&opponent=4.2.4,5.3.2,2.1.5",
    key: { code: "Digit3", key: "3" },
    control: /^Bulwark/,
    acted: (state) => state.duel.playerCards[2].isPlayed,
  },
  cloverloft: {
    link: "#/cloverloft?seed=1&quality=low",
    key: { code: "Space", key: " " },
    control: /^Jump/,
    acted: (state) => state.height > 0,
  },
};
