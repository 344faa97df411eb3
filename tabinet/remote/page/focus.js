// The focus is never left on something that has gone. It then rests on the `data-rest` of the view, which
// is no control: one more press of Enter does nothing there.

const LAYERS = ["#question", "#door", "#count", "#table"]; // From the top.

const lastFocused = new Map(); // By layer, for as long as that shows.
let top = null;

const isThere = (element) => element?.getClientRects().length > 0 && !element.disabled;
const layerOf = (element) => element.closest(LAYERS.join());

// Safari gives no focus to a button that is pressed.
for (const kind of ["focusin", "click"]) {
  document.addEventListener(kind, ({ target }) => {
    const control = target.closest("button, input, [data-rest]");
    if (control) lastFocused.set(layerOf(control), control);
  });
}

export function rest(layer = top) {
  [...layer.querySelectorAll("[data-rest]")].find(isThere)?.focus({ preventScroll: true });
}

// After anything was shown or hidden.
export function keepFocus() {
  const before = top;
  top = LAYERS.map((layer) => document.querySelector(layer)).find((layer) => !layer.hidden);
  const hadFocus = lastFocused.has(top);
  for (const [layer, element] of lastFocused) if (!isThere(element)) lastFocused.delete(layer);
  const last = lastFocused.get(top);
  if (!top || (top === before && (last || !hadFocus))) return;
  if (last) last.focus({ preventScroll: true });
  else if (before || top.id === "question") rest();
}

// These are about to go. Moving on at once lets the move be announced after the focus, and not under it.
export function leave(elements) {
  if (top && elements.includes(lastFocused.get(top))) rest();
}
