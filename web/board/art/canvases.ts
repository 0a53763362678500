// A canvas's life. A phone has little memory for them, and may wipe them all while another app is in front.
export type Pen = CanvasRenderingContext2D;

const restorations = new EventTarget();
let era = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Canvases come back one by one, and blank. */
function noteRestored(): void {
  era++;
  clearTimeout(timer);
  timer = setTimeout(() => restorations.dispatchEvent(new Event('restored')));
}

/** Changes when the browser has wiped a canvas, so that what was painted before cannot be trusted. */
export function canvasEra(): number {
  return era;
}

/** Calls back when everything must be painted again. Returns what stops that. */
export function onCanvasesRestored(repaint: () => void): () => void {
  const relay = (): void => repaint();
  restorations.addEventListener('restored', relay);
  return () => restorations.removeEventListener('restored', relay);
}

/** Gives a canvas a size in device pixels, which also clears it. */
export function blank(width: number, height: number, canvas = document.createElement('canvas')): Pen {
  canvas.width = width;
  canvas.height = height;
  canvas.addEventListener('contextrestored', noteRestored);
  const pen = canvas.getContext('2d');
  if (!pen)
    throw new Error('This browser would not let Tilefall draw. Close some tabs, then reload the page.');
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  return pen;
}

/** Gives a canvas's memory back at once, which iOS is slow to do. A pixel stays, since drawing none throws. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 1;
}
