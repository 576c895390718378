// Poses the two duels for the hub's tiles, so that a tile shows the game as it is drawn today.
import { duelling } from "../../tests/e2e/support/autoplay.js";

/** A tile shows the top three quarters on a desktop, and a band across the middle on a phone. */
const TILE = { viewport: { width: 400, height: 500 }, deviceScaleFactor: 1.8 };

/** A tile is seen in every language. */
function drawOnlyDigits() {
  for (const method of ["fillText", "strokeText"]) {
    const draw = CanvasRenderingContext2D.prototype[method];
    CanvasRenderingContext2D.prototype[method] = function (words, ...place) {
      if (/^\d$/.test(words)) draw.call(this, words, ...place);
    };
  }
}

async function wizardDuels(player) {
  await player.open("#/wizard-duels?seed=3");
  await player.press("Enter");
  await player.page.addStyleTag({
    content: `#chrome, .arena *, .game > :not(canvas, .backdrop, .arena) { position: fixed !important; top: 200vh !important; }
      .game .arena { position: fixed; inset: 17% -105% 9% -1%; }`,
  });
  await player.page.setViewportSize({ ...TILE.viewport, height: TILE.viewport.height + 2 });
  const isCrossing = ({ projectiles }) => projectiles.some(({ owner, spell, x }) => owner === 0 && spell === "explosion" && x > 200);
  const step = duelling(player);
  await player.until(isCrossing, (state) => (state.projectiles.some(({ owner, spell }) => owner === 0 && spell === "explosion") ? player.frames(1, undefined, "all") : step(state)));
}

async function cardDuel(player) {
  await player.open("#/card-duel");
  await player.page.addStyleTag({
    content: `#chrome, .title > :not(.fan) { display: none !important; }
      .card-duel .title .fan { display: flex !important; position: fixed; inset: 0 0 4%; align-items: center; justify-content: center; }
      .fan > * { flex: none; width: 37vw !important; animation: none !important; } .fan > :nth-child(2) { margin-inline: -12vw; }`,
  });
  await player.page.setViewportSize({ ...TILE.viewport, height: TILE.viewport.height + 2 });
  await player.seconds(3);
}

export const TILES = Object.entries({ "wizard-duels": wizardDuels, "card-duel": cardDuel }).map(([slug, pose]) => ({
  slug,
  options: { device: TILE, before: drawOnlyDigits, save: { wizardDuels: { tutorialSeen: true } } },
  pose,
}));
