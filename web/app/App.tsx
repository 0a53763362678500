import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { skinReady } from './brand.ts';
import { engineReady, OUTGROWN, wholeEngine } from './engine.ts';
import { isFirstLevel } from './journey/FirstLevel.tsx';
import { hasSaves } from './play/saves.ts';
import { type Route, useRoute } from './router.ts';
import { ROUTES } from './routes.ts';
import { Notices } from './ui/notices.tsx';
import { Loading, messageOf, Problem } from './ui/Screen.tsx';
import { useAsync } from './ui/useAsync.ts';

/** A newcomer's way to a first game is all that the first download holds. */
function isFirstSteps(route: Route): boolean {
  return route.name === '' || (isFirstLevel(route) && !hasSaves());
}

function Page({ route }: { route: Route }): JSX.Element {
  const [crash, forgetCrash] = useErrorBoundary();
  useLayoutEffect(() => crash && forgetCrash(), [route]);
  const { value: screen, error } = useAsync(async () => {
    const load = ROUTES.get(route.name);
    if (!load) throw new Error('There is no such page in Tilefall.');
    return (
      await Promise.all([load(route), engineReady, skinReady, isFirstSteps(route) || wholeEngine()])
    )[0];
  }, []);
  if (crash || error) return <Problem title="That did not open" message={messageOf(crash ?? error)} />;
  return screen ? <screen.default route={route} /> : <Loading />;
}

export function App(): JSX.Element {
  const route = useRoute();
  const [isOutgrown, setOutgrown] = useState(false);
  useLayoutEffect(() => addEventListener(OUTGROWN, () => setOutgrown(true)), []);
  return (
    <>
      <Page
        key={`${route.name}/${route.name === 'play' ? route.rest : isFirstLevel(route)}/${isOutgrown}`}
        route={route}
      />
      <Notices />
    </>
  );
}
