const CSS = `
:host {
  display: block; position: relative; width: 100%; height: 100%;
  touch-action: none; user-select: none; -webkit-user-select: none;
  -webkit-touch-callout: none; -webkit-tap-highlight-color: transparent;
}
canvas, .picture { position: absolute; left: 0; top: 0; pointer-events: none; }
.picture { transition: filter .8s; }
.picture.over { filter: saturate(.55) brightness(.85); }
.floating { z-index: 10; }
.speech { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
`;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  parent: ParentNode,
  className = '',
): HTMLElementTagNameMap[Tag] {
  const made = parent.appendChild(document.createElement(tag));
  if (className) made.className = className;
  return made;
}

/** A new child of `host` with a shadow root, so that the host itself is left as it was and can be used again. */
export function mount(host: ParentNode): { root: HTMLElement; shadow: ShadowRoot } {
  const root = element('div', host);
  const shadow = root.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(CSS);
  shadow.adoptedStyleSheets = [sheet];
  element('slot', shadow);
  return { root, shadow };
}

/** Calls back whenever `target` changes size or the screen changes its pixel ratio. */
export function watchSize(target: Element, signal: AbortSignal, changed: () => void): void {
  const observer = new ResizeObserver(changed);
  observer.observe(target);
  signal.addEventListener('abort', () => observer.disconnect());
  const watchRatio = (): void => {
    const again = (): void => {
      watchRatio();
      changed();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', again, {
      signal,
      once: true,
    });
  };
  watchRatio();
}
