// Two browsers play each other through the real relay.
import assert from "node:assert/strict";
import { after } from "node:test";

import { firstPlayable, wizardMove } from "./support/autoplay.js";
import { PHONE, QUICK, launch } from "./support/browser.js";
import { arrive, openRoom, together, untilItSays } from "./support/relay.js";
import { scenario } from "./support/suite.js";

const RELAY = { server: { relay: [] } };
const secondBrowser = await launch(QUICK);
after(() => secondBrowser.close());

const bothAt = (phase) => (...states) => states.every((state) => state.phase === phase);

async function meetWizards(host, options) {
  const guest = await arrive(host, await openRoom(host, "wizard-duels"), secondBrowser, options);
  await untilItSays(host, /Your friend is here/, [guest]);
  await untilItSays(guest, /Your friend is here/, [host]);
  return guest;
}

async function beginFight(host, guest) {
  for (const player of [host, guest]) await player.click("Fight");
  return together([host, guest], bothAt("fighting"));
}

scenario("wizards: a whole match on a bad line ends the same on both sides, and a rematch follows", RELAY, async (host) => {
  Object.assign(host.site.relay, { roundTrip: 150, jitter: 30 });
  const guest = await meetWizards(host, { device: PHONE });
  await host.click("Ember");
  await guest.tap("Bubble");
  const [start] = await beginFight(host, guest);
  assert.deepEqual(start.wizards.map(({ signature }) => signature), ["ember", "bubble"]);

  await guest.page.keyboard.press("5");
  const cast = await guest.frames(3);
  assert.deepEqual([cast.projectiles.map(({ owner, spell }) => [owner, spell]), cast.online.seat, cast.online.status], [[[1, "bubble"]], 1, "playing"]);
  await untilItSays(host, /Delay \d{3} ms/, [guest]);
  host.site.relay.stall(2000);
  await untilItSays(host, /Waiting for your friend's connection/, [guest]);

  await host.hold("Space");
  let last;
  const ends = await together([host, guest], bothAt("match_over"), async (state) => {
    const move = state.phase === "fighting" && wizardMove(state, last);
    last = move && move !== "Shield" ? move : last;
    if (move) await host.page.keyboard.press({ Fire: "1", Lightning: "3", Shield: "s" }[move]);
    if (state.tick % 100 < 3) await guest.page.keyboard.press("2");
  });
  await host.hold();
  const shared = ({ tick, round, wins, wizards }) => ({ tick, round, wins, wizards });
  assert.deepEqual(shared(ends[0]), shared(ends[1]));
  const [winner, loser] = ends[0].wins[0] === 2 ? [host, guest] : [guest, host];
  assert.match(await winner.text(), /Victory/);
  assert.match(await loser.text(), /Defeat/);
  assert.deepEqual([(await winner.saved()).wizardDuels.records.online.wins, (await loser.saved()).wizardDuels.records.online.losses], [1, 1]);

  await Promise.all([host.seconds(1), guest.seconds(1)]);
  await guest.tap("Rematch");
  await untilItSays(host, /wants a rematch/, [guest]);
  await host.click("Rematch");
  const [again] = await together([host, guest], bothAt("fighting"));
  assert.deepEqual([again.wins, guest.errors], [[0, 0], []]);
});

scenario("wizards: the link is all that a friend needs, a third is refused, and a hidden tab or a closed one is told of", RELAY, async (host) => {
  const link = await openRoom(host, "wizard-duels");
  const guest = await arrive(host, `${link}.`, secondBrowser);
  await together([host, guest], bothAt("countdown"));
  await untilItSays(await arrive(host, link), /already has two players/);
  await together([host, guest], bothAt("fighting"));

  await guest.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await untilItSays(host, /switched to another tab or app. The match ends in \d+ s/);
  assert.equal((await host.seconds(21)).online.status, "lost");
  await untilItSays(guest, /stood still for too long/, [host]);

  await beginFight(host, guest);
  await guest.context.close();
  await untilItSays(host, /Your friend has left.*ended with no result/);
  assert.equal((await host.saved())?.wizardDuels?.records?.online, undefined);
});

scenario("a match is left from the settings, which offer that nowhere else", RELAY, async (host) => {
  const guest = await meetWizards(host);
  await beginFight(host, guest);
  await guest.click("Settings");
  assert.equal((await guest.click("Quit")).game, null);
  await untilItSays(host, /Your friend has left.*ended with no result/);
  await guest.click("Settings");
  assert.match(await guest.text(), /Export/);
  assert.equal(await guest.control("Quit").count(), 0);
});

scenario("a relay that restarts is told of, and the two find each other again", { ...RELAY, allow: /WebSocket connection/ }, async (host) => {
  const guest = await meetWizards(host);
  await beginFight(host, guest);
  await host.site.relay.restart();
  await untilItSays(host, /The connection was lost/, [guest]);
  await untilItSays(guest, /Your friend is here/, [host]);
  host.site.relay.stop();
  await untilItSays(host, /The relay has shut down or is restarting/);
});

scenario("a friend on another version, or one who sends nonsense, gets a plain message", RELAY, async (host) => {
  const link = await openRoom(host, "wizard-duels");
  const stale = () => document.addEventListener("DOMContentLoaded", () => (document.getElementById("release").text = '{"id":"1"}'));
  const guest = await arrive(host, link, secondBrowser, { before: stale });
  await untilItSays(host, /different versions/, [guest]);
  await untilItSays(guest, /different versions/);

  await host.click("Try again");
  await untilItSays(host, /Send this link/);
  await guest.page.evaluate((room) => {
    const socket = new WebSocket(`ws://${location.host}/relay/${room}?seat=1&key=0000000000000000`);
    socket.onopen = () => socket.send(Uint8Array.of(255, 255, 255));
  }, link.split("=")[1]);
  await untilItSays(host, /makes no sense/);
});

scenario("a room that expires says so, to its host and to a late friend", { server: { relay: ["--idle-seconds=2"] } }, async (host) => {
  const link = await openRoom(host, "card-duel");
  await untilItSays(host, /The room has expired/);
  await untilItSays(await arrive(host, link), /no room with this code/);
});

scenario("no socket is opened until a room is, and a host with no relay says so", { allow: /WebSocket connection/ }, async (player) => {
  const sockets = [];
  player.page.on("websocket", (socket) => sockets.push(socket.url()));
  await player.open("#/wizard-duels");
  await player.click("Play a friend");
  assert.deepEqual([(await player.seconds(2)).online.status, sockets], ["idle", []]);
  await player.press("Enter");
  await untilItSays(player, /needs a relay/);
  assert.equal((await player.click("Back")).phase, "title");
});

scenario("cards: a typed code joins, a reload keeps its seat, and both come to the same duel", { ...RELAY, permissions: ["clipboard-read", "clipboard-write"] }, async (host) => {
  Object.assign(host.site.relay, { roundTrip: 150, jitter: 30 });
  const link = await openRoom(host, "card-duel");
  await host.click("Copy link");
  await untilItSays(host, /Copied/);
  assert.equal(await host.page.evaluate(() => navigator.clipboard.readText()), host.site.url + link);
  const guest = await arrive(host, "#/card-duel/online", secondBrowser);
  await guest.page.getByLabel("Or type your friend's code").pressSequentially(link.split("=")[1].replaceAll("-", " "));
  await together([host, guest], bothAt("card_pool"));
  await untilItSays(host, /Delay \d+ ms/, [guest]);
  await host.click("Fronts");
  await untilItSays(guest, /Open space/, [host]);
  await guest.click("Wisp");
  for (const player of [host, guest]) await player.click("Ready");

  let hasReloaded = false;
  const ends = await together([host, guest], bothAt("resolved"), async (...states) => {
    for (const [seat, player] of [host, guest].entries()) {
      const { phase, duel } = states[seat];
      if (phase === "resolution") await player.press("Enter");
      if (phase !== ["player_select", "opponent_select"][seat]) continue;
      await player.press(String(firstPlayable([duel.playerCards, duel.opponentCards][seat]) + 1));
      if (seat === 1 && duel.currentRound === 2 && !hasReloaded) {
        hasReloaded = true;
        assert.deepEqual((await guest.reload()).duel.roundResults, duel.roundResults);
      }
    }
  });
  assert.deepEqual(ends[0].events, ends[1].events);
  assert.deepEqual([hasReloaded, ends[0].duel.fronts.length, ends[0].duel.opponentCards[2].id], [true, 3, "wisp"]);
  const verdicts = { player: [/victory/i, /defeat/i], opponent: [/defeat/i, /victory/i], draw: [/draw/i, /draw/i] }[ends[0].duel.winner];
  for (const [seat, player] of [host, guest].entries()) assert.match(await player.text(), verdicts[seat]);

  await Promise.all([host.seconds(1), guest.seconds(1)]);
  await host.press("Enter");
  await untilItSays(guest, /wants another duel/, [host]);
  await guest.press("Enter");
  await together([host, guest], bothAt("card_pool"));
  assert.deepEqual(guest.errors, []);
});
