// How the language is chosen, fetched and changed, and the typeface that it is set in.
import assert from "node:assert/strict";

import { firstPlayable } from "./support/autoplay.js";
import { LANGUAGES, stringsOf, translator } from "./support/languages.js";
import { arrive, openRoom, together } from "./support/relay.js";
import { LOAD_ERRORS } from "./support/server.js";
import { GAMES, assertTakesInput, begin, scenario } from "./support/suite.js";
import { EVERY_MODE } from "./support/tour.js";

const spoken = (player) => player.page.evaluate(() => document.documentElement.lang);
const fetched = (player) => player.site.requests.flatMap((path) => path.match(/words-\d+\/(.*)\.json/)?.[1] ?? []).sort();

async function untilItSpeaks(player, tag) {
  await player.page.waitForFunction((tag) => window.test.frames(1, 0) && document.documentElement.lang === tag, tag, { polling: 20 });
  await player.frames(2);
}

scenario("the browser's language is spoken, and only its words for this game are fetched", { locale: "de-AT" }, async (player) => {
  await player.open("#/wizard-duels");
  assert.deepEqual([await spoken(player), fetched(player)], ["de", ["de-page", "de-shell", "de-wizard-duels"]]);
  assert.ok(await player.control("Spielen").isVisible());
  assert.ok(await player.control("Einstellungen").isVisible());
});

scenario("a language that we lack gives English, and a link that asks for one says so and opens", { locale: "ja-JP" }, async (player) => {
  assert.equal((await player.open("#/wizard-duels?lang=ja")).phase, "title");
  assert.equal(await spoken(player), "en");
  assert.match(await player.text(), /“lang” as “ja”, but it must be one of: en, de, es, fr, it, pt/);
});

scenario("a link's language lasts for the tab, is not saved, and gives way to a setting", { locale: "de-DE" }, async (player) => {
  await player.open("#/?lang=pt-BR");
  await player.click(/^Cloverloft/);
  await player.reload();
  assert.deepEqual([await spoken(player), (await player.saved())?.settings?.language ?? null], ["pt-BR", null]);
  await player.open("#/wizard-duels?lang=pt");
  await player.click(translator("pt")(/^Settings$/));
  await player.click("Italiano");
  await untilItSpeaks(player, "it");
  assert.equal(await player.control("Italiano").getAttribute("aria-pressed"), "true");
  assert.match(await player.text(), /Impostazioni/);
  await player.reload();
  assert.deepEqual([await spoken(player), (await player.saved()).settings.language], ["it", "it"]);
});

scenario("a language that is chosen in a fight waits for it, and loses none of it", {}, async (player) => {
  await begin(player, "wizard-duels");
  const before = await player.press("p");
  await player.click("Settings");
  await player.click("Deutsch");
  assert.match(await player.text(), /language changes when this game ends/);
  assert.deepEqual([await player.click("Done"), await spoken(player)], [before, "en"]);
  await player.click("Quit");
  await untilItSpeaks(player, "de");
  assert.match(await player.text(), /Spiele/);
});

scenario("words that do not arrive are named, and can be asked for again", { allow: LOAD_ERRORS, locale: "fr-FR" }, async (player) => {
  const spoil = (pattern) => (player.site.alter = (file, reply) => (pattern.test(file) ? { ...reply, body: "[\"cut" } : reply));
  spoil(/fr-card-duel\.json|es-shell/);
  await player.page.goto(player.site.url + GAMES["card-duel"].link);
  await player.page.getByText(translator("fr")(/could not be loaded$/)).waitFor();
  assert.match(await player.text(), /fr-card-duel\.json/);
  spoil(/es-shell/);
  await player.page.keyboard.press("Enter");
  await player.started();
  await assertTakesInput(player, "card-duel");

  await player.open("#/");
  await player.click(translator("fr")(/^Settings$/));
  await player.click("Español");
  await player.page.waitForFunction(() => window.test.frames(1, 0) && /es-shell\.json/.test(document.body.innerText), null, { polling: 20 });
  spoil(/^$/);
  await player.click("Español");
  await untilItSpeaks(player, "es");
});

const RICH = EVERY_MODE.replace('"score":160,"slowed":false,"ticks":2596', '"score":12345,"slowed":false,"ticks":2596');
scenario("numbers and dates are written as the language writes them", { save: RICH }, async (player) => {
  await player.open("#/records?lang=en");
  assert.match(await player.text(), /12,345 · Dec 25, 2026/);
  await player.open("#/records?lang=de");
  await untilItSpeaks(player, "de");
  assert.match(await player.text(), /12\.345 · 25\.12\.2026/);
});

scenario("two friends who speak different languages finish one card duel", { server: { relay: [] } }, async (host) => {
  const guest = await arrive(host, await openRoom(host, "card-duel"), undefined, { locale: "es-MX" });
  guest.translate = translator("es");
  await together([host, guest], (...states) => states.every(({ online }) => online.delay !== null));
  for (const captain of [host, guest]) await captain.click("Ready");
  const play = async (...states) => {
    for (const [seat, captain] of [host, guest].entries()) {
      const { phase, duel } = states[seat];
      if (phase === "resolution") await captain.press("Enter");
      if (phase === ["player_select", "opponent_select"][seat]) await captain.press(String(firstPlayable([duel.playerCards, duel.opponentCards][seat]) + 1));
    }
  };
  const ends = await together([host, guest], (...states) => states.every(({ phase }) => phase === "resolved"), play);
  assert.deepEqual([ends[1].duel.winner, guest.errors], [ends[0].duel.winner, []]);
  assert.match(await guest.text(), /victoria|derrota|empate/i);
});

scenario("the typeface has every letter of every language, and the page is set in it", {}, async (player) => {
  await player.open();
  const letters = [...new Set(LANGUAGES.flatMap(stringsOf).join("").match(/\p{L}/gu))];
  const lacking = await player.page.evaluate((letters) => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    const width = (letter, fallback) => Object.assign(context, { font: `80px Figtree, ${fallback}` }).measureText(letter).width;
    return [...letters, "ж"].filter((letter) => width(letter, "monospace") !== width(letter, "serif"));
  }, letters);
  assert.deepEqual(lacking, ["ж"]);
  assert.match(await player.page.locator(".tile h2").first().evaluate((heading) => getComputedStyle(heading).fontFamily), /^Figtree/);
});
