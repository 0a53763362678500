import './settings.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readFile } from '../files.ts';
import { downloadProgress, HOW_TO_KEEP } from '../storage/KeepAdvice.tsx';
import { askToPersist } from '../storage/persist.ts';
import { importProgress, PROGRESS_LIMIT } from '../storage/transfer.ts';
import { Button, FileButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Choice, Slider, Switch } from '../ui/fields.tsx';
import { notify } from '../ui/notices.tsx';
import { messageOf } from '../ui/Screen.tsx';
import { KeysDialog } from './KeysDialog.tsx';
import { changeSettings, type Settings, useSettings } from './settings.ts';
import { ThemePicker } from './ThemePicker.tsx';

const SCHEMES: [Settings['scheme'], string][] = [
  ['system', 'Auto'],
  ['light', 'Light'],
  ['dark', 'Dark'],
];
const SPEEDS: [number, string][] = [
  [0.6, 'Slow'],
  [1, 'Normal'],
  [1.6, 'Fast'],
  [3, 'Rapid'],
];
const VOLUME_STEPS = 10;

async function takeProgress(file: File): Promise<void> {
  try {
    notify(importProgress(await readFile(file, PROGRESS_LIMIT)));
    void askToPersist();
  } catch (error) {
    notify(`Nothing was imported. ${messageOf(error)}`);
  }
}

export default function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const settings = useSettings();
  const [changesKeys, setChangesKeys] = useState(false);
  const bound = <Name extends keyof Settings>(name: Name) => ({
    value: settings[name],
    onChange: (value: Settings[Name]) => changeSettings({ [name]: value }),
  });
  return (
    <>
      <Dialog title="Settings" class="wide" onClose={onClose}>
        <div class="sections">
          <section>
            <h3>Sound</h3>
            <Switch label="Mute" {...bound('muted')} />
            <Slider
              label="Volume"
              max={VOLUME_STEPS}
              value={settings.volume * VOLUME_STEPS}
              onChange={(step) => changeSettings({ volume: step / VOLUME_STEPS, muted: false })}
            />
          </section>
          <section>
            <h3>Tiles</h3>
            <ThemePicker />
          </section>
          <section>
            <h3>Display</h3>
            <Choice label="Colours" options={SCHEMES} {...bound('scheme')} />
            <Choice label="Animation" options={SPEEDS} {...bound('speed')} />
            <Switch label="High contrast" {...bound('highContrast')} />
            <Switch label="Reduced motion" {...bound('reducedMotion')} />
          </section>
          <section>
            <h3>Play</h3>
            <Switch label="Hints when idle" {...bound('idleHints')} />
            <Switch label="Relaxed capsules" note="They fall only when you say" {...bound('relaxed')} />
            <Switch label="Capsule buttons" note="Steer from the screen" {...bound('pad')} />
          </section>
          <section>
            <h3>Keys</h3>
            <Switch label="Letter shortcuts" note="Arrows and Enter always work" {...bound('letterKeys')} />
            {settings.letterKeys && <Button onClick={() => setChangesKeys(true)}>Change keys</Button>}
          </section>
          <section>
            <h3>Progress</h3>
            <p class="note">{HOW_TO_KEEP}</p>
            <div class="row">
              <Button icon="drop" onClick={downloadProgress}>
                Export
              </Button>
              <FileButton accept=".json,application/json" onFile={takeProgress}>
                Import
              </FileButton>
            </div>
          </section>
        </div>
      </Dialog>
      {changesKeys && <KeysDialog onClose={() => setChangesKeys(false)} />}
    </>
  );
}
