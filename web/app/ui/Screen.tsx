import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TITLE } from '../brand.ts';
import { allowUpdate } from '../offline/register.ts';
import { goUp } from '../router.ts';
import { Button } from './Button.tsx';
import { offerFocus } from './focus.ts';

/** An address such as `#/journey`, or what to do instead. */
export type Back = string | (() => void);

export function leave(back: Back): void {
  if (typeof back === 'string') goUp(back);
  else back();
}

/** Our own errors are plain `Error`s, written for people. A browser's are of other kinds, and go to the console. */
export function messageOf(error: unknown): string {
  if (typeof error === 'string') return error;
  if (error instanceof Error && error.constructor === Error) return error.message;
  console.error(error);
  return 'Something went wrong. Check the connection, then reload the page.';
}

interface BarProps {
  title: string;
  back?: Back;
  /** Buttons for the far end. */
  children?: ComponentChildren;
}

/** Names the tab, and starts a screen reader at the heading that is given this ref. */
export function useHeading(title: string): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) offerFocus(heading.current);
  }, []);
  return heading;
}

/** The top of a screen. */
export function Bar({ title, back = '#/', children }: BarProps): JSX.Element {
  const heading = useHeading(`${title} · ${TITLE}`);
  return (
    <header class="bar">
      <Button icon="back" label="Back" onClick={() => leave(back)} />
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      <div class="bar-end">{children}</div>
    </header>
  );
}

type ScreenProps = BarProps & {
  actions?: ComponentChildren;
  class?: string;
  onDropFile?: (file?: File) => void;
};

/** A scrolling screen under a bar. */
export function Screen({
  title,
  back,
  actions,
  class: more = '',
  onDropFile,
  children,
}: ScreenProps): JSX.Element {
  const drag = (event: DragEvent): void => {
    if (onDropFile) event.preventDefault();
    if (event.type === 'drop') onDropFile?.(event.dataTransfer?.files[0]);
  };
  return (
    <main class={`screen ${more}`} onDragOver={drag} onDrop={drag}>
      <Bar title={title} back={back}>
        {actions}
      </Bar>
      {children}
    </main>
  );
}

export function Problem({ title, message, back = '#/' }: BarProps & { message: string }): JSX.Element {
  // The cause may be a level or a link from a newer version, and there is no game here to interrupt.
  useLayoutEffect(allowUpdate, []);
  return (
    <Screen title={title} back={back}>
      <div class="panel problem">
        <p role="alert">{message}</p>
        <Button kind="primary" onClick={() => leave(back)}>
          {back === '#/' ? 'Home' : 'Go back'}
        </Button>
      </div>
    </Screen>
  );
}

export function Loading(): JSX.Element {
  return <div class="loading" role="progressbar" aria-label="Loading" />;
}
