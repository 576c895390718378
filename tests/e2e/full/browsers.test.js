// In Firefox and in WebKitGTK, over WebDriver: each game is played to a result, a save is imported, and a result is copied.
// Screenshots are left in target/browsers.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { setTimeout as sleep } from "node:timers/promises";

import { GAMES } from "../support/games.js";
import { serve } from "../support/server.js";

const BROWSERS = {
  firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } } },
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
};
const ENTER = "\uE007";
const SAVE_FILE = fileURLToPath(new URL("../../fixtures/save-v1.json", import.meta.url));
const RESULTS = ["match_over", "resolved", "lost"];
const PATIENCE_MS = 120_000;
const site = await serve();
mkdirSync("target/browsers", { recursive: true });

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function eventually(attempt) {
  for (const start = Date.now(); ; ) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() - start > PATIENCE_MS) throw error;
      await sleep(100);
    }
  }
}

/** Runs in the page, just after the game has drawn. Answers with how many colours its canvas has. */
function countColours(answer) {
  requestAnimationFrame(() => {
    const copy = document.createElement("canvas").getContext("2d");
    copy.drawImage(document.querySelector(".game > canvas"), 0, 0, 100, 100);
    answer(new Set(new Uint32Array(copy.getImageData(0, 0, 100, 100).data.buffer)).size);
  });
}

for (const [name, { driver, capabilities }] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let child, address;
    async function send(path, body, method = body ? "POST" : "GET") {
      const response = await fetch(address + path, { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
      const { value } = await response.json();
      assert.ok(response.ok, JSON.stringify(value));
      return value;
    }
    const run = (script) => send("/execute/sync", { script, args: [] });
    const state = () => run("return window.arcade.state()");
    const press = (value) => send("/actions", { actions: [{ type: "key", id: "keys", actions: [{ type: "keyDown", value }, { type: "keyUp", value }] }] });

    const find = async (path) => Object.values(await send("/element", { using: "xpath", value: path }))[0];
    const shows = (words) => eventually(async () => assert.match(await run("return document.body.innerText"), words));
    async function click(words) {
      // Long enough that it is no part of a run of presses.
      await sleep(700);
      await eventually(async () => send(`/element/${await find(`//button[normalize-space()="${words}" or @aria-label="${words}"][not(ancestor-or-self::*[@hidden])]`)}/click`, {}));
    }
    async function open(link) {
      await send("/url", { url: "about:blank" });
      await send("/url", { url: site.url + link });
      await eventually(state);
    }
    /** Until the result, game time runs six times as fast, and the canvas is small, because software draws it. */
    async function playOut(keys) {
      await run(`document.querySelector(".game > canvas").style.cssText = "width: 320px; height: 200px"`);
      await run(`const frame = requestAnimationFrame; let now, last; window.haste = 6;
        window.requestAnimationFrame = (callback) => frame((time) => callback((now = (now ?? time) + (time - (last ?? time)) * window.haste), (last = time)));`);
      await eventually(async () => {
        for (const key of keys) if (!RESULTS.includes((await state()).phase)) await press(key).then(() => sleep(150));
        assert.ok(RESULTS.includes((await state()).phase));
      });
      await run(`window.haste = 1; document.querySelector(".game > canvas").style.cssText = ""`);
    }

    before(async () => {
      const port = await freePort();
      child = spawn(driver, [`--port=${port}`, "--host=127.0.0.1"], { stdio: "ignore" });
      address = `http://127.0.0.1:${port}`;
      await eventually(() => send("/status"));
      const session = await send("/session", { capabilities: { alwaysMatch: capabilities } });
      console.log(`${session.capabilities.browserName} ${session.capabilities.browserVersion}`);
      address += `/session/${session.sessionId}`;
    });

    after(async () => {
      await send("", undefined, "DELETE").catch(() => {});
      child.kill();
    });

    for (const [game, { link, key, acted }] of Object.entries(GAMES)) {
      test(`${game} starts, draws, takes input and reaches a result`, async () => {
        await open(link);
        await eventually(async () => assert.equal((await state()).game, game));
        // Kept in the page, because a jump is over sooner than a slow browser can be asked about it.
        await run(`window.acted = false; const acted = ${acted}; setInterval(() => { try { window.acted ||= acted(window.arcade.state()); } catch {} }, 10)`);
        if ((await state()).phase === "title") await press(ENTER);
        await eventually(async () => assert.notEqual((await state()).phase, "title"));
        await sleep(1000);
        await press(key.key);
        await eventually(async () => assert.ok(await run("return window.acted"), "the key did nothing"));
        writeFileSync(`target/browsers/${name}-${game}.png`, await send("/screenshot"), "base64");
        assert.ok((await send("/execute/async", { script: `(${countColours})(arguments[0])`, args: [] })) > 500);
        await playOut(game === "card-duel" ? ["1", "2", ENTER] : []);
        assert.equal(await run("return document.getElementById('failure').hidden"), true);
      });
    }

    test("a save is imported from inside a game, and lasts through a reload", async () => {
      await open("#/card-duel");
      await click("Settings");
      await eventually(async () => send(`/element/${await find("//input[@type='file']")}/value`, { text: SAVE_FILE }));
      await shows(/Replace your save/);
      await click("Replace");
      await shows(/The save was imported/);
      await send("/refresh", {});
      await click("Done");
      await open("#/");
      await shows(/1 of 18 quests/);
    });

    test("a daily result is copied", async () => {
      await open("#/cloverloft?daily=2026-12-24&quality=low");
      await press(ENTER);
      await playOut([]);
      await click("Details");
      await click("Copy");
      await shows(/Copied/);
    });
  });
}
