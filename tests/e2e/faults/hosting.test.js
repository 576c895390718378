// Other people's servers and pages, and programs that break down.
import assert from "node:assert/strict";

import { serve } from "../support/server.js";
import { GAMES, assertTakesInput, begin, inEachGame, scenario } from "../support/suite.js";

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
  const { phase } = await player.frames(2);
  await (phase === "title" ? player.click("Play") : player.page.mouse.click(30, 500));
  await assertTakesInput(player, game);
  for (const key of ["ArrowDown", "ArrowDown", "Space"]) await player.press(key);
  assert.deepEqual(await outside(), [850, "IFRAME"]);
  await player.page.mouse.click(1200, 300);
  await player.view.waitForFunction(() => window.arcade.state().paused, null, { polling: 20 });
  portal.close();
});

scenario("with scripts off, the hub paints and says what is needed", { javaScriptEnabled: false }, async (player) => {
  await player.page.goto(player.site.url + GAMES.cloverloft.link);
  assert.match(await player.page.locator("body").innerText(), /need JavaScript[^]*try again[^]*Cloverloft/);
});

inEachGame("a panic gets a message and a retry", { allow: /panicked|unreachable/ }, async (player, game) => {
  await begin(player, game);
  await player.page.evaluate(() => {
    // The program takes its own markup to be there.
    for (const name of document.querySelectorAll(".hub h2")) name.remove();
    location.hash += "&again";
  });
  await shows(player, /fault of its own/);
  await Promise.all([player.page.waitForEvent("load"), player.page.keyboard.press("Enter")]);
  assert.equal((await player.started()).game, game);
});

scenario("an exception from the browser gets a message too", { allow: /arguments required/ }, async (player) => {
  await begin(player, "wizard-duels");
  await player.page.evaluate(() => {
    CanvasRenderingContext2D.prototype.beginPath = CanvasRenderingContext2D.prototype.moveTo;
    window.test.realFrame(window.test.frames.bind(null, 1, 0, "all"));
  });
  await player.page.getByText(/fault of its own/).waitFor();
});
