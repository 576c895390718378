// What the walk asks of the page at each screen. Every function here runs in the page.

/** Lists controls that are small, off the screen, covered or clipped, and text that is small or cut off. */
export function layoutFaults([top, right, bottom, left]) {
  const faults = [];
  const cover = [...document.querySelectorAll(".veil")].findLast((veil) => veil.checkVisibility());
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !element.closest("[inert], .unseen, svg, .markers") && (!cover || cover.contains(element));
  const around = (element) => (element.parentElement ? [element.parentElement, ...around(element.parentElement)] : []);
  const scrolls = (element, axis) => /auto|scroll/.test(getComputedStyle(element)[`overflow${axis}`]);
  const scrolled = new Map();

  /** As a finger could. `scrollIntoView` would also move what has no scroll bar. */
  function bringIntoView(measure, holders) {
    for (const holder of holders.filter((holder) => scrolls(holder, "X") || scrolls(holder, "Y"))) {
      const [box, frame] = [measure(), holder.getBoundingClientRect()];
      if (!scrolled.has(holder)) scrolled.set(holder, [holder.scrollLeft, holder.scrollTop]);
      const offset = (start, size) => box[start] + box[size] / 2 - frame[start] - frame[size] / 2;
      holder.scrollBy({ left: scrolls(holder, "X") ? offset("x", "width") : 0, top: scrolls(holder, "Y") ? offset("y", "height") : 0, behavior: "instant" });
    }
    return measure();
  }

  const spills = (box, frame, slack) => ({
    X: box.left < frame.left - slack || box.right > frame.right + slack,
    Y: box.top < frame.top - slack || box.bottom > frame.bottom + slack,
  });

  /** What is longer than the list that scrolls it can still all be seen. */
  function isClipped(box, holders, slack, screen) {
    const free = { X: false, Y: false };
    for (const holder of holders.filter((holder) => holder !== document.body && holder !== document.documentElement)) {
      const [style, frame] = [getComputedStyle(holder), holder.getBoundingClientRect()];
      for (const [axis, size] of [["X", "width"], ["Y", "height"]]) {
        free[axis] ||= scrolls(holder, axis) && box[size] > frame[size] - 2 * slack && frame[size] >= 44;
        if (!free[axis] && style.display !== "contents" && style[`overflow${axis}`] !== "visible" && spills(box, frame, slack)[axis]) return true;
      }
      if (style.position === "fixed") break;
    }
    return ["X", "Y"].some((axis) => !free[axis] && spills(box, screen, slack)[axis]);
  }

  const safeArea = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
  for (const control of [...document.querySelectorAll("a[href], button, input, select")].filter(isShown)) {
    const name = (control.ariaLabel ?? control.innerText).slice(0, 24).replaceAll("\n", " ");
    const box = bringIntoView(() => control.getBoundingClientRect(), around(control));
    const isOwn = ([x, y]) => {
      const hit = document.elementFromPoint(box.x + box.width * x, box.y + box.height * y);
      return !hit || control.contains(hit) || hit.closest(".notice");
    };
    const isSeenWhole = box.top >= 0 && around(control).every((holder) => !scrolls(holder, "Y") || holder.clientHeight >= box.height);
    const points = [[0.5, 0.5], [0.2, 0.5], [0.8, 0.5], ...(isSeenWhole ? [[0.5, 0.2], [0.5, 0.8]] : [])];
    if (Math.min(box.width, box.height) < 43.5) faults.push(`${name} is small`);
    if (isClipped(box, around(control), 1.5, safeArea)) faults.push(`${name} is clipped or off the screen`);
    else if (!points.every(isOwn)) faults.push(`${name} is covered`);
  }

  for (const element of [...document.body.querySelectorAll("*")].filter(isShown)) {
    const words = [...element.childNodes].find((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (!words) continue;
    const range = new Range();
    range.selectNodeContents(words);
    const [size, quoted] = [parseFloat(getComputedStyle(element).fontSize), `“${words.data.trim().slice(0, 24)}”`];
    const holders = [element, ...around(element)];
    const box = bringIntoView(() => range.getBoundingClientRect(), holders);
    const button = element.closest("button, .button")?.getBoundingClientRect();
    if (size < 13.95) faults.push(`${quoted} is small`);
    // A line's box is taller than its letters.
    const isCut = isClipped(box, holders, size / 3, { top: 0, left: 0, right: innerWidth, bottom: innerHeight }) || (button && spills(box, button, 1).X);
    if (isCut && !holders.some((holder) => getComputedStyle(holder).textOverflow === "ellipsis")) faults.push(`${quoted} is cut off`);
  }
  for (const [holder, [left, top]] of scrolled) holder.scrollTo({ left, top, behavior: "instant" });
  return faults;
}

/** What a player would call the screen: its link, its words and its buttons, without what comes and goes. */
export function appearance() {
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert], .toast, .notice, .message, .unseen, kbd");
  const elements = [...document.body.querySelectorAll("*")].filter(isShown);
  const ownWords = (element) => [...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : "")).join("").trim();
  return {
    link: location.hash,
    words: elements.map(ownWords).filter(Boolean).join(" | "),
    buttons: elements.filter((element) => element.matches("a[href], button")).map((button) => [button.ariaLabel, button.ariaPressed, button.disabled].join()),
  };
}

/** Notes the controls that Tab has yet to reach. */
export function watchTabbing() {
  const isUsable = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]");
  const controls = [...document.querySelectorAll("a[href], button:enabled, input")].filter((element) => isUsable(element) && element.tabIndex >= 0);
  Object.assign(window, { unreached: new Set(controls), hadFocus: document.activeElement });
  // In real-time play the keys are the game's, and no button should hold them.
  const isInAction = [...document.querySelectorAll("[data-control=fire], [data-control=jump]")].some(isUsable);
  const isUnfocused = !isInAction && [...document.querySelectorAll("[data-main]")].some(isUsable) && !window.unreached.has(window.hadFocus);
  window.onkeyup = () => window.unreached.delete(document.activeElement);
  controls[0]?.focus();
  window.onkeyup();
  return { count: controls.length, isUnfocused };
}
