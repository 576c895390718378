// Each game starts, draws and takes input in Firefox and in WebKitGTK, over WebDriver.
// Screenshots are left in target/browsers.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { GAMES } from "../support/games.js";
import { serve } from "../support/server.js";

const BROWSERS = {
  firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } } },
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
};
const ENTER = "\uE007";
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
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 200) throw error;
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
      test(`${game} starts, draws and takes input`, async () => {
        await send("/url", { url: site.url + link });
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
        assert.equal(await run("return document.getElementById('failure').hidden"), true);
      });
    }
  });
}
