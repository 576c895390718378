// Offline play, and new releases: whole, half uploaded, and arriving under an open page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { LOAD_ERRORS, replyFor } from "../support/server.js";
import { GAMES, assertTakesInput, begin, scenario } from "../support/suite.js";

const OFFLINE = { serviceWorkers: "allow", allow: LOAD_ERRORS };

/** Serves the same build under other names, as a later release, and deletes the earlier one. `spoil` may break its files. */
function release(id, spoil = (_file, reply) => reply) {
  return async (file, reply) => {
    if (file === "index.html") return { ...reply, body: reply.body.toString().replace(/-(\d+\.(js|wasm))/g, `-${id}$1`).replace(/"id":"\d+"/, `"id":"${id}"`) };
    if (/-\d+\.(js|wasm)$/.test(file)) return { ...reply, status: 404 };
    return spoil(file, await replyFor(file.replace(`-${id}`, "-")));
  };
}

const releaseOnPage = async (player) => JSON.parse(await player.page.locator("#release").textContent()).id;

async function eventually(player, what, inPage, argument) {
  for (let tries = 0; !(await player.page.evaluate(inPage, argument)); tries++) {
    assert.ok(tries < 400, `never ${what}`);
    await player.page.waitForTimeout(50);
  }
}

const storedWhole = (player) => eventually(player, "stored", async () => Boolean(navigator.serviceWorker.controller && (await caches.match(location.pathname))));

/** Has the worker look at the server, and waits until it has stored this release. */
function workerStores(player, id) {
  return player.page.evaluate((id) => new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("message", ({ data }) => data.release === id && setTimeout(resolve, 300));
    navigator.serviceWorker.controller.postMessage("refresh");
  }), id);
}

async function assertAllPlayOffline(player) {
  player.site.close();
  await player.devtools.send("Network.clearBrowserCache");
  await player.reload();
  for (const game of Object.keys(GAMES)) {
    await begin(player, game);
    await assertTakesInput(player, game);
  }
}

const fillStorage = (player) => player.page.evaluate(() => void (Storage.prototype.setItem = () => JSON.parse("full")));

scenario("after one visit it can be installed, and all three games play offline", { ...OFFLINE, server: { base: "/arcade/" } }, async (player) => {
  await player.open();
  await storedWhole(player);
  const { installabilityErrors } = await player.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await assertAllPlayOffline(player);
});

scenario("a new release takes over on the hub, and never during a game", OFFLINE, async (player) => {
  await player.open();
  await storedWhole(player);
  await begin(player, "wizard-duels");
  player.site.alter = release("later");
  await workerStores(player, "later");
  await assertTakesInput(player, "wizard-duels");
  await player.press("p");
  await Promise.all([player.page.waitForEvent("load"), player.control("Quit").click()]);
  await assertAllPlayOffline(player);
  assert.equal(await releaseOnPage(player), "later");
});

scenario("a new release waits while progress is held only in memory", OFFLINE, async (player) => {
  await player.open();
  await storedWhole(player);
  await fillStorage(player);
  await player.press("m");
  player.site.alter = release("later");
  await workerStores(player, "later");
  assert.equal((await player.frames()).muted, true);
});

for (const [fault, spoil] of [
  ["one game's wasm missing", (file, reply) => (/^cloverloft.*wasm$/.test(file) ? { ...reply, status: 404 } : reply)],
  ["its wasm cut short", (file, reply) => (file.endsWith(".wasm") ? { ...reply, body: reply.body.subarray(0, 99_999) } : reply)],
  ["a page in place of one game's script", (file, reply) => (/^card-duel.*js$/.test(file) ? { ...reply, body: "<html>" } : reply)],
]) {
  scenario(`a release with ${fault} leaves the last whole one running`, OFFLINE, async (player) => {
    await player.open();
    await storedWhole(player);
    const first = await releaseOnPage(player);
    player.site.alter = release("later", spoil);
    await player.reload();
    assert.equal(await releaseOnPage(player), first);
    player.site.alter = release("later");
    await player.open(GAMES["card-duel"].link);
    await workerStores(player, "later");
    await player.reload();
    assert.equal(await releaseOnPage(player), "later");
  });
}

scenario("a page left open across a deploy goes on with its own release, from the stored copy", OFFLINE, async (player) => {
  await player.open();
  await storedWhole(player);
  const first = await releaseOnPage(player);
  await begin(player, "wizard-duels");
  player.site.alter = release("later");
  await workerStores(player, "later");
  await begin(player, "card-duel");
  await assertTakesInput(player, "card-duel");
  assert.equal(await releaseOnPage(player), first);
});

scenario("only the last two releases are kept", OFFLINE, async (player) => {
  await player.open();
  await storedWhole(player);
  await begin(player, "card-duel");
  for (const id of ["second", "third"]) {
    player.site.alter = release(id);
    await workerStores(player, id);
  }
  const files = await player.page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
  assert.deepEqual(files.flatMap((file) => file.match(/card-duel-([a-z]*)\d+\.wasm/)?.[1] ?? []).sort(), ["second", "third"]);
});

scenario("with no stored copy, a page left open across a deploy reloads into the game that was asked for", { allow: LOAD_ERRORS }, async (player) => {
  await player.open();
  player.site.alter = release("later");
  await Promise.all([player.page.waitForEvent("load"), player.control(/^Card Duel/).click()]);
  assert.deepEqual([(await player.started()).game, await releaseOnPage(player)], ["card-duel", "later"]);
});

scenario("but it asks first if progress is held only in memory", { allow: LOAD_ERRORS }, async (player) => {
  await player.open();
  await fillStorage(player);
  await player.press("m");
  player.site.alter = release("later");
  assert.equal((await player.click(/^Card Duel/)).muted, true);
  assert.match(await player.text(), /newer release has replaced this one.*loses any progress that is not saved/);
  await Promise.all([player.page.waitForEvent("load"), player.page.keyboard.press("Enter")]);
  assert.equal((await player.started()).game, "card-duel");
});

/** The first release's own worker and loader, around a program that does nothing until it is entered. */
async function firstRelease() {
  const source = (file) => readFileSync(new URL(`../../fixtures/first-release/${file}`, import.meta.url));
  const [script, wasm] = (await replyFor("index.html")).body.toString().match(/pocket-arcade-\d+\.(js|wasm)/g);
  const page = `<!doctype html><html><title>First</title><meta name="application-name" content="pocket-arcade">
    <meta name="program-script" content="./pocket-arcade-first.js"><meta name="program-wasm" content="./pocket-arcade-first_bg.wasm">
    <body><script>${source("boot.js")}</script></body></html>`;
  const bodies = { "index.html": page, "service-worker.js": source("service-worker.js") };
  const programs = { "pocket-arcade-first.js": script, "pocket-arcade-first_bg.wasm": wasm };
  return (file, reply) => (file in programs ? replyFor(programs[file]) : { ...reply, body: bodies[file] ?? reply.body });
}

for (const [how, comeBack] of [
  ["by an old link", (player) => player.page.goto("about:blank").then(() => player.page.goto(`${player.site.url}#/bugdom`))],
  ["to a hub that was left open", (player) => player.page.evaluate(() => void (location.hash = "#/"))],
]) {
  scenario(`a player of the first release who comes back ${how} gets all of this one`, OFFLINE, async (player) => {
    player.site.alter = await firstRelease();
    await player.page.goto(player.site.url);
    await storedWhole(player);
    assert.equal(await player.page.title(), "First");
    player.site.alter = (_file, reply) => reply;
    let loads = 0;
    player.page.on("load", (page) => (loads += page.url().startsWith("http")));
    await comeBack(player);
    await player.started();
    await player.open("#/");
    const { programs } = JSON.parse(await player.page.locator("#release").textContent());
    const files = Object.values(programs).flatMap(({ script, wasm }) => [script, wasm]);
    await eventually(player, "stored every game", async (files) => (await Promise.all(files.map((file) => caches.match(file)))).every(Boolean), files);
    assert.equal(loads, 1, "neither worker sends the page round in circles");
    await assertAllPlayOffline(player);
  });
}

scenario("a development server is never shadowed by the stored copy", OFFLINE, async (player) => {
  await player.open();
  await storedWhole(player);
  const reloader = '<script id="reloader">"/.well-known/trunk/ws"</script>';
  player.site.alter = (file, reply) => (file === "index.html" ? { ...reply, body: reply.body.toString().replace("</title>", `$&${reloader}`) } : reply);
  await player.reload();
  assert.equal(await player.page.locator("#reloader").count(), 1);
  assert.deepEqual(await player.page.evaluate(async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()]), [[], []]);
});
