// What does not fit on the open page, in words.
() => {
  const named = (each) => `${each.localName}.${each.className} "${each.textContent.trim().replace(/\s+/g, " ").slice(0, 40)}"`;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const root = document.documentElement, found = [];
  if (root.scrollWidth > root.clientWidth) {
    const beyond = shown("body *").filter((each) => each.getBoundingClientRect().right > root.clientWidth + 1);
    found.push(`scrolls sideways: ${named(beyond.at(-1) ?? root)}`);
  }
  const spills = (each) => each.scrollWidth > each.clientWidth + 1 && getComputedStyle(each).overflowX !== "auto";
  const boxes = shown("button, .button, .chip, .panel, .rows, .notice, .piece, .site-nav a").filter((each) => !each.matches(".unseen"));
  found.push(...boxes.filter(spills).slice(-2).map((each) => `spills: ${named(each)}`));
  // Text that has room for only a letter or two on each line overflows nothing, and cannot be read.
  const isSqueezed = (text) => {
    const range = new Range();
    range.selectNode(text);
    const lines = range.getClientRects().length;
    return lines > 3 && text.data.replace(/\s/g, "").length / lines < 3;
  };
  const texts = shown("main *").flatMap((each) => [...each.childNodes].filter((node) => node instanceof Text));
  const squeezed = texts.filter((text) => !text.parentElement.closest("pre, textarea, .unseen") && isSqueezed(text));
  found.push(...squeezed.slice(0, 2).map((text) => `squeezed: ${named(text.parentElement)}`));
  const bar = shown(".site-nav a").map((each) => each.getBoundingClientRect());
  const fits = (box) => box.width >= 44 && box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
  if (innerWidth < 960 && (bar.length > 5 || !bar.every(fits))) found.push("the bottom bar does not hold");
  return found;
}
