// Has the service worker keep a copy for offline play, and moves to a newer release when that loses nothing.
/* global release */
/* exported offline */
const offline = (() => {
  /** A link into a game has the connection to itself for this long, before the other games are fetched. */
  const HEAD_START_MILLISECONDS = 5000;

  const isOnHub = () => /^#?\/?(\?.*)?$/.test(location.hash);

  /** Progress that storage has refused is only in memory. */
  const canReload = () => !document.querySelector("#dialogs > :not([hidden]), [data-unstored]");

  /** A newer release is fetched in the background, and takes over only on the hub. */
  async function keepCopy() {
    // The development server adds a script that reloads the page. It must never be served from a cache.
    if ([...document.scripts].some((script) => /well-known\/trunk/.test(script.text))) return;
    const workers = navigator.serviceWorker;
    const refresh = () => workers.controller?.postMessage("refresh");
    // The first release's worker answers with a file's name, and has no say.
    workers.onmessage = ({ data }) => {
      if (data.release && data.release !== release.id && isOnHub() && canReload()) location.reload();
    };
    workers.addEventListener("controllerchange", refresh);
    addEventListener("online", refresh);
    await new Promise((resolve) => {
      setTimeout(resolve, isOnHub() ? 0 : HEAD_START_MILLISECONDS);
      addEventListener("hashchange", () => isOnHub() && resolve(refresh()));
    });
    refresh();
    await workers.register("service-worker.js");
  }

  return { canReload, keepCopy };
})();
