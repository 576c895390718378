// Fetches the programs: one for the hub, and one for each game and large mode. It comes first in the page, so that
// the link's own program is on its way before the rest has been read.
/* global downloads, release, releaseOf */
/* exported programs */
const programs = (() => {
  const HUB = release.hub;

  /** @typedef {{ program: Promise<Program>, share: number, stop?: () => void }} Load */
  /** Each program is instantiated once, and kept. @type {Map<string, Load>} */
  const loads = new Map();
  /** The browser's cache may hold the bad copy of these. @type {Set<string>} */
  const failed = new Set();

  /** Only a first guess. The program that starts reads the link in full, and asks for another if it must. */
  function forLink() {
    const [, slug = "", page] = location.hash.match(/^#\/*([\w-]+)(?:\/([\w-]+))?/) ?? [];
    /** @param {string} name */
    const real = (name) => document.querySelector(`meta[name="alias-${name}"]`)?.getAttribute("content") ?? name;
    return [`${real(slug)}-${page}`, real(slug)].find((name) => Object.keys(release.programs).includes(name)) ?? HUB;
  }

  /** The programs need SIMD, which this tiny module uses, and these are the newest things in the styles. */
  function isRecent() {
    const simd = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);
    return WebAssembly.validate(simd) && CSS.supports("selector(:has(a)) and (color: color-mix(in srgb, red, tan)) and (width: 1cqw)");
  }

  /**
   * The file, with its bytes counted as they are read. A careless server's MIME type is put right.
   * @param {string} address
   * @param {RequestInit} options
   * @param {(bytes: number) => void} count
   */
  async function download(address, options, count) {
    const response = await downloads.answer(address, options);
    const counter = new TransformStream({
      transform(chunk, onward) {
        count(chunk.length);
        onward.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": address.endsWith(".wasm") ? "application/wasm" : "text/javascript" } });
  }

  /**
   * Inline and in a block, because every program's script declares the same name.
   * @param {string} text
   * @param {string} address
   */
  function runScript(text, address) {
    const script = /** @type {HTMLScriptElement & { bindings?: Bindings }} */ (document.createElement("script"));
    script.text = `{${text}\ndocument.currentScript.bindings = wasm_bindgen }\n//# sourceURL=${new URL(address, location.href)}`;
    document.head.appendChild(script).remove();
    if (!script.bindings) throw downloads.failure("cause.damaged", { file: address });
    return script.bindings;
  }

  /**
   * @param {string} name
   * @param {AbortController} aborter
   * @param {(share: number) => void} report
   */
  async function instantiate(name, aborter, report) {
    if (!("WebAssembly" in window)) throw downloads.failure("cause.no-wasm");
    const files = release.programs[name];
    const options = /** @type {RequestInit} */ ({ signal: aborter.signal, cache: failed.has(name) ? "reload" : "default" });
    let received = 0;
    let watchdog = 0;
    /** @param {number} bytes */
    function count(bytes) {
      received += bytes;
      report(received / files.bytes);
      clearTimeout(watchdog);
      watchdog = setTimeout(() => aborter.abort(), downloads.STALL_MILLISECONDS);
    }
    count(0);
    const [module, text] = await Promise.all([
      download(files.wasm, options, count).then((response) => WebAssembly.compileStreaming(response)),
      download(files.script, options, count).then((response) => response.text()),
      // Asked last, because it starts the browser's wasm engine, and the files can be on their way meanwhile.
      isRecent() || Promise.reject(downloads.failure("cause.too-old")),
    ]).catch((error) => {
      throw aborter.signal.aborted ? downloads.failure("cause.stalled") : downloads.causeOf(error, files.wasm);
    }).finally(() => clearTimeout(watchdog));
    const bindings = runScript(text, files.script);
    await bindings({ module_or_path: module });
    return bindings;
  }

  /**
   * Starts on a program, and gives up any other that is still arriving.
   * @param {string} name
   */
  function loadFirst(name) {
    for (const [other, { stop }] of loads) if (other !== name) stop?.();
    return load(name);
  }

  /**
   * Starts on a program, unless it has been.
   * @param {string} name
   */
  function load(name) {
    const known = loads.get(name);
    if (known) return known;
    const aborter = new AbortController();
    const started = /** @type {Load} */ ({ share: 0 });
    started.stop = () => {
      loads.delete(name);
      aborter.abort();
    };
    started.program = instantiate(name, aborter, (share) => {
      started.share = share;
      api.onProgress();
    });
    started.program.then(
      () => (started.stop = undefined),
      // Forgotten, so that whoever asks next fetches it afresh.
      () => loads.get(name) === started && failed.add(name) && loads.delete(name),
    );
    loads.set(name, started);
    return started;
  }

  /** Whether the server has moved on to another release, and so may have deleted this one's files. */
  async function areReplaced() {
    const address = location.href.replace(/#.*/, "");
    const page = await fetch(address, { cache: "no-cache", signal: AbortSignal.timeout?.(3000) }).then((response) => response.text()).catch(() => "");
    const newest = releaseOf(new DOMParser().parseFromString(page, "text/html"));
    return newest !== null && newest.id !== release.id;
  }

  const api = {
    forLink,
    load,
    loadFirst,
    areReplaced,
    onProgress() {},
  };
  load(forLink());
  return api;
})();
