import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/overlays.css';
import { render } from 'preact';
import { App } from './App.tsx';
import { engineReady } from './engine.ts';
import { keepOffline } from './offline/register.ts';
import { followSettings } from './settings/settings.ts';

followSettings();
render(<App />, document.getElementById('app') as HTMLElement);
addEventListener('gamepadconnected', async () => (await import('./ui/gamepad.ts')).pollGamepads());
// Without a service worker the game still plays, only not offline.
if (import.meta.env.PROD) engineReady.then(keepOffline).catch(() => {});
