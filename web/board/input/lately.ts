// What the player last worked the page with. A laptop can have a touch screen, and a tablet a keyboard.
let last: string | undefined;

// The package may be imported where there is no DOM.
globalThis.addEventListener?.('keydown', () => (last = 'key'), true);
globalThis.addEventListener?.('pointerdown', ({ pointerType }) => (last = pointerType), true);

export function usesTouch(): boolean {
  return last === undefined ? matchMedia('(pointer: coarse)').matches : last === 'touch' || last === 'pen';
}
