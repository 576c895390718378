// Gives the page to the program that the link needs, and says so plainly if one breaks down.
/* global bookmarks, languages, offline, programs, release, typeface, waiting */
(() => {
  /** @typedef {{ name: string, program: Program, tongue: Tongue }} Ready */
  /** The program that has the page. It keeps it, and works the menus, until the next has arrived. @type {Ready | undefined} */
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

  /** @param {Failure} failure */
  const causeOf = (failure) => (failure.id ? languages.say(failure.id, failure.values) : failure.message);

  /**
   * @param {string} name
   * @param {string} language
   * @returns {Promise<Ready>}
   */
  async function prepare(name, language) {
    // A canvas draws in whatever type is ready, and keeps what it drew.
    const [program, tongue] = await Promise.all([programs.load(name).program, languages.load(name, language), typeface]);
    return { name, program, tongue };
  }

  /** The hub's program, which works the settings for all, or why it did not arrive. @type {Ready | string | Promise<unknown> | undefined} */
  let settings;

  /** @type {Loader["workSettings"]} */
  function workSettings(errand) {
    settings ??= prepare(release.hub, running?.tongue.code ?? languages.wanted()).then(
      (ready) => (settings = ready),
      (error) => (settings = causeOf(error)),
    ).finally(() => document.documentElement.removeAttribute("data-awaiting-settings"));
    document.documentElement.toggleAttribute("data-awaiting-settings", settings instanceof Promise);
    if (settings instanceof Promise) return undefined;
    if (typeof settings !== "string") return /** @type {HubProgram} */ (settings.program).workSettings(errand, settings.tongue);
    const cause = settings;
    settings = undefined;
    throw cause;
  }

  /** A language that the running program is to change to. @type {{ code: string, ready?: Ready, cause?: string } | undefined} */
  let change;

  /** @type {Loader["offerToChangeLanguage"]} */
  function offerToChangeLanguage(setting) {
    languages.noteSetting(setting);
    const code = languages.wanted();
    if (!running || awaited || code === running.tongue.code) return void (change = undefined);
    if (change?.code !== code) {
      const begun = (change = /** @type {NonNullable<typeof change>} */ ({ code }));
      prepare(running.name, code).then((ready) => (begun.ready = ready), (error) => (begun.cause = causeOf(error)));
    }
    const { ready, cause } = change;
    change.ready = change.cause = undefined;
    if (cause) throw cause;
    // The program is in the middle of a frame.
    if (ready) queueMicrotask(() => handOverTo(ready, running?.program.bookmark()));
  }

  /** Choosing a language that failed to arrive tries it again. */
  function overruleLinkedLanguage() {
    languages.overruleLink();
    change = undefined;
  }

  /**
   * @param {Ready} next
   * @param {string} [bookmark] Of the screen that it is to go back to.
   */
  function handOverTo(next, bookmark) {
    const previous = running;
    running = next;
    change = undefined;
    if (next.tongue.code !== previous?.tongue.code) {
      languages.translatePage(next.tongue);
      settings = undefined;
    }
    if (next.name === release.hub) settings = next;
    const handover = Object.assign(previous?.program.leave() ?? {}, { reload: previous ? bookmark : bookmarks.take() });
    next.program.enter({ askFor, workSettings, offerToChangeLanguage, overruleLinkedLanguage }, handover, next.tongue);
    if (previous) return;
    bookmarks.keep(() => running?.program.bookmark());
    Object.assign(window, { arcade: Object.freeze({ state: () => JSON.parse(running?.program.state() ?? "null") }) });
    // Without a service worker, as in a private window, the games still play online.
    offline.keepCopy().catch(() => {});
  }

  /**
   * @param {string} name
   * @param {Failure} error
   */
  async function explain(name, error) {
    const failed = awaited;
    const isReplaced = await programs.areReplaced();
    await pageWords;
    if (awaited !== failed) return;
    if (!isReplaced) return waiting.showFailure(name, causeOf(error), () => askFor(name));
    // Never before a program has run, or a page that cannot start would reload for ever.
    if (running && offline.canReload()) return location.reload();
    waiting.showFailure(name, languages.say(running ? "cause.replaced-unsaved" : "cause.replaced"), () => location.reload());
  }

  /** @param {string | undefined} name Nothing, when the running program will do. */
  function askFor(name) {
    const load = name ? programs.loadFirst(name) : undefined;
    waitFor(load);
    // The hub is already painted, and its links work.
    if (!name || name === release.hub) waiting.hide();
    else waiting.show(name);
    if (!name || !load) return;
    programs.onProgress();
    prepare(name, languages.wanted()).then(
      (ready) => {
        if (awaited !== load) return;
        waitFor(undefined);
        handOverTo(ready);
      },
      (error) => (awaited === load ? explain(name, error) : undefined),
    ).catch((error) => {
      showFault();
      throw error;
    });
  }

  const pageWords = languages.translatePageEarly().then(() => running || waiting.translate());
  document.documentElement.toggleAttribute("data-whole", true);
  programs.onProgress = () => waiting.showProgress(awaited?.share ?? 0);
  addEventListener("hashchange", () => running || askFor(programs.forLink()));
  addEventListener("error", ({ error }) => {
    if (error?.name === "RuntimeError" || /wasm-function/.test(error?.stack)) showFault();
  });
  askFor(programs.forLink());
})();
