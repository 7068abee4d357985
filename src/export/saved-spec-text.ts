// Apart from the parser, so that telling what a file is does not load zod.

const HEAD_BYTES = 4096;
/** The longest string that a JavaScript engine holds. */
const LARGEST_BYTES = 2 ** 29 - 24;

/** PowerShell's `>` saves UTF-16 with a byte-order mark. */
export async function decodeSavedFile(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** The text of a file that is meant as a saved specification, even a damaged one; nothing for any other file. */
export async function savedSpecText(file: Blob): Promise<string | undefined> {
  const head = await decodeSavedFile(file.slice(0, HEAD_BYTES));
  // A HAR is JSON too, and can be far too big to read whole.
  if (!/^\s*\{\s*"/.test(head) || /"log"\s*:\s*\{/.test(head) || file.size > LARGEST_BYTES) return undefined;
  const text = await decodeSavedFile(file);
  const startsAsOurs = /^\s*\{\s*"format"\s*:\s*\d+\s*,\s*"(app|points)"/.test(head);
  return startsAsOurs || (/"points"\s*:\s*\{/.test(text) && /"findings"\s*:\s*\[/.test(text)) ? text : undefined;
}
