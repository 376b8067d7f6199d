// The browser's Back closes what is open, one thing at a time, before it leaves the page.

/** How many things are open. The history has an entry for each. */
let wanted = 0;
/** The page itself is going back through the history. */
let unwinding = false;

/** @param {number} depth */
export function setDepth(depth) {
  wanted = depth;
  if (unwinding) return;
  const reached = history.state?.depth ?? 0;
  for (let next = reached + 1; next <= depth; next += 1) history.pushState({ depth: next }, "");
  if (reached > depth) {
    unwinding = true;
    history.go(depth - reached);
  }
}

/** @param {() => void} close Closes the thing on top. */
export function onBack(close) {
  addEventListener("popstate", () => {
    const pressed = !unwinding && (history.state?.depth ?? 0) < wanted;
    unwinding = false;
    if (pressed) close();
    else setDepth(wanted);
  });
}
