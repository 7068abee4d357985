// Data inside a page is gzipped JSON in base64: a fraction of the size, and no text in it can end its element.

export type Packed = Uint8Array<ArrayBuffer>;

/** The ids of the elements that hold a page's data. */
export type Slot = 'spec' | 'excerpts' | 'report-template' | 'sample-1' | 'sample-2';

const ARGUMENTS_AT_ONCE = 0x8000;

export async function pack(value: unknown): Promise<Packed> {
  const stream = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function unpack<Value>(packed: Packed): Promise<Value> {
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  return JSON.parse(await new Response(stream).text()) as Value;
}

function toBase64(packed: Packed): string {
  let binary = '';
  for (let at = 0; at < packed.length; at += ARGUMENTS_AT_ONCE) {
    binary += String.fromCharCode(...packed.subarray(at, at + ARGUMENTS_AT_ONCE));
  }
  return btoa(binary);
}

export function fromBase64(text: string): Packed {
  const binary = atob(text);
  const packed = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) packed[at] = binary.charCodeAt(at);
  return packed;
}

/** Adds data to a page, before the last `</body>`: its script can hold those letters too. */
export async function withSlots(page: string, values: Partial<Record<Slot, unknown>>): Promise<string> {
  const end = page.lastIndexOf('</body>');
  if (end < 0) throw new Error('The page template is damaged. Build or install asbuilt again.');
  const elements = await Promise.all(
    Object.entries(values).map(
      async ([slot, value]) => `<script type="application/gzip" id="${slot}">${toBase64(await pack(value))}</script>\n`,
    ),
  );
  return page.slice(0, end) + elements.join('') + page.slice(end);
}
