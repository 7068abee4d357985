import { InputError } from './input-error.ts';

const MB = 1024 * 1024;

/** How much input is taken. Sizes are in bytes, after unpacking. */
export const LIMITS = {
  files: 100_000,
  /** Scripts, pages and JSON files together. */
  code: 400 * MB,
  /** One script, page, JSON file or source map, or one entry of a recording. */
  file: 128 * MB,
  /** Maps past this are left out with a gap, since the app can be read without them. */
  maps: 512 * MB,
  recording: 2048 * MB,
  /** All that archives and compressed files unpack to. */
  unpacked: 1536 * MB,
  /** Archives within archives. */
  nesting: 3,
} as const;

/** How much of one recording is kept. What is past these is left out with a gap. */
export const RECORDING_LIMITS = {
  /** Pages that differ. A server that writes each anew would otherwise fill memory with near copies. */
  pages: 2000,
  /** The fields of one object in a body or a reply. */
  fields: 5000,
  /** Objects and lists within each other. */
  depth: 64,
} as const;

export type Limits = Readonly<Record<keyof typeof LIMITS, number>>;

export function sizeText(bytes: number): string {
  if (bytes >= 1024 * MB) return `${Number((bytes / 1024 / MB).toFixed(1))} GB`;
  return bytes >= MB ? `${Math.round(bytes / MB)} MB` : `${Math.ceil(bytes / 1024)} KB`;
}

const ONLY_THE_BUILD = "Give only the app's build folder.";

export function tooManyFiles(limit: number): InputError {
  const count = limit.toLocaleString('en-US');
  return new InputError(`The input has more files than the limit of ${count}. ${ONLY_THE_BUILD}`);
}

export function tooMuchCode(limit: number): InputError {
  return new InputError(`The scripts, pages and JSON files pass the limit of ${sizeText(limit)}. ${ONLY_THE_BUILD}`);
}

export function fileTooLarge(path: string, limit: number): InputError {
  return new InputError(`${path} is larger than the limit of ${sizeText(limit)} for one file. Leave it out.`);
}

export function recordingTooLarge(path: string, limit: number): InputError {
  return new InputError(
    `${path} is larger than the limit of ${sizeText(limit)} for a recording. Record a shorter session.`,
  );
}

export function unpacksTooFar(path: string, limit: number): InputError {
  return new InputError(`${path} unpacks to more than the limit of ${sizeText(limit)}. ${ONLY_THE_BUILD}`);
}
