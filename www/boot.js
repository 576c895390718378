// Starts the program, says so plainly if that fails, and keeps the copy for offline play.
(() => {
  const root = document.documentElement;
  const isOnHub = () => /^#?\/?(\?.*)?$/.test(location.hash);

  /** @param {string} name */
  const programFile = (name) => document.querySelector(`meta[name="program-${name}"]`)?.getAttribute("content") ?? "";

  /** @param {string} cause */
  function fail(cause) {
    const panel = /** @type {HTMLElement} */ (document.getElementById("failure"));
    const retry = /** @type {HTMLButtonElement} */ (panel.querySelector("button"));
    if (!panel.hidden) return;
    /** @type {HTMLElement} */ (document.getElementById("failure-cause")).textContent = cause;
    for (const part of document.body.children) part.toggleAttribute("inert", part !== panel);
    panel.hidden = false;
    retry.onclick = () => location.reload();
    // A stopped program's listeners must not swallow the key that presses the button.
    addEventListener("keydown", (event) => event.stopImmediatePropagation(), true);
    retry.focus();
  }

  /** @param {string} address */
  async function download(address) {
    const response = await fetch(address).catch(() => {
      throw new Error("the connection failed");
    });
    if (!response.ok) throw new Error(`the server answered ${response.status} for ${address}`);
    return response;
  }

  /**
   * A classic script, because that runs even when a careless server calls it plain text.
   * @param {string} src
   */
  function runScript(src) {
    return new Promise((onload, reject) => {
      const onerror = () => download(src).then(() => reject(new Error(`${src} was refused`)), reject);
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
  }

  async function start() {
    if (!("WebAssembly" in window)) throw new Error("this browser has WebAssembly turned off");
    const [wasm] = await Promise.all([download(programFile("wasm")), runScript(programFile("script"))]);
    const canStream = wasm.headers.get("Content-Type") === "application/wasm";
    await wasm_bindgen({ module_or_path: canStream ? wasm : await wasm.arrayBuffer() });
  }

  /** A newer release is fetched in the background, and takes over only on the hub. */
  async function keepForOffline() {
    // The development server adds a script that reloads the page. It must never be served from a cache.
    if ([...document.scripts].some((script) => /well-known\/trunk/.test(script.text))) return;
    const workers = navigator.serviceWorker;
    await workers.register("service-worker.js");
    const refresh = () => workers.ready.then((registration) => registration.active?.postMessage("refresh"));
    workers.onmessage = ({ data: newestWasm }) => {
      const isIdle = isOnHub() && !document.querySelector("#dialogs > :not([hidden]), [data-unstored]");
      if (isIdle && newestWasm !== programFile("wasm") && workers.controller) location.reload();
    };
    addEventListener("hashchange", () => isOnHub() && refresh());
    await refresh();
  }

  const showWaiting = () => root.classList.toggle("deep-link", root.classList.contains("loading") && !isOnHub());
  addEventListener("hashchange", showWaiting);
  showWaiting();

  addEventListener("error", ({ error, filename }) => {
    if (error instanceof WebAssembly.RuntimeError || /\/pocket-arcade-\w+\.js$/.test(filename)) fail("The game ran into a fault of its own. Your saved progress is safe.");
  });

  start().then(
    // Without a service worker, as in a private window, the games still play online.
    () => keepForOffline().catch(() => {}),
    (error) => fail(`The games could not be loaded: ${error.message}.`),
  );
})();
