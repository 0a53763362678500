import { Stage, type View } from '../engine.ts';
import { type Route, unpunctuated } from '../router.ts';
import { hasShape, isObject } from '../storage/store.ts';

const FORMAT = 2;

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
  /** Past the journey's end, it is empty until this device has drawn the level. */
  text: string;
  /** How it opens on some seed. A level with faults has none. */
  opening?: View;
}

export interface Journey {
  stops: Stop[];
  /** Whether generated levels follow the last. */
  isEndless: boolean;
}

export function openingOf(level: string, seed = '0'): View {
  const stage = new Stage(level, seed);
  const view = stage.view();
  stage.free();
  return view;
}

export function addressOf({ slug }: Stop): string {
  return `#/journey/${slug.split('/').map(encodeURIComponent).join('/')}`;
}

/** A name may itself end in what looks like punctuation. */
export function stopAt(stops: Stop[], { rest, restAsGiven }: Route): Stop | undefined {
  return (
    stops.find(({ slug }) => slug === restAsGiven) ?? stops.find(({ slug }) => unpunctuated(slug) === rest)
  );
}

/** It is dealt only when it is looked at, since most screens need one level of the hundred. */
export function stopOf(number: number, slug: string, text: string, unnamed: string): Stop {
  let dealt: { view?: View } | undefined;
  return {
    number,
    id: `journey/${slug}`,
    slug,
    text,
    get name() {
      return this.opening?.name || unnamed;
    },
    get opening() {
      try {
        dealt ??= { view: openingOf(text) };
      } catch {
        // Opening the level shows its faults.
        dealt = {};
      }
      return dealt.view;
    },
  };
}

function unnumbered(file: string): string {
  return file.replace(/^\d+[-_. ]+/, '');
}

function stopsOf(levels: Listed[]): Stop[] {
  const names = levels.map(({ file }) => unnumbered(file));
  return levels.map(({ file, text }, index) => {
    // Levels are reordered by renumbering their files, so the number is left out unless it is needed.
    const bare = unnumbered(file);
    return stopOf(index + 1, names.indexOf(bare) === index ? bare : file, text, file);
  });
}

async function fetchJourney(): Promise<Journey> {
  const response = await fetch('journey.json');
  const journey: unknown = await response.json().catch(() => undefined);
  const { format, levels, endless } = isObject(journey) ? journey : ({} as Record<string, unknown>);
  if (Number(format) > FORMAT) throw new Error('This journey needs a newer Tilefall.');
  if (!Array.isArray(levels) || !levels.every((level) => hasShape(level, { file: '', text: '' }))) {
    throw new Error('journey.json is missing, or is not a list of levels.');
  }
  if (levels.length === 0) throw new Error('This journey has no levels.');
  return { stops: stopsOf(levels), isEndless: endless === true };
}

let loaded: Journey | undefined;

export async function loadJourney(): Promise<Journey> {
  loaded ??= await fetchJourney();
  return loaded;
}
