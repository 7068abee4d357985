import type { InputFile } from './types.ts';

export function fileFromBytes(path: string, bytes: Uint8Array<ArrayBuffer>): InputFile {
  return {
    path,
    size: bytes.length,
    open: () => Promise.resolve(new Blob([bytes])),
    bytes: () => Promise.resolve(bytes),
  };
}

/** An input from paths and their texts. */
export function filesFromTexts(texts: Readonly<Record<string, string>>): InputFile[] {
  const encoder = new TextEncoder();
  return Object.entries(texts).map(([path, text]) => fileFromBytes(path, encoder.encode(text)));
}
