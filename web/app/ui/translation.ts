// A browser's translation replaces the page's text nodes. Preact would go on writing to the old ones, and the
// page would show a stale score. So each text gets an element of its own, which is replaced when the text changes.
import { type ComponentChild, Fragment, h, options, type VNode } from 'preact';

/** These may hold nothing but text, or are the wrapper itself. */
const BARE = new Set(['bdi', 'option', 'textarea', 'text', 'title']);

function isText(child: ComponentChild): child is string | number {
  return typeof child === 'string' || typeof child === 'number';
}

function wrapped(children: ComponentChild[]): ComponentChild[] {
  const result = [...children];
  for (let start = 0; start < result.length; start++) {
    const child = result[start];
    if (Array.isArray(child)) result[start] = wrapped(child);
    if (!isText(child)) continue;
    // Neighbours are joined, to be translated as one phrase. Their places stay, so that no sibling loses its own.
    let text = String(child);
    for (let next = start + 1; isText(result[next]) || result[next] === false; next++) {
      text += result[next] === false ? '' : result[next];
      result[next] = null;
    }
    const translate = /\p{L}/u.test(text) ? undefined : false;
    result[start] = text.trim() ? h('bdi', { key: `${start} ${text}`, translate }, text) : text;
  }
  return result;
}

export function surviveTranslation(): void {
  const earlier = options.vnode;
  options.vnode = (node: VNode): void => {
    const { type, props } = node;
    const holdsText = type === Fragment || (typeof type === 'string' && !BARE.has(type));
    const { children } = props;
    if (holdsText && (isText(children) || Array.isArray(children))) {
      props.children = wrapped(Array.isArray(children) ? children : [children]);
    }
    earlier?.(node);
  };
}
