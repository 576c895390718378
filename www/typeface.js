// The typeface is in the page, but a browser unpacks it in its own time. Nothing shows until it has, or words would shift.
/* exported typeface */
document.documentElement.classList.add("typeless");
const typeface = document.fonts.load("1em Figtree").catch(() => {}).then(() => document.documentElement.classList.remove("typeless"));
