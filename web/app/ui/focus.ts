let isInUse = false;
addEventListener('pointerdown', () => (isInUse = true), true);
addEventListener('blur', () => (isInUse = false));

/** In another page's frame, the game leaves the keyboard to its host until the player turns to it. */
export function mayTakeFocus(): boolean {
  return window.top === window || document.hasFocus() || isInUse;
}

/** Moves the focus unasked, and without scrolling. */
export function offerFocus(target: { focus(options?: FocusOptions): void } | null | undefined): void {
  if (mayTakeFocus()) target?.focus({ preventScroll: true });
}
