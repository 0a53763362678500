import { useLayoutEffect, useState } from 'preact/hooks';

/** A game or a replay that is shown in the editor's place. */
export type Outing = { level: string } | { replay: string };

/** An outing has an entry in the browser's history, so that Back ends it and nothing more. */
export function useOuting(): { outing?: Outing; goOut: (outing: Outing) => void; comeBack: () => void } {
  const [outing, setOuting] = useState<Outing>();
  useLayoutEffect(() => {
    const end = (): void => setOuting(undefined);
    addEventListener('popstate', end);
    return () => removeEventListener('popstate', end);
  }, []);
  return {
    outing,
    goOut(next) {
      // A reload, or Forward, may have left the editor on the entry of an earlier outing.
      if (!history.state?.isOuting) history.pushState({ isOuting: true }, '');
      setOuting(next);
    },
    comeBack() {
      setOuting(undefined);
      if (history.state?.isOuting) history.back();
    },
  };
}
