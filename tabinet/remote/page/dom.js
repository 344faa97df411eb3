// Small helpers. Text only ever enters the page as text nodes, so a name cannot become markup.

export const byId = (id) => document.getElementById(id);

export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

// A screen reader loses its place in a text that is made anew.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

export function named(element, role, name) {
  element.setAttribute("role", role);
  element.setAttribute("aria-label", name);
  return element;
}

export const icon = (name) => make("i", `icon-${name}`);

// The value shows for as long as the card has no picture.
export function withValue(element, name) {
  element.dataset.value = name.slice(0, -1);
  return element;
}

export const smallCard = (name) => withValue(make("span", `card small card-${name}`), name);

const SIDE_SIGNS = ["sun", "tulip", "drop", "moon"];
export const sideSign = (marker) => icon(SIDE_SIGNS[marker]);

export function face(picture) {
  const element = make("span", "face", !picture && icon("person"));
  element.dataset.face = picture;
  return element;
}

export function race(total, target) {
  const bar = make("span", "race");
  bar.style.setProperty("--share", Math.min(1, total / target));
  return bar;
}

// A browser may forbid storage. The seat then lasts as long as the page.
const kept = {};
export function remember(key, value) {
  kept[key] = value;
  try {
    localStorage.setItem(key, value);
  } catch {}
}
export function recall(key) {
  try {
    return kept[key] ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}
