import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { engineReady } from './engine.ts';
import { type Route, useRoute } from './router.ts';
import { ROUTES } from './routes.ts';
import { Notices } from './ui/notices.tsx';
import { Loading, messageOf, Problem } from './ui/Screen.tsx';
import { useAsync } from './ui/useAsync.ts';

function Page({ route }: { route: Route }): JSX.Element {
  const [crash, forgetCrash] = useErrorBoundary();
  useLayoutEffect(() => crash && forgetCrash(), [route]);
  const { value: screen, error } = useAsync(async () => {
    const load = ROUTES.get(route.name);
    if (!load) throw new Error('There is no such page in Tilefall.');
    return (await Promise.all([load(route), engineReady]))[0];
  }, []);
  if (crash || error) return <Problem title="That did not open" message={messageOf(crash ?? error)} />;
  return screen ? <screen.default route={route} /> : <Loading />;
}

export function App(): JSX.Element {
  const route = useRoute();
  return (
    <>
      <Page key={route.name === 'play' ? `play/${route.rest}` : route.name} route={route} />
      <Notices />
    </>
  );
}
