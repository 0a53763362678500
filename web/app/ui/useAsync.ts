import { useLayoutEffect, useMemo, useState } from 'preact/hooks';

/** What `work` comes to, run again when `inputs` change. Empty meanwhile; an outdated result is dropped. */
export function useAsync<T>(work: () => Promise<T>, inputs: unknown[]): { value?: T; error?: unknown } {
  const running = useMemo(work, inputs);
  const [settled, setSettled] = useState<{ of: Promise<T>; value?: T; error?: unknown }>();
  useLayoutEffect(() => {
    let wanted = true;
    running.then(
      (value) => wanted && setSettled({ of: running, value }),
      (error) => wanted && setSettled({ of: running, error }),
    );
    return () => {
      wanted = false;
    };
  }, [running]);
  return settled?.of === running ? settled : {};
}
