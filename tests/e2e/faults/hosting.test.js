// Other people's servers and pages, failed loads, offline play and updates.
import assert from "node:assert/strict";

import { replyFor, serve } from "../support/server.js";
import { GAMES, assertTakesInput, begin, inEachGame, scenario } from "../support/suite.js";

const LOAD_ERRORS = /Failed to load|MIME type|net::ERR/;
const shows = (player, words) => player.page.getByText(words).waitFor();

inEachGame("plays under a sub-path of a server that calls everything text", { server: { base: "/html/123/" } }, async (player, game) => {
  player.site.alter = (file, reply) => ({ ...reply, type: file === "index.html" ? "text/html" : "text/plain" });
  await begin(player, game);
  await assertTakesInput(player, game);
  assert.deepEqual(player.site.requests.filter((path) => !path.startsWith("/html/123/")), []);
  await player.press("p");
  await player.click("How to play");
  assert.doesNotMatch(await player.text(), /Ã|â/);
});

inEachGame("plays inside another site's frame without disturbing it", { allow: /[Pp]ermissions policy/ }, async (player, game) => {
  const portal = await serve();
  const body = `<!doctype html><input autofocus><div style="height:900px"></div><iframe src="${player.site.url}${GAMES[game].link}" style="width:0;height:500px;border:0"></iframe><div style="height:2000px"></div>`;
  portal.alter = () => ({ status: 200, type: "text/html", body });
  await player.page.goto(portal.url);
  player.view = player.page.frames()[1];
  await player.started();
  await player.frames(3, 100, "all");
  const outside = () => player.page.evaluate(() => [scrollY, document.activeElement.tagName]);
  assert.deepEqual(await outside(), [0, "INPUT"], "a collapsed frame takes neither the focus nor the scroll");
  await player.page.evaluate(() => {
    document.querySelector("iframe").style.width = "900px";
    scrollTo(0, 850);
  });
  await player.view.waitForFunction(() => innerWidth === 900, null, { polling: 20 });
  await player.frames(2);
  await (game === "card-duel" ? player.page.mouse.click(30, 500) : player.click("Play"));
  await assertTakesInput(player, game);
  for (const key of ["ArrowDown", "ArrowDown", "Space"]) await player.press(key);
  assert.deepEqual(await outside(), [850, "IFRAME"]);
  await player.page.mouse.click(1200, 300);
  await player.view.waitForFunction(() => window.arcade.state().paused, null, { polling: 20 });
  portal.close();
});

for (const extension of ["wasm", "js"]) {
  scenario(`a missing .${extension} gets a message and a retry`, { allow: LOAD_ERRORS }, async (player) => {
    player.site.alter = (file, reply) => (file.endsWith(`.${extension}`) ? { ...reply, status: 404 } : reply);
    await player.page.goto(player.site.url + GAMES.cloverloft.link);
    await shows(player, /could not be loaded: the server answered 404/);
    player.site.alter = (_file, reply) => reply;
    await player.page.keyboard.press("Enter");
    assert.equal((await player.started()).game, "cloverloft");
  });
}

scenario("with scripts off, the hub paints and says what is needed", { javaScriptEnabled: false }, async (player) => {
  await player.page.goto(player.site.url + GAMES.cloverloft.link);
  assert.match(await player.page.locator("body").innerText(), /need JavaScript[^]*try again[^]*Cloverloft/);
});

inEachGame("a panic gets a message and a retry", { allow: /panicked|unreachable/ }, async (player, game) => {
  await begin(player, game);
  await player.page.evaluate(() => {
    // The program takes its own markup to be there.
    document.querySelector("#pages [data-slot=stage]").removeAttribute("data-slot");
    location.hash = "#/";
  });
  await shows(player, /fault of its own/);
  await Promise.all([player.page.waitForEvent("load"), player.page.keyboard.press("Enter")]);
  assert.equal((await player.started()).game, null);
});

scenario("an exception from the browser gets a message too", { allow: /arguments required/ }, async (player) => {
  await begin(player, "wizard-duels");
  await player.page.evaluate(() => {
    CanvasRenderingContext2D.prototype.beginPath = CanvasRenderingContext2D.prototype.moveTo;
    window.test.realFrame(window.test.frames.bind(null, 1, 0, "all"));
  });
  await player.page.getByText(/fault of its own/).waitFor();
});

const OFFLINE = { serviceWorkers: "allow", allow: LOAD_ERRORS };

/** Serves the same build under other file names, as a later release. `spoil` may break its files. */
function releaseB(spoil = (_file, reply) => reply) {
  return async (file, reply) => {
    if (file === "index.html") return { ...reply, body: reply.body.toString().replaceAll("./pocket-arcade-", "./pocket-arcade-later") };
    return spoil(file, await replyFor(file.replace("-later", "-")));
  };
}

const wasmOnPage = (player) => player.page.locator("meta[name=program-wasm]").getAttribute("content");

async function storedWhole(player) {
  const isStored = () => player.page.evaluate(async () => Boolean(navigator.serviceWorker.controller && (await caches.match(location.pathname))));
  for (let tries = 0; !(await isStored()); tries++) {
    assert.ok(tries < 300, "nothing was stored");
    await player.page.waitForTimeout(50);
  }
}

scenario("after one visit it can be installed, and all three games play offline", { ...OFFLINE, server: { base: "/arcade/" } }, async (player) => {
  await player.open();
  await storedWhole(player);
  const { installabilityErrors } = await player.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  player.site.close();
  await player.devtools.send("Network.clearBrowserCache");
  await player.reload();
  for (const game of Object.keys(GAMES)) {
    await begin(player, game);
    await assertTakesInput(player, game);
  }
});

scenario("a new release takes over on the hub, and never during a game", OFFLINE, async (player) => {
  await player.open();
  await storedWhole(player);
  await begin(player, "wizard-duels");
  player.site.alter = releaseB();
  const heard = player.page.evaluate(() => new Promise((resolve) => navigator.serviceWorker.addEventListener("message", ({ data }) => data.includes("arcade-later") && resolve())));
  await player.page.evaluate(() => navigator.serviceWorker.controller.postMessage("refresh"));
  await heard;
  await assertTakesInput(player, "wizard-duels");
  await player.press("p");
  await Promise.all([player.page.waitForEvent("load"), player.control("Quit").click()]);
  player.site.close();
  await player.reload();
  assert.match(await wasmOnPage(player), /arcade-later/);
});

scenario("a new release waits while progress is held only in memory", OFFLINE, async (player) => {
  await player.open();
  await storedWhole(player);
  await player.page.evaluate(() => void (Storage.prototype.setItem = () => JSON.parse("full")));
  await player.press("m");
  player.site.alter = releaseB();
  await player.page.evaluate(() => new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("message", ({ data }) => data.includes("arcade-later") && setTimeout(resolve, 500));
    navigator.serviceWorker.controller.postMessage("refresh");
  }));
  assert.equal((await player.frames()).muted, true);
});

for (const [fault, spoil] of [
  ["its wasm missing", (file, reply) => (file.endsWith(".wasm") ? { ...reply, status: 404 } : reply)],
  ["its wasm cut short", (file, reply) => (file.endsWith(".wasm") ? { ...reply, body: reply.body.subarray(0, 99_999) } : reply)],
  ["a page in place of its script", (file, reply) => (file.startsWith("pocket") && file.endsWith(".js") ? { ...reply, body: "<html>" } : reply)],
]) {
  scenario(`a release with ${fault} leaves the last whole one running`, OFFLINE, async (player) => {
    await player.open();
    await storedWhole(player);
    const first = await wasmOnPage(player);
    player.site.alter = releaseB(spoil);
    await player.reload();
    assert.equal(await wasmOnPage(player), first);
    player.site.alter = releaseB();
    await player.reload();
    assert.notEqual(await wasmOnPage(player), first);
  });
}

scenario("a development server is never shadowed by the stored copy", OFFLINE, async (player) => {
  await player.open();
  await storedWhole(player);
  const reloader = '<title>Under development</title><script>"/.well-known/trunk/ws"</script>';
  player.site.alter = (file, reply) => (file === "index.html" ? { ...reply, body: reply.body.toString().replace(/<title>.*?<\/title>/, reloader) } : reply);
  await player.reload();
  assert.equal(await player.page.title(), "Under development");
  assert.deepEqual(await player.page.evaluate(async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()]), [[], []]);
});
