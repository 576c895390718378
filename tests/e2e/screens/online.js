import { arrive, openRoom, together, untilItSays } from "../support/relay.js";

const GAMES = ["wizard-duels", "card-duel"];

export default [
  ...GAMES.map((game) => ({
    name: `the lobby of ${game}`,
    server: { relay: [] },
    async walk(player, stop) {
      await player.open(`#/${game}/online?room=1111-2222-3333-4444`);
      await untilItSays(player, /no room with this code/);
      await stop(`${game} refused`, { live: true });
      await player.open(`#/${game}/online`);
      await stop(`${game} idle`);
      await player.click("Open a room");
      await untilItSays(player, /Send this link/);
      await stop(`${game} waiting`, { leave: "Leave" });
    },
  })),
  {
    name: "two wizards meet",
    server: { relay: [] },
    async walk(player, stop) {
      const guest = await arrive(player, await openRoom(player, "wizard-duels"));
      await untilItSays(player, /Your friend is here/, [guest]);
      await stop("picks", { live: true });
      await together([player, guest], ({ phase, online }) => phase === "fighting" && online.delay !== null);
      await stop("fight", { live: true });
    },
  },
  {
    name: "two captains meet",
    server: { relay: [] },
    async walk(player, stop) {
      const guest = await arrive(player, await openRoom(player, "card-duel"));
      await together([player, guest], (...states) => states.every(({ online }) => online.delay !== null));
      await stop("pool", { live: true });
      for (const captain of [player, guest]) await captain.click("Ready");
      await together([player, guest], ({ duel }) => duel);
      await player.seconds(1.5);
      await stop("table", { live: true });
    },
  },
];
