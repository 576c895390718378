// Plays a Voyage level in the page, with the keys that its route presses.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { TICK } from "./browser.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Each island has a program, and two levels. */
export const LEVELS = Array.from({ length: 2 * readdirSync(`${ROOT}/src/bin`).filter((file) => file.startsWith("cloverloft-voyage")).length }, (_, index) => index + 1);

/** The link that practises a level, on its own island's page. */
export const linkTo = (level) => `#/cloverloft/voyage${level > 2 ? `-${Math.ceil(level / 2)}` : ""}?level=${level}`;

/** For each tick, the letters of the keys that are held. `VOYAGE_PILOT` may name the example, already built. */
export function keysOf(level, ...options) {
  const [program, ...words] = process.env.VOYAGE_PILOT ? [process.env.VOYAGE_PILOT] : ["cargo", "run", "--quiet", "--example", "voyage"];
  return execFileSync(program, [...words, String(level), "keys", ...options], { cwd: ROOT, encoding: "utf8" }).split("\n").slice(0, -1);
}

/** Plays one tick for each entry of `keys`, and returns the state. */
export async function play(player, keys) {
  await follow(player, keys, false);
  return player.view.evaluate(() => window.arcade.state());
}

/** The same, with every frame drawn and shown. Returns how long each kept the main thread. */
export const playTimed = (player, keys) => follow(player, keys, true);

function follow(player, keys, isTimed) {
  return player.view.evaluate(async ([keys, tick, isTimed]) => {
    const times = [];
    const codes = { w: "KeyW", a: "KeyA", s: "KeyS", d: "KeyD", j: "Space", x: "KeyX" };
    for (const held of keys) {
      for (const [letter, code] of Object.entries(codes)) {
        if (held.includes(letter) === (window.test.held ?? "").includes(letter)) continue;
        document.body.dispatchEvent(new KeyboardEvent(held.includes(letter) ? "keydown" : "keyup", { code, bubbles: true, cancelable: true }));
      }
      window.test.held = held;
      if (isTimed) times.push(await new Promise(window.test.realFrame).then(() => window.test.timedFrame(tick)));
      else window.test.frames(1, tick, "none");
    }
    return times;
  }, [keys, TICK, isTimed]);
}
