import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { App } from './App.tsx';
import { followSettings } from './settings/settings.ts';

followSettings();
render(<App />, document.getElementById('app') as HTMLElement);
