// Gives the page to the program that the link needs, and says so plainly if one breaks down.
/* global bookmarks, offline, programs, waiting */
(() => {
  /** The program that has the page. It keeps it, and works the menus, until the next has arrived. @type {Program | undefined} */
  let running;
  /** The load that is being waited for. @type {ReturnType<typeof programs.load> | undefined} */
  let awaited;

  /** @param {typeof awaited} load */
  function waitFor(load) {
    awaited = load;
    document.documentElement.toggleAttribute("data-awaiting", Boolean(load));
  }

  function showFault() {
    const panel = /** @type {HTMLElement} */ (document.getElementById("failure"));
    const retry = /** @type {HTMLButtonElement} */ (panel.querySelector("button"));
    if (!panel.hidden) return;
    for (const part of document.body.children) part.toggleAttribute("inert", part !== panel);
    panel.hidden = false;
    retry.onclick = () => location.reload();
    // A stopped program's listeners must not swallow the key that presses the button.
    addEventListener("keydown", (event) => event.stopImmediatePropagation(), true);
    retry.focus();
  }

  /** The hub's program, which works the settings for all, or why it did not arrive. @type {HubProgram | string | Promise<unknown> | undefined} */
  let settings;

  /** @type {Loader["workSettings"]} */
  function workSettings(errand) {
    settings ??= programs.load(programs.HUB).program.then(
      (program) => (settings = /** @type {HubProgram} */ (program)),
      (error) => (settings = error.message),
    ).finally(() => document.documentElement.removeAttribute("data-awaiting-settings"));
    document.documentElement.toggleAttribute("data-awaiting-settings", settings instanceof Promise);
    if (settings instanceof Promise) return undefined;
    if (typeof settings !== "string") return settings.workSettings(errand);
    const cause = settings;
    settings = undefined;
    throw cause;
  }

  /** @param {Program} program */
  function handOverTo(program) {
    const previous = running;
    running = program;
    if ("workSettings" in program) settings = /** @type {HubProgram} */ (program);
    program.enter({ askFor, workSettings }, previous?.leave() ?? { reload: bookmarks.take() });
    if (previous) return;
    bookmarks.keep(() => running?.bookmark());
    Object.assign(window, { arcade: Object.freeze({ state: () => JSON.parse(running?.state() ?? "null") }) });
    // Without a service worker, as in a private window, the games still play online.
    offline.keepCopy().catch(() => {});
  }

  /**
   * @param {string} name
   * @param {Error} error
   */
  async function explain(name, error) {
    const failed = awaited;
    const isReplaced = await programs.areReplaced();
    if (awaited !== failed) return;
    if (!isReplaced) return waiting.showFailure(name, error.message, () => askFor(name));
    // Never before a program has run, or a page that cannot start would reload for ever.
    if (running && offline.canReload()) return location.reload();
    const price = running ? ". Trying again loses any progress that is not saved, so export it from the settings first" : "";
    waiting.showFailure(name, `a newer release has replaced this one${price}`, () => location.reload());
  }

  /** @param {string | undefined} name Nothing, when the running program will do. */
  function askFor(name) {
    const load = name ? programs.loadFirst(name) : undefined;
    waitFor(load);
    // The hub is already painted, and its links work.
    if (!name || name === programs.HUB) waiting.hide();
    else waiting.show(name);
    if (!name || !load) return;
    programs.onProgress();
    load.program.then(
      (program) => {
        if (awaited !== load) return;
        waitFor(undefined);
        handOverTo(program);
      },
      (error) => (awaited === load ? explain(name, error) : undefined),
    ).catch((error) => {
      showFault();
      throw error;
    });
  }

  document.documentElement.toggleAttribute("data-whole", true);
  programs.onProgress = () => waiting.showProgress(awaited?.share ?? 0);
  addEventListener("hashchange", () => running || askFor(programs.forLink()));
  addEventListener("error", ({ error }) => {
    if (error?.name === "RuntimeError" || /wasm-function/.test(error?.stack)) showFault();
  });
  askFor(programs.forLink());
})();
