// Fetches one file, and names the cause if that fails. It also reads the list of this release's files.
/* exported downloads, release, releaseOf */

/** @param {Document} page @returns {Release | null} */
const releaseOf = (page) => JSON.parse(page.getElementById("release")?.textContent ?? "null");
const release = /** @type {Release} */ (releaseOf(document));

const downloads = (() => {
  const STALL_MILLISECONDS = 30000;

  /** The words are chosen later, when the language may have arrived. @param {string} id Of a string of the page. @param {Failure["values"]} [values] */
  const failure = (id, values) => Object.assign(new Error(id), { id, values });

  /**
   * @param {string} address
   * @param {RequestInit} options
   */
  async function answer(address, options) {
    const response = await fetch(address, options);
    if (!response.ok || !response.body) throw failure("cause.status", { status: response.status, file: address });
    return /** @type {Response & { body: ReadableStream }} */ (response);
  }

  /**
   * @param {Error} error Whatever a download threw.
   * @param {string} file The one that was being read.
   */
  function causeOf(error, file) {
    if ("id" in error) return error;
    if (/^(Abort|Timeout)Error$/.test(error.name)) return failure("cause.stalled");
    return /^(Compile|Syntax)Error$/.test(error.name) ? failure("cause.damaged", { file }) : failure("cause.connection");
  }

  /**
   * @param {string} address
   * @param {boolean} isRetry
   * @returns {Promise<unknown>}
   */
  async function json(address, isRetry) {
    try {
      return await (await answer(address, { signal: AbortSignal.timeout(STALL_MILLISECONDS), cache: isRetry ? "reload" : "default" })).json();
    } catch (error) {
      throw causeOf(/** @type {Error} */ (error), address);
    }
  }

  return { STALL_MILLISECONDS, failure, answer, causeOf, json };
})();
