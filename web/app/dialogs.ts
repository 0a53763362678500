import { wholeEngine } from './engine.ts';
import { lazyDialog } from './ui/lazy.tsx';

export const SettingsDialog = lazyDialog(() => import('./settings/SettingsDialog.tsx'));
export const HelpDialog = lazyDialog(
  async () => (await Promise.all([import('./help/HelpDialog.tsx'), wholeEngine()]))[0],
);
export const ShareDialog = lazyDialog(() => import('./replay/ShareDialog.tsx'));
export const ReviewDialog = lazyDialog(
  async () => (await Promise.all([import('./review/ReviewDialog.tsx'), wholeEngine()]))[0],
);
