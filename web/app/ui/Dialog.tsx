import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './Button.tsx';
import { Notices } from './notices.tsx';

interface Props {
  title: string;
  /** Asked for by Escape, the close button and a tap outside. */
  onClose: () => void;
  class?: string;
  children: ComponentChildren;
}

/** A modal panel, open for as long as it is rendered. Its primary button takes the focus. */
export function Dialog({ title, onClose, class: more = '', children }: Props): JSX.Element {
  const node = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = node.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's way of tapping outside
    <dialog
      ref={node}
      class={`dialog ${more}`}
      aria-labelledby={heading}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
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
