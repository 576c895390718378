// Chooses the language, fetches its words, and puts them on the page. A link's `lang` comes first, and
// lasts for the tab or until a setting overrules it. Then comes the setting, and then the browser.
/* global downloads, release */
/* exported languages */
const languages = (() => {
  const LINK_KEY = "pocket-arcade.lang";
  const LINK_OPTION = /(?:[?&;]|%3F|%26)lang(?:=|%3D)([a-z]+)/i;

  /** @param {unknown} tag As in `pt-BR`. */
  const known = (tag) => release.words.languages.find((code) => code === String(tag).toLowerCase().split("-")[0]);

  /** @param {() => string | null} read */
  function stored(read) {
    try {
      return JSON.parse(read() ?? "");
    } catch {
      return undefined;
    }
  }

  /** @type {{ code?: string, isOverruled?: boolean }} */
  let linked = stored(() => sessionStorage.getItem(LINK_KEY)) ?? {};
  let setting = known(stored(() => localStorage.getItem("pocket-arcade"))?.settings?.language);

  /** @param {typeof linked} next */
  function remember(next) {
    linked = next;
    stored(() => (sessionStorage[LINK_KEY] = JSON.stringify(next)));
  }

  function wanted() {
    const code = known(location.hash.match(LINK_OPTION)?.[1]);
    if (code && code !== linked.code) remember({ code });
    return known(linked.isOverruled || linked.code) ?? setting ?? navigator.languages.map(known).find(Boolean) ?? "en";
  }

  /** By language and area, as in `de-shell`. @type {Map<string, Promise<unknown>>} */
  const fetches = new Map([["en-page", Promise.resolve(release.words.english)]]);
  /** The browser's cache may hold the bad copy of these. @type {Set<string>} */
  const failed = new Set();

  /** @param {string} name */
  function file(name) {
    const address = `${release.words.folder}/${name}.json`;
    const words = fetches.get(name) ?? downloads.json(address, failed.has(name));
    fetches.set(name, words);
    words.catch(() => fetches.delete(name) && failed.add(name));
    return words;
  }

  /**
   * A program needs the files whose names are in its own, and any that the page lists for it. The hub works the
   * settings, which have words from every game.
   * @param {string} program
   */
  function areasOf(program) {
    const listed = document.querySelector(`meta[name="words-${program}"]`)?.getAttribute("content");
    return release.words.areas.filter((area) => listed === "all" || ["page", "shell", listed].includes(area) || program.includes(area));
  }

  /** @param {string} code @param {string} program @returns {Promise<Tongue>} */
  async function gather(code, program) {
    const files = Object.fromEntries(await Promise.all(areasOf(program).map(async (area) => [area, await file(`${code}-${area}`)])));
    const tag = code === "pt" ? "pt-BR" : code;
    // The browser's own region says whether the day or the month comes first.
    const region = navigator.languages.find((theirs) => known(theirs) === code && /^\w\w-[A-Z]{2}$/.test(theirs)) ?? tag;
    /** Each takes some milliseconds to make, and many screens need none. @template T @param {() => T} make */
    const lazily = (make, made = /** @type {T | undefined} */ (undefined)) => () => (made ??= make());
    const plurals = lazily(() => new Intl.PluralRules(tag));
    const numbers = lazily(() => new Intl.NumberFormat(region));
    const dates = lazily(() => new Intl.DateTimeFormat(region, { dateStyle: "medium", timeZone: "UTC" }));
    return {
      code,
      tag,
      page: files.page,
      list: (area) => files[area] ?? [],
      isOne: (count) => plurals().select(count) === "one",
      number: (number) => numbers().format(number),
      date: (day) => dates().format(new Date(day)),
    };
  }

  /** A program copies each tongue that is new to it, so it is given the same one every time. @type {Map<string, Promise<Tongue>>} */
  const tongues = new Map();

  /** @param {string} program @param {string} code */
  function load(program, code) {
    const name = `${code} ${program}`;
    const tongue = tongues.get(name) ?? gather(code, program);
    tongues.set(name, tongue);
    tongue.catch(() => tongues.delete(name));
    return tongue;
  }

  let pageWords = release.words.english;

  /** @param {string} id @param {Record<string, unknown>} [values] */
  const say = (id, values) => pageWords[id].replace(/\{(\w+)\}/g, (_whole, name) => String(values?.[name]));

  /** @param {Pick<Tongue, "tag" | "page">} tongue */
  function translatePage({ tag, page }) {
    pageWords = page;
    document.documentElement.lang = tag;
    for (const element of document.querySelectorAll("[data-text]")) element.textContent = say(String(element.getAttribute("data-text")));
    for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = say(String(element.getAttribute("data-label")));
  }

  return {
    wanted,
    load,
    say,
    translatePage,
    /** @param {string | undefined} code */
    noteSetting: (code) => void (setting = code),
    overruleLink: () => remember({ ...linked, isOverruled: true }),
    /** The hub is painted, and a load may fail, before any program has its words. */
    async translatePageEarly() {
      const code = wanted();
      if (code === "en") return;
      await file(`${code}-page`).then((page) => translatePage({ tag: code, page: /** @type {Tongue["page"]} */ (page) }), () => {});
      document.documentElement.classList.remove("wordless");
    },
  };
})();
