/** An element that index.html is known to have. */
export function byId<T extends Element = HTMLElement>(id: string): T {
  const found = document.querySelector<T>(`#${id}`);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** A new element. Its text is never parsed as markup. */
export function element<K extends keyof HTMLElementTagNameMap>(tag: K, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function svgElement(tag: string, attributes: Record<string, unknown>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

export function button(text: string, action: () => void): HTMLButtonElement {
  const made = element("button", "", text);
  made.addEventListener("click", action);
  return made;
}

/** A list's item, with a button that acts on it. */
export function row(text: string, verb: string, action: () => void): HTMLElement {
  const [item, control] = [element("li", "row"), button(verb, action)];
  control.setAttribute("aria-label", `${verb} ${text}`);
  item.append(element("span", "", text), control);
  return item;
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", action);
}

/** Leaves equal text alone, so that a live region does not repeat itself. */
export function setText(id: string, text: string): void {
  const target = byId(id);
  if (target.textContent !== text) target.textContent = text;
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function setEnabled(id: string, enabled: boolean): void {
  byId(id).ariaDisabled = String(!enabled);
}

/** Shows or hides a part of the page; focus that would be lost with it goes to `heir`. */
export function setShown(id: string, shown: boolean, heir: string): void {
  const part = byId(id);
  const hadFocus = part.contains(document.activeElement);
  part.hidden = !shown;
  if (!shown && hadFocus) byId(heir).focus({ preventScroll: true });
}

/** Whether the keyboard and clipboard belong to a text field just now. */
export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, input:not([type])");
}

export function download(name: string, content: Blob): void {
  const link = Object.assign(element("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
}
