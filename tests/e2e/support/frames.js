// Runs in the page before the program does, and hands the clock to the test.
(() => {
  const waiting = new Map();
  let lastId = 0;
  let now = 0;
  const realFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => waiting.set(++lastId, callback) && lastId;
  window.cancelAnimationFrame = (id) => waiting.delete(id);

  // Drawing in software takes far longer than the game does, so a test draws only what it looks at.
  // A canvas's first frame is always drawn, because a still page has no other.
  let drawing = true;
  const drawnIn = new WeakMap();
  let frameNumber = 0;
  const canvas2d = ["fill", "stroke", "fillRect", "drawImage", "fillText", "strokeText"];
  for (const [type, names] of [
    [window.WebGL2RenderingContext, ["drawElements", "drawArrays", "clear"]],
    [CanvasRenderingContext2D, canvas2d],
  ]) {
    for (const name of type ? names : []) {
      const real = type.prototype[name];
      type.prototype[name] = function (...args) {
        if (!drawnIn.has(this)) drawnIn.set(this, this instanceof CanvasRenderingContext2D && frameNumber);
        if (drawing || drawnIn.get(this) === frameNumber || !this.canvas.matches(".game > canvas")) real.apply(this, args);
      };
    }
  }

  function frame(milliseconds, draw) {
    drawing = draw;
    now += milliseconds;
    frameNumber++;
    const callbacks = [...waiting.values()];
    waiting.clear();
    for (const callback of callbacks) callback(now);
    drawing = true;
  }

  window.test = {
    realFrame,
    frames(count, milliseconds, draw) {
      for (let left = count; left > 0; left--) frame(milliseconds, draw === "all" || (draw === "last" && left === 1));
      return window.arcade?.state();
    },
    async framesAndLoad(...args) {
      const isLoading = () => document.querySelector("[data-awaiting], [data-awaiting-settings]") && !document.querySelector(".fetching #waiting-retry:not([hidden])");
      const state = this.frames(...args);
      if (!isLoading()) return state;
      for (const start = Date.now(); isLoading(); await new Promise((resolve) => setTimeout(resolve, 5))) {
        if (Date.now() - start > 20_000) throw new Error("The game never loaded");
      }
      // A program's first frame only sets its clock.
      return this.frames(1, 0);
    },
    timedFrame(milliseconds) {
      const start = performance.now();
      frame(milliseconds, true);
      document.body.getBoundingClientRect();
      return performance.now() - start;
    },
  };
})();
