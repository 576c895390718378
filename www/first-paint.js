// Sets the page up for its first paint. It follows `programs.js`, because reading storage would hold up the first fetch.
/* global languages, programs, release */
languages.load(programs.forLink(), languages.wanted());
document.documentElement.classList.toggle("wordless", languages.wanted() !== "en");
document.documentElement.classList.toggle("fetching", programs.forLink() !== release.hub);
// A page that is painted before all of it has been read would shift.
document.documentElement.classList.add("scripted");
// The hub leaves room for records, so that nothing moves when they arrive.
try {
  document.documentElement.classList.toggle("returning", "pocket-arcade" in localStorage);
} catch {
  // Storage is blocked, and the program will say so.
}
