import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './Button.tsx';
import { mayTakeFocus, offerFocus } from './focus.ts';
import { Notices } from './notices.tsx';
import { isTappingSince } from './tapping.ts';

interface Props {
  title: string;
  /** Asked for by Escape, the close button and a tap outside. */
  onClose: () => void;
  /** It opens by itself, so taps that were meant for the game are ignored. */
  unasked?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A modal panel, open for as long as it is rendered. Its primary button takes the focus. */
export function Dialog({ title, onClose, unasked, class: more = '', children }: Props): JSX.Element {
  const node = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const heading = useId();
  const openedAt = useRef(performance.now());
  useLayoutEffect(() => {
    const dialog = node.current;
    if (!dialog) return undefined;
    // Opening takes the focus, unless there is nothing that could have it.
    dialog.inert = !mayTakeFocus();
    dialog.showModal();
    dialog.inert = false;
    offerFocus(dialog.querySelector<HTMLElement>('.primary'));
    return () => dialog.close();
  }, []);
  const ignoreStrayTap = (event: MouseEvent): void => {
    if (!unasked || !isTappingSince(openedAt.current)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's way of tapping outside
    <dialog
      ref={node}
      class={`dialog ${more}`}
      aria-labelledby={heading}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onClickCapture={ignoreStrayTap}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === node.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === node.current && onClose()}
    >
      <div class="dialog-body">
        <div class="dialog-head">
          <h2 id={heading}>{title}</h2>
          <Button kind="quiet" icon="close" label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
      <Notices />
    </dialog>
  );
}
