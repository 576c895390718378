import { setClock } from "../support/probes.js";
import { LOAD_ERRORS } from "../support/server.js";
import { EVERY_MODE, SAVE, importFile } from "../support/tour.js";

export default [
  {
    name: "a first visit",
    async walk(player, stop) {
      await player.open();
      await stop("hub", { leave: "Settings" });
      await stop("settings");
      await importFile(player, Buffer.from(SAVE.replace('"muted":false', '"muted":7')));
      await stop("import", { leave: "Replace" });
      await stop("imported", { leave: "Done" });
      await stop("hub with progress");
      await player.open("#/nowhere");
      await stop("bad link", { leave: "Back to the arcade" });
    },
  },
  {
    name: "records",
    save: EVERY_MODE,
    before: `(${setClock})("2026-12-25T20:00Z")`,
    async walk(player, stop) {
      await player.open();
      await stop("hub on a day with a result", { leave: "Records" });
      await stop("records", { leave: "Arcade" });
    },
  },
  {
    name: "pause",
    save: SAVE,
    async walk(player, stop) {
      await player.open("#/card-duel/duel");
      await player.seconds(3);
      await player.press("p");
      await stop("pause", { leave: "How to play" });
      await stop("help", { leave: "Got it" });
      await stop("pause again", { leave: "Quit" });
    },
  },
  {
    name: "faults",
    save: { wizardDuels: "damaged" },
    allow: LOAD_ERRORS,
    async walk(player, stop) {
      await player.open();
      await stop("notice", { live: true });
      await player.click("Dismiss");
      player.site.alter = (file, reply) => (file.endsWith(".wasm") ? { ...reply, status: 404 } : reply);
      await player.page.goto(`${player.site.url}#/card-duel`);
      await player.page.getByText(player.translate(/could not be loaded$/)).waitFor();
      await stop("failed load", { live: true });
      await player.page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") })));
      await stop("breakdown", { live: true });
    },
  },
];
