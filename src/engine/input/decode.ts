export type WideEncoding = 'utf-16le' | 'utf-16be';

// Node's decoder reads Windows-1252 as Latin-1, which differs in these 32 characters.
const WINDOWS_1252_FROM_0X80 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** Tells UTF-16 by its byte-order mark, or by the zero bytes beside two opening ASCII characters. */
export function wideEncodingOf(bytes: Uint8Array): WideEncoding | undefined {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return undefined;
}

function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\u0080-\u009f]/g, (control) => WINDOWS_1252_FROM_0X80.charAt(control.charCodeAt(0) - 0x80));
}

function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

/** Decodes UTF-8, UTF-16 or Windows-1252, without the byte-order mark. Line endings stay as they are. */
export function decodeText(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // UTF-8 that was cut or damaged in a few places is still UTF-8.
    const text = new TextDecoder().decode(bytes);
    const sound = countOf(/[\u0080-\ufffc]/g, text);
    return sound >= countOf(/\ufffd/g, text) ? text : decodeWindows1252(bytes);
  }
}

/** Undefined if the text is not base64. A last group that was cut short is dropped. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> | undefined {
  let binary: string;
  try {
    binary = atob(text.length % 4 === 1 && !/\s/.test(text) ? text.slice(0, -1) : text);
  } catch {
    return undefined;
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
