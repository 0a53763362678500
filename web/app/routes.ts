import type { ComponentType } from 'preact';
import Home from './home/Home.tsx';
import FirstLevel, { isFirstLevel } from './journey/FirstLevel.tsx';
import type { Route } from './router.ts';

type Load = (route: Route) => Promise<{ default: ComponentType<{ route: Route }> }>;

/** Screens by the first part of the address. People keep and share these, so none may ever be dropped. */
export const ROUTES = new Map<string, Load>([
  ['', async () => ({ default: Home })],
  ['games', () => import('./games/Games.tsx')],
  [
    'play',
    ({ rest }) => (rest === 'capsule' ? import('./capsule/Capsule.tsx') : import('./play/BuiltIn.tsx')),
  ],
  [
    'journey',
    async (route) => (isFirstLevel(route) ? { default: FirstLevel } : import('./journey/Journey.tsx')),
  ],
  ['versus', () => import('./versus/Versus.tsx')],
  ['daily', () => import('./daily/Daily.tsx')],
  ['emoji', () => import('./emoji/Emoji.tsx')],
  ['replay', () => import('./replay/ReplayScreen.tsx')],
  ['edit', () => import('./editor/Editor.tsx')],
  ['level', () => import('./editor/Shared.tsx')],
  ['served', () => import('./play/Served.tsx')],
]);
