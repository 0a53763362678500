import type { ComponentType } from 'preact';
import Home from './home/Home.tsx';
import BuiltIn from './play/BuiltIn.tsx';
import type { Route } from './router.ts';

type Load = (route: Route) => Promise<{ default: ComponentType<{ route: Route }> }>;

/** Screens by the first part of the address. People keep and share these, so none may ever be dropped. */
export const ROUTES = new Map<string, Load>([
  ['', async () => ({ default: Home })],
  ['play', async ({ rest }) => (rest === 'capsule' ? import('./capsule/Capsule.tsx') : { default: BuiltIn })],
  ['journey', () => import('./journey/Journey.tsx')],
  ['daily', () => import('./daily/Daily.tsx')],
  ['emoji', () => import('./emoji/Emoji.tsx')],
  ['replay', () => import('./replay/ReplayScreen.tsx')],
  ['edit', () => import('./editor/Editor.tsx')],
  ['level', () => import('./editor/Shared.tsx')],
  ['served', () => import('./play/Served.tsx')],
]);
