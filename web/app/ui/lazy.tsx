import type { ComponentType, JSX } from 'preact';
import { notify } from './notices.tsx';
import { useAsync } from './useAsync.ts';

/** A dialog whose code is fetched when it is first opened. */
export function lazyDialog<Props extends { onClose: () => void }>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => JSX.Element | null {
  return function LazyDialog(props) {
    const fail = (): undefined => {
      notify('That could not be loaded. Check the connection, then reload the page.');
      props.onClose();
    };
    const { value: loaded } = useAsync(() => load().catch(fail), []);
    return loaded ? <loaded.default {...props} /> : null;
  };
}
