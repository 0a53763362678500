// The wasm is inside the script, so that Node, bundlers and plain pages all load it alike, with no await.
import { initSync } from '../wasm/package.js';
import address from '../wasm/package_bg.wasm?url';

const bytes = atob(address.slice(address.indexOf(',') + 1));
initSync({ module: Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)) });
