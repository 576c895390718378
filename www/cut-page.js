// Says so when the page itself has arrived cut off. It comes early, because the scripts at the end are then missing.
document.addEventListener("readystatechange", () => {
  const root = document.documentElement;
  if (root.hasAttribute("data-whole")) return;
  root.className = "";
  const body = document.createElement("body");
  body.style.cssText = "padding: 2rem; color: #fff; background: #120f2b; font: 1.1rem/1.5 system-ui; text-align: center";
  body.innerHTML = `<main role="alert"><h1>The arcade could not be loaded</h1><p style="margin: 1rem">The page arrived cut off.</p>
    <button style="padding: .7rem 1.5rem; border: 0; border-radius: .8rem; color: #3a1d00; background: #ffd166; font: inherit">Try again</button></main>`;
  document.body = body;
  const retry = /** @type {HTMLButtonElement} */ (body.querySelector("button"));
  // The browser's cache may hold the cut copy.
  retry.onclick = () => fetch(location.href, { cache: "reload" }).catch(() => {}).then(() => location.reload());
  if (window === top) retry.focus();
}, { once: true });
