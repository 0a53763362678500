import type { JSX } from 'preact';
import text from '../../../levels/journey/001-sweetheart.toml?raw';
import { MEADOW } from '../lands/meadow.ts';
import { type Route, seedOf } from '../router.ts';
import { JourneyLevel } from './JourneyLevel.tsx';

const slug = 'sweetheart';
const STOP = { number: 1, id: `journey/${slug}`, slug, name: 'Sweetheart', text };

/** A site that was exported with levels of its own has another first level. */
const IS_OURS = !document.querySelector('meta[name=tilefall-play]');
export const JOURNEY_START = IS_OURS ? `#/journey/${slug}` : '#/journey?next';

export function isFirstLevel({ name, rest }: Route): boolean {
  return IS_OURS && name === 'journey' && rest === slug;
}

/** It needs neither the list of levels nor the engine's second download, unless there is a game to resume. */
export default function FirstLevel({ route }: { route: Route }): JSX.Element {
  return <JourneyLevel stop={STOP} land={MEADOW} seed={seedOf(route)} />;
}
