import { lazyDialog } from './ui/lazy.tsx';

export const SettingsDialog = lazyDialog(() => import('./settings/SettingsDialog.tsx'));
export const HelpDialog = lazyDialog(() => import('./help/HelpDialog.tsx'));
export const ShareDialog = lazyDialog(() => import('./replay/ShareDialog.tsx'));
