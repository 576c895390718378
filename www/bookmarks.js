// Keeps, for this tab alone, what the program needs to come back as it was after a reload.
/* exported bookmarks */
const bookmarks = (() => {
  const KEY = "pocket-arcade.bookmark";

  /** Where storage is blocked, a reload starts afresh. @template T @param {() => T} use */
  function unlessBlocked(use) {
    try {
      return use();
    } catch {
      return undefined;
    }
  }

  return {
    /** A link that is followed anew gets a fresh screen, and still the progress that could not be saved. */
    take: () => unlessBlocked(() => {
      const bookmark = JSON.parse(sessionStorage.getItem(KEY) ?? "");
      sessionStorage.removeItem(KEY);
      const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
      return JSON.stringify(visit.type === "navigate" ? { ...bookmark, screen: null, dialogs: [], offered: null } : bookmark);
    }),

    /** @param {() => string | undefined} bookmark */
    keep(bookmark) {
      const write = () => unlessBlocked(() => sessionStorage.setItem(KEY, bookmark() ?? ""));
      addEventListener("pagehide", write);
      // A phone may discard a hidden tab without another word.
      document.addEventListener("visibilitychange", () => document.hidden && write());
    },
  };
})();
