import { Stage, type View } from '../engine.ts';
import { type Route, unpunctuated } from '../router.ts';
import { hasShape, isObject } from '../storage/store.ts';

const FORMAT = 1;

interface Listed {
  file: string;
  text: string;
}

/** A level on the map. */
export interface Stop {
  number: number;
  /** What its progress, save and best score are kept under. */
  id: string;
  /** Its name in an address. */
  slug: string;
  name: string;
  text: string;
  /** How it opens on some seed. A level with faults has none. */
  opening?: View;
}

export function openingOf(level: string, seed = '0'): View {
  const stage = new Stage(level, seed);
  const view = stage.view();
  stage.free();
  return view;
}

export function addressOf({ slug }: Stop): string {
  return `#/journey/${encodeURIComponent(slug)}`;
}

/** A name may itself end in what looks like punctuation. */
export function stopAt(stops: Stop[], { rest, restAsGiven }: Route): Stop | undefined {
  return (
    stops.find(({ slug }) => slug === restAsGiven) ?? stops.find(({ slug }) => unpunctuated(slug) === rest)
  );
}

function unnumbered(file: string): string {
  return file.replace(/^\d+[-_. ]+/, '');
}

function stopsOf(levels: Listed[]): Stop[] {
  const names = levels.map(({ file }) => unnumbered(file));
  return levels.map(({ file, text }, index) => {
    // Levels are reordered by renumbering their files, so the number is left out unless it is needed.
    const bare = unnumbered(file);
    const key = names.indexOf(bare) === index ? bare : file;
    const stop = { number: index + 1, id: `journey/${key}`, slug: key, name: file, text };
    try {
      const opening = openingOf(text);
      return { ...stop, name: opening.name || file, opening };
    } catch {
      // Opening the level shows its faults.
      return stop;
    }
  });
}

async function fetchStops(): Promise<Stop[]> {
  const response = await fetch('journey.json');
  const journey: unknown = await response.json().catch(() => undefined);
  if (isObject(journey) && Number(journey.format) > FORMAT) {
    throw new Error('This journey needs a newer Tilefall.');
  }
  const levels = isObject(journey) && journey.levels;
  if (!Array.isArray(levels) || !levels.every((level) => hasShape(level, { file: '', text: '' }))) {
    throw new Error('journey.json is missing, or is not a list of levels.');
  }
  if (levels.length === 0) throw new Error('This journey has no levels.');
  return stopsOf(levels);
}

let loaded: Stop[] | undefined;

export async function loadStops(): Promise<Stop[]> {
  loaded ??= await fetchStops();
  return loaded;
}
