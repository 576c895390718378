// Opens the release build in Chromium, and plays it with real key and touch events.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
export const TICK = 1000 / 60;
/** Hands that have been still for this many milliseconds are not in a run of presses. */
const STILL = 400;

const FLAGS = JSON.parse(readFileSync(new URL("../../../webdriver.json", import.meta.url)))["goog:chromeOptions"].args;
export const FRAMES_SCRIPT = fileURLToPath(new URL("frames.js", import.meta.url));

/** Without a GPU, the page and its 2D canvases are drawn several times faster on the CPU than through SwiftShader. */
export const QUICK = ["--disable-accelerated-2d-canvas", "--disable-gpu-compositing"];

export function launch(extraFlags = []) {
  // Chromium's sandbox refuses to start as root.
  const chromiumSandbox = process.getuid() !== 0;
  return chromium.launch({ executablePath: process.env.CHROMIUM, chromiumSandbox, args: [...FLAGS, ...extraFlags] });
}

/** `save` is put in storage before the first visit only. `before` runs in the page before each. */
export async function newPlayer(browser, site, { device = DESKTOP, save, before, realTime, ...options } = {}) {
  const context = await browser.newContext({ serviceWorkers: "block", ...device, ...options });
  context.setDefaultTimeout(20_000);
  if (!realTime) await context.addInitScript({ path: FRAMES_SCRIPT });
  // A new profile is refused lasting storage, and the notice of that would lie over every test's hub.
  await context.addInitScript(() => navigator.storage && void (navigator.storage.persist = async () => true));
  if (save !== undefined) {
    const text = typeof save === "string" ? save : JSON.stringify({ app: "pocket-arcade", version: 1, ...save });
    await context.addInitScript((text) => {
      if (location.protocol !== "http:" || localStorage.seeded) return;
      localStorage.seeded = true;
      localStorage["pocket-arcade"] = text;
    }, text);
  }
  if (before) await context.addInitScript(before);
  return Player.inNewTab(context, site);
}

export class Player {
  errors = [];
  /** Takes a pattern for English words, and gives one for the language of this player's page. */
  translate = (pattern) => pattern;
  #fingers = new Map();
  #held = new Set();
  /** When each key was last pressed, and each place, in the milliseconds of `frames`. */
  #presses = [];
  #clock = 0;

  static async inNewTab(context, site) {
    const player = new Player();
    const page = await context.newPage();
    Object.assign(player, { context, site, page, view: page, devtools: await context.newCDPSession(page) });
    page.on("pageerror", (error) => player.errors.push(error.message));
    page.on("console", (message) => {
      const isFault = message.type() === "error" || /WebGL: INVALID|GL_INVALID|Too many active/.test(message.text());
      if (isFault) player.errors.push(message.text());
    });
    page.on("request", (request) => {
      if (!/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) player.errors.push(`asked for ${request.url()}`);
    });
    return player;
  }

  async open(link = "") {
    await this.page.goto(this.site.url + link);
    return this.started();
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  async started() {
    await this.view.waitForFunction(() => window.arcade && !document.querySelector(".fetching"), null, { polling: 20 });
    return (await this.view.evaluate(() => "test" in window)) ? this.frames(1, 0) : this.view.evaluate(() => window.arcade.state());
  }

  /** Runs some frames, and returns the state. `draw` is "last" or "all" to draw them too. If they lead to another game, it is waited for. */
  frames(count = 1, milliseconds = TICK, draw = "none") {
    this.#clock += count * Math.min(milliseconds, 100);
    return this.view.evaluate((args) => window.test.framesAndLoad(...args), [count, milliseconds, draw]);
  }

  seconds(seconds) {
    return this.frames(Math.round(seconds * 10), 100);
  }

  /** Calls `step`, which returns the state, until `done`. */
  async until(done, step = () => this.frames(1, 100), limit = 4000) {
    let state = await this.frames(0);
    for (let steps = 0; !done(state); steps++) {
      if (steps === limit) throw new Error(`Gave up in ${JSON.stringify(state).slice(0, 400)}`);
      state = await step(state);
    }
    return state;
  }

  /** A new screen ignores a run of presses in one place, so a deliberate one waits until that run is over. */
  async #deliberately(press) {
    this.#presses = this.#presses.filter(({ time }) => this.#clock - time < STILL);
    const isRun = (last) => (press.key ? last.key === press.key : Math.hypot(last.x - press.x, last.y - press.y) < 48);
    const last = this.#presses.findLast(isRun);
    if (last) await this.#wait(STILL - (this.#clock - last.time));
    this.#presses.push({ ...press, time: this.#clock });
  }

  async #wait(milliseconds) {
    if (await this.view.evaluate(() => "test" in window)) await this.frames(Math.ceil(milliseconds / 100), 100);
    else await this.page.waitForTimeout(milliseconds);
  }

  async #aimAt(name) {
    const point = await this.middleOf(name);
    if (await this.#locate(name).evaluate((element) => element.matches("[data-control]:not(#chrome *)"))) return point;
    const before = this.#clock;
    await this.#deliberately(point);
    return before === this.#clock ? point : this.middleOf(name);
  }

  #locate(name) {
    return typeof name === "string" || name instanceof RegExp ? this.control(name) : name;
  }

  async press(key) {
    if (key === "Enter") await this.#deliberately({ key });
    await this.page.keyboard.press(key);
    return this.frames();
  }

  /** Holds exactly these keys. */
  async hold(...keys) {
    for (const key of [...this.#held].filter((key) => !keys.includes(key))) await this.page.keyboard.up(key);
    for (const key of keys.filter((key) => !this.#held.has(key))) await this.page.keyboard.down(key);
    this.#held = new Set(keys);
  }

  /** The first button or link whose name begins with these words, or matches this pattern. */
  control(name) {
    const options = { name: this.translate(typeof name === "string" ? new RegExp(`^${name}\\b(?! of player)`) : name) };
    return this.view.getByRole("button", options).or(this.view.getByRole("link", options)).and(this.view.locator(":not([inert] *)")).first();
  }

  async middleOf(name) {
    await this.settle();
    const control = this.#locate(name);
    await control.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
    const { x, y, width, height } = await control.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async click(name) {
    const { x, y } = await this.#aimAt(name);
    await this.page.mouse.click(x, y);
    return this.frames();
  }

  async tap(name) {
    await this.touch(9, await this.#aimAt(name));
    await this.lift(9);
    return this.frames();
  }

  /** Puts a finger down, or moves one that is down. */
  async touch(id, point) {
    const type = this.#fingers.has(id) ? "touchMove" : "touchStart";
    this.#fingers.set(id, { id, ...point });
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [...this.#fingers.values()] });
  }

  async lift(id) {
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [this.#fingers.get(id)] });
    this.#fingers.delete(id);
  }

  async cancelTouches() {
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    this.#fingers.clear();
  }

  /** Ends the styles' own animations, which run on the real clock. */
  settle() {
    return this.view.evaluate(() => {
      for (const animation of document.getAnimations()) {
        if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
      }
    });
  }

  text() {
    return this.view.evaluate(() => document.body.innerText);
  }

  focused() {
    return this.view.evaluate(() => (document.activeElement.ariaLabel ?? document.activeElement.innerText).trim());
  }

  saved() {
    return this.view.evaluate(() => JSON.parse(localStorage["pocket-arcade"] ?? "null"));
  }

  async screenshot(options) {
    await this.frames(1, 0, "last");
    await this.settle();
    return this.page.screenshot({ timeout: 60_000, ...options });
  }
}
