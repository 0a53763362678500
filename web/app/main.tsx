import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/overlays.css';
import { render } from 'preact';
import { App } from './App.tsx';
import { engineReady } from './engine.ts';
import { keepOffline } from './offline/register.ts';
import { followSettings } from './settings/settings.ts';
import { takeInEarlierRecords } from './storage/earlier.ts';
import { surviveTranslation } from './ui/translation.ts';

// An earlier version may still be open in another tab.
addEventListener('hashchange', takeInEarlierRecords);
surviveTranslation();
followSettings();
document.getElementById('cannot-start')?.remove();
void takeInEarlierRecords().then(() => render(<App />, document.getElementById('app') as HTMLElement));
addEventListener('gamepadconnected', async () => (await import('./ui/gamepad.ts')).pollGamepads());
// Without a service worker the game still plays, only not offline. Without the engine, the app says why.
engineReady.then(import.meta.env.PROD ? keepOffline : undefined).catch(() => {});
