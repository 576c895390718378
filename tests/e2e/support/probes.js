// Scripts that run in the page before the program, and count what it does.

/** Counts WebGL calls, draws and triangles in `window.gl`, and what is created. */
export function countWebGl() {
  const reset = () => Object.assign(window.gl, { calls: 0, draws: 0, triangles: 0, created: 0, compiled: 0 });
  window.gl = { contexts: [], reset };
  reset();
  const methods = Object.getOwnPropertyDescriptors(WebGL2RenderingContext.prototype);
  for (const [name, { value: real }] of Object.entries(methods)) {
    if (typeof real !== "function" || name === "constructor") continue;
    WebGL2RenderingContext.prototype[name] = function (...args) {
      if (!window.gl.contexts.includes(this)) window.gl.contexts.push(this);
      window.gl.calls++;
      if (name.startsWith("create")) window.gl.created++;
      if (/compileShader|linkProgram/.test(name)) window.gl.compiled++;
      if (/^draw(Arrays|Elements)/.test(name)) {
        window.gl.draws++;
        const vertices = name.startsWith("drawArrays") ? args[2] : args[1];
        window.gl.triangles += (vertices / 3) * (name.endsWith("Instanced") ? args.at(-1) : 1);
      }
      return real.apply(this, args);
    };
  }
}

/** `window.wasmBytes()` is the memory of every program that has been instantiated, together. */
export function exposeMemory() {
  const memories = [];
  window.wasmBytes = () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memories.push(instance.exports.memory);
    return instance;
  };
}

/** Puts the audio context in `window.audio`, with the count of sounds started and a tap on the output. */
export function watchAudio() {
  window.audio = { started: 0 };
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      const tap = new AnalyserNode(this.context, { fftSize: 32768 });
      Object.assign(window.audio, { context: this.context, tap: connect.call(this, tap) });
    }
    return connect.call(this, target);
  };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.audio.started++;
    start.apply(this, args);
  };
}

/** Counts everything that draws on any canvas, or changes the document, in `window.redraws`. */
export function countRedraws() {
  window.redraws = 0;
  new MutationObserver((changes) => (window.redraws += changes.length)).observe(document, { subtree: true, attributes: true, childList: true });
  for (const [type, name] of [[CanvasRenderingContext2D, "drawImage"], [CanvasRenderingContext2D, "fill"], [WebGL2RenderingContext, "clear"]]) {
    const real = type.prototype[name];
    type.prototype[name] = function (...args) {
      window.redraws++;
      real.apply(this, args);
    };
  }
}

/** Gamepads that a test can work, in `window.pads`. */
export function fakeGamepads() {
  window.pads = [null, null, null, null];
  window.plugIn = (index) => (window.pads[index] = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) });
  navigator.getGamepads = () => window.pads;
}

/** Stops the date at `time`, until `window.today` is given another. */
export function setClock(time) {
  window.today = time;
  window.Date = new Proxy(Date, { construct: (Real, args) => new Real(...(args.length ? args : [window.today])) });
}
