// The one place where the editor meets its own wasm module.
import init from '../../wasm/studio.js';
import address from '../../wasm/studio_bg.wasm?url';

export type {
  Edit,
  Fault,
  Field,
  Imported,
  Outline,
  Report,
  Sheet,
  Solved,
  Tool,
} from '../../wasm/studio.js';
export { applyEdit, importLevel, outline, palette, placing, Trial, Tuner } from '../../wasm/studio.js';

/** Compiled once, for the page and its workers. No editor screen is shown before this resolves. */
export const studioReady: Promise<WebAssembly.Module> = (async () => {
  const module = await WebAssembly.compile(await (await fetch(address)).arrayBuffer());
  await init({ module_or_path: module });
  return module;
})();
