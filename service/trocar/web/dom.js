// Builds elements. Strings become text nodes, never markup.

export const byId = (id) => document.getElementById(id);

/** element("a.card", { href }, ...children). The properties are optional, and false or null children are left out. */
export function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  if (children[0]?.constructor === Object) Object.assign(node, children.shift());
  fill(node, ...children);
  return node;
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat().filter(Boolean));
}

/** The page's policy forbids style attributes, but not this. */
export function styled(node, properties) {
  for (const [name, value] of Object.entries(properties)) node.style.setProperty(name, value);
  return node;
}

/** Leaves an unchanged text alone, so that a screen reader does not say it again. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Shows a list of { href, className, children }. A link that stays keeps its element, and so the keyboard's focus. */
export function showLinks(parent, links) {
  const old = new Map([...parent.children].map((link) => [link.getAttribute("href"), link]));
  const wanted = new Set(links.map(({ href }) => href));
  for (const [href, link] of old) if (!wanted.has(href)) link.remove();
  links.forEach(({ href, className, children }, index) => {
    const link = Object.assign(old.get(href) ?? element("a", { href }), { className });
    fill(link, children);
    if (parent.children[index] !== link) parent.insertBefore(link, parent.children[index] ?? null);
  });
}

export const problemLine = () => element("p.problem", { role: "alert" });

export const titleBar = (title, ...rest) => element("div.bar", element("h1", { tabIndex: -1 }, title), ...rest);

/** A button whose failure is put into words in `problem`. */
export function actionButton(label, problem, action) {
  const onclick = () => {
    setText(problem, "");
    action().catch((error) => setText(problem, error.message));
  };
  return element("button", { onclick }, label);
}
