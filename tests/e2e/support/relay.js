// Runs the real relay on loopback, behind a connection that a test can make as bad as it likes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { TICK, newPlayer } from "./browser.js";

export const programAt = (path) => fileURLToPath(new URL(`../../../target/${path}`, import.meta.url));

export async function startRelay(options = [], program = programAt("debug/relay")) {
  const child = spawn(program, ["--port=0", ...options], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(child.stdout), "line");
  return { child, port: Number(line.match(/:(\d+)$/)[1]) };
}

/** Puts a relay at `/relay` of a server. `roundTrip` between the two players and `jitter` are in milliseconds. */
export async function addRelay(server, options) {
  let running = await startRelay(options);
  let stalledUntil = 0;
  const line = {
    roundTrip: 0,
    jitter: 0,
    stall: (milliseconds) => void (stalledUntil = performance.now() + milliseconds),
    stop: () => running.child.kill(),
    async restart() {
      await Promise.all([once(running.child, "exit"), line.stop()]);
      running = await startRelay(options);
    },
  };
  /** A round trip crosses four of these. TCP keeps its order, so a late part holds up the rest. */
  function pass(from, to) {
    let sent = Promise.resolve();
    const later = (act) => {
      const due = Math.max(stalledUntil, performance.now() + line.roundTrip / 4 + (Math.random() - 0.5) * line.jitter);
      sent = sent.then(() => due > performance.now() && new Promise((resolve) => setTimeout(resolve, due - performance.now()))).then(act);
    };
    from.setNoDelay().on("data", (bytes) => later(() => to.write(bytes))).on("close", () => later(() => to.end())).on("error", () => {});
  }
  server.on("upgrade", (request, browser) => {
    const relay = connect(running.port, "127.0.0.1");
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    relay.write(`GET ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    pass(browser, relay);
    pass(relay, browser);
    browser.on("end", () => browser.destroy());
  });
  return line;
}

/** Runs everyone's frames, no faster than the real clock, which the sockets keep to. Returns their states. */
export async function together(players, done, act = () => {}, limit = 3000) {
  for (let step = 0; ; step++) {
    const [states] = await Promise.all([Promise.all(players.map((player) => player.frames(3, TICK))), new Promise((resolve) => setTimeout(resolve, 3 * TICK))]);
    if (done(...states)) return states;
    if (step === limit) throw new Error(`Gave up in ${JSON.stringify(states).slice(0, 900)}`);
    await act(...states);
  }
}

export async function untilItSays(player, words, others = []) {
  const wanted = player.translate(words);
  let text = "";
  await together([player, ...others], () => wanted.test(text), async () => (text = await player.text()), 500).catch(() => {
    throw new Error(`It never said ${words}, only: ${text}`);
  });
}

/** Returns the link that the lobby offers, from its `#`. */
export async function openRoom(host, game) {
  await host.open(`#/${game}/online`);
  await host.press("Enter");
  await together([host], ({ online }) => online.room);
  return new URL(await host.page.getByRole("textbox", { name: host.translate(/^The room's link$/) }).inputValue()).hash;
}

/** The guest's context is closed with the host's. */
export async function arrive(host, link, browser = host.context.browser(), options = {}) {
  const guest = await newPlayer(browser, host.site, options);
  host.context.on("close", () => guest.context.close().catch(() => {}));
  await guest.open(link);
  return guest;
}
