// The page that stands in for a game while it loads, and says why if it cannot.
/* global languages */
/* exported waiting */
const waiting = (() => {
  /** @param {string} name */
  const part = (name) => /** @type {HTMLElement} */ (document.getElementById(`waiting-${name}`));

  /**
   * @param {string} heading
   * @param {string} cause
   */
  function fill(heading, cause) {
    part("heading").textContent = heading;
    part("cause").textContent = cause;
    part("progress").hidden = cause !== "";
    part("retry").hidden = cause === "";
    document.documentElement.classList.add("fetching");
  }

  /** The name of a mode's program begins with its game's. @param {string} program */
  const tileOf = (program) => [...document.querySelectorAll(".hub li")].find((tile) => program.startsWith(tile.className));

  /** @param {string} program */
  const titleOf = (program) => (program === "records" ? languages.say("hub.records") : tileOf(program)?.querySelector("h2")?.textContent);

  /** The program that is being waited for. @type {string | undefined} */
  let awaited;

  /** Writes the heading again, for a language that has come after it. */
  function translate() {
    if (awaited) part("heading").textContent = languages.say("loading.game", { game: titleOf(awaited) });
  }

  return {
    translate,

    /** @param {string} program */
    show(program) {
      fill("", "");
      awaited = program;
      translate();
      part("back").hidden = false;
    },

    /** @param {number} share From 0 to 1. */
    showProgress: (share) => part("progress").setAttribute("value", share.toFixed(2)),

    /**
     * @param {string} program
     * @param {string} cause
     * @param {() => void} retry
     */
    showFailure(program, cause, retry) {
      const game = titleOf(program);
      awaited = undefined;
      fill(languages.say(game ? "loading.game-failed" : "loading.arcade-failed", { game }), cause.charAt(0).toUpperCase() + cause.slice(1) + ".");
      part("back").hidden = !game;
      part("retry").onclick = retry;
      // Inside another site's frame, the focus is not ours to take.
      if (window === top || document.hasFocus()) part("retry").focus({ preventScroll: true });
    },

    hide: () => document.documentElement.classList.remove("fetching"),
  };
})();
