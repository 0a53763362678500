// Text packed into an address: a version, a dot, then zlib data in base64url. Zlib's checksum shows up damage.
const VERSION = 1;
/** In characters. Browsers refuse addresses not much longer. */
export const LONGEST_LINK = 500_000;
const DAMAGED = 'This link is damaged or incomplete. Ask for it again, and copy all of it.';

/** The whole address of a route with `text` packed after it, such as `https://…/#/replay/1.eJx…`. */
export async function linkTo(route: string, text: string): Promise<string> {
  const zipped = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const packed = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return new URL(`#/${route}/${VERSION}.${packed}`, location.href).href;
}

/** Rejects with a `RangeError` as soon as there are more than `limit` bytes. */
async function unzipped(base64url: string, limit: number): Promise<string> {
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > limit) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  const base64 = base64url.replaceAll('-', '+').replaceAll('_', '/');
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Response(stream.pipeThrough(counter)).text().catch((error) => {
    throw size > limit ? new RangeError() : error;
  });
}

/** The text in the last part of such an address. Rejects with a message for the player, and stops at `limit` bytes. */
export async function unpackLink(packed: string, limit: number): Promise<string> {
  // Mail breaks a long line, and Markdown escapes an underscore.
  const [, version, data = ''] = /^(\d+)\.([\w-]*)/.exec(packed.replace(/[\s\\\p{Cf}]/gu, '')) ?? [];
  if (Number(version) > VERSION) throw new Error('This link needs a newer Tilefall.');
  // Chat programs take a last `_` or `-` for punctuation, or add an `_` for emphasis. The checksum tells which is right.
  for (const mended of [data, `${data}_`, `${data}-`, data.replace(/_$/, ''), data.replace(/__$/, '')]) {
    try {
      return await unzipped(mended, limit);
    } catch (error) {
      if (error instanceof RangeError)
        throw new Error(`This link is too large: the limit is ${limit / 2 ** 20} MiB.`);
    }
  }
  throw new Error(DAMAGED);
}
