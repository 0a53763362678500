import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LAST_LEVEL } from '../capsule/run.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Choice } from '../ui/fields.tsx';
import type { Terms } from './Bout.ts';
import { nameOf } from './words.ts';

const RIVALS: [Terms['bot'], string][] = [
  ['easy', 'Easy'],
  ['medium', 'Medium'],
  ['hard', 'Hard'],
  [undefined, 'Friend'],
];
const SPEEDS: [Terms['speed'], string][] = [
  ['low', 'Low'],
  ['medium', 'Medium'],
  ['high', 'High'],
];

interface Props {
  from: Terms;
  onStart: (terms: Terms) => void;
  onClose: () => void;
  children?: ComponentChildren;
}

export function Setup({ from, onStart, onClose, children }: Props): JSX.Element {
  const [terms, setTerms] = useState(from);
  const stepper = (level: number, side: number): JSX.Element => {
    const name = nameOf(side, terms);
    const step = (by: number): void => {
      const levels = terms.levels.with(side, Math.min(Math.max(level + by, 0), LAST_LEVEL));
      setTerms({ ...terms, levels: levels as Terms['levels'] });
    };
    return (
      <div key={side} class="handicap">
        <span>{name}</span>
        <Button icon="minus" label={`Lower level for ${name}`} onClick={() => step(-1)} />
        <b aria-live="polite">Level {level}</b>
        <Button icon="plus" label={`Higher level for ${name}`} onClick={() => step(1)} />
      </div>
    );
  };
  return (
    <Dialog title="Versus" class="split setup" onClose={onClose}>
      <div class="stack">
        <p class="note">
          Clear your viruses first. Clear two lines with one capsule, and halves drop into the other bottle.
          Three rounds win.
        </p>
        <Choice
          label="Against"
          options={RIVALS}
          value={terms.bot}
          onChange={(bot) => setTerms({ ...terms, bot })}
        />
      </div>
      <div class="stack">
        <Choice
          label="Speed"
          options={SPEEDS}
          value={terms.speed}
          onChange={(speed) => setTerms({ ...terms, speed })}
        />
        {terms.levels.map(stepper)}
        <Button kind="primary" icon="play" onClick={() => onStart(terms)}>
          Start
        </Button>
        {children}
      </div>
    </Dialog>
  );
}
