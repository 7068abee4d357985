// What a file's first bytes say about it.
import { decodeText, wideEncodingOf } from './decode.ts';

export const HEAD_LENGTH = 8192;

export type ContentKind = 'zip' | 'gzip' | 'tar' | 'recording' | 'page' | 'script' | 'text' | 'binary';

/** Formats that users bring by mistake, so that the refusal can name them. */
const OTHER_FORMATS: readonly (readonly [start: string, advice: string])[] = [
  ['%PDF', 'a PDF'],
  ['\x89PNG', 'an image'],
  ['\xff\xd8\xff', 'an image'],
  ['GIF8', 'an image'],
  ['\0asm', 'a WebAssembly module'],
  ['7z\xbc\xaf', 'a 7z archive, which must be unpacked first'],
  ['Rar!', 'a RAR archive, which must be unpacked first'],
  ['\xfd7zXZ', 'an xz archive, which must be unpacked first'],
  ['BZh', 'a bzip2 archive, which must be unpacked first'],
  ['\x28\xb5\x2f\xfd', 'a Zstandard archive, which must be unpacked first'],
  ['bplist', 'a Safari web archive, which cannot be read'],
  ['From: <Saved by', 'a page saved as a single file, which holds no scripts'],
];

const PAGE_START = /^<(!doctype\s+html|html|head|body|script|meta|title|link|div|h1|p|pre|center)[\s>]/i;
const SCRIPT_START =
  /^(["']use strict|[;!+(]+\s*(async\b|function\b|\(|(self|window|this|globalThis)\b|\w+\s*=>)|(var|let|const)\s+[\w$]+\s*[=,;]|(var|let|const)\s*[{[]|(async\s+)?function\b[\s\w$*]*\(|class\s+[\w$]+\s*(\{|extends)|import\s*[{*"'(]|import\s+[\w$]+\s*(,|from)|export\s*(\{|\*|default|const|function|class|async)|[\w$]+(\.[\w$]+)*\(|(window|self|globalThis)[.[])/;

function hasAt(bytes: Uint8Array, offset: number, signature: string): boolean {
  return signature.split('').every((char, index) => bytes[offset + index] === char.charCodeAt(0));
}

export function isGzip(bytes: Uint8Array): boolean {
  return hasAt(bytes, 0, '\x1f\x8b');
}

export function isBinary(bytes: Uint8Array): boolean {
  if (wideEncodingOf(bytes)) return false;
  const head = bytes.subarray(0, 512);
  const controls = head.filter((byte) => byte < 9 || (byte > 13 && byte < 27)).length;
  return controls > head.length / 40;
}

export function startsAsPage(text: string): boolean {
  return PAGE_START.test(text.slice(0, HEAD_LENGTH).replace(/^(\s|<!--.*?-->|<\?xml[^>]*>){0,500}/s, ''));
}

function startsAsRecording(text: string): boolean {
  return /^\s*\{/.test(text) && /"log"\s*:\s*\{/.test(text) && /"(entries"\s*:\s*\[|creator"\s*:\s*\{)/.test(text);
}

/** The oldest kind of tar has no signature, but its first header holds the sum of its own bytes, in octal. */
function hasTarChecksum(bytes: Uint8Array): boolean {
  const stated = /^ *([0-7]{3,7})[\0 ]/.exec(String.fromCharCode(...bytes.subarray(148, 156)))?.[1];
  if (stated === undefined || bytes.length < 512) return false;
  const sum = bytes.subarray(0, 512).reduce((all, byte, at) => all + (at >= 148 && at < 156 ? 0x20 : byte), 0);
  return sum === Number.parseInt(stated, 8);
}

export function kindOfContent(bytes: Uint8Array): ContentKind {
  if (hasAt(bytes, 0, 'PK\x03\x04') || hasAt(bytes, 0, 'PK\x05\x06')) return 'zip';
  if (isGzip(bytes)) return 'gzip';
  if (hasAt(bytes, 257, 'ustar') || hasTarChecksum(bytes)) return 'tar';
  if (isBinary(bytes)) return 'binary';
  const text = decodeText(bytes.subarray(0, HEAD_LENGTH));
  if (startsAsRecording(text)) return 'recording';
  if (startsAsPage(text)) return 'page';
  return SCRIPT_START.test(text.replace(/^(\s|\/\/.*|\/\*[^]*?\*\/){0,500}/, '')) ? 'script' : 'text';
}

export function otherFormatOf(bytes: Uint8Array): string | undefined {
  return OTHER_FORMATS.find(([start]) => hasAt(bytes, 0, start))?.[1];
}
