import type { Call, Field, Gap, Progress } from '../spec/types.ts';
import type { Limits } from './limits.ts';

/** A file as a host hands it over. Nothing is read until it is needed. */
export interface InputFile {
  /** With `/` between folders, relative to what the user gave. */
  readonly path: string;
  readonly size: number;
  /** True if the user named this very file, rather than a folder that holds it. */
  readonly given?: boolean;
  open(): Promise<Blob>;
  /** The whole content, where a host can give it more quickly than through a Blob. */
  bytes?(): Promise<Uint8Array<ArrayBuffer>>;
}

export interface ReadOptions {
  readonly onProgress?: (progress: Progress) => void;
  /** Replaces some of the default limits. */
  readonly limits?: Partial<Limits>;
  /** Texts that hold only the app's own words, such as its saved specification. A recording may show these words. */
  readonly ownTexts?: readonly string[];
  /** A host's own Brotli decoder. It throws a RangeError rather than give more than `limit` bytes. */
  readonly brotli?: (packed: Uint8Array<ArrayBuffer>, limit: number) => Uint8Array<ArrayBuffer>;
}

/** A file of the app, decoded. */
export interface TextFile {
  /** Relative to the app's root. Evidence names this. */
  readonly path: string;
  readonly text: string;
  /** Present when the text is our own rewriting of a file: the stretch of that file which a stretch stands for. */
  readonly sourceOf?: (start: number, end: number) => Span;
}

export interface Script {
  /** The file that holds the script: the script itself, or a page. */
  readonly file: TextFile;
  /** The path that imports know it by, without a saved page's `.download`, a query or `.gz`. */
  readonly address: string;
  /** The script's range in `file.text`. */
  readonly start: number;
  readonly end: number;
}

/** A range of UTF-16 units in a file. */
export interface Span {
  readonly file: TextFile;
  readonly start: number;
  readonly end: number;
}

export interface PageAttribute {
  readonly value: string;
  readonly span: Span;
}

/** An element of an HTML page, with the text directly and indirectly inside it. */
export interface PageElement {
  readonly tag: string;
  readonly attributes: ReadonlyMap<string, PageAttribute>;
  readonly text: string;
  readonly span: Span;
  readonly parent: PageElement | undefined;
}

export interface Page {
  readonly file: TextFile;
  /** In document order. */
  readonly elements: readonly PageElement[];
}

export interface OriginalPlace {
  readonly source: string;
  readonly line: number;
  readonly column: number;
  readonly name?: string;
}

/** What some JSON values had in common: names and types, and no value that is not enum-like. */
export interface Shape {
  /** Absent if the values were null or of several types. */
  readonly type?: Field['type'];
  readonly format?: 'date' | 'date-time';
  readonly mixed?: boolean;
  /** Absent at least once. */
  readonly optional?: boolean;
  readonly nullable?: boolean;
  readonly values?: readonly string[];
  /** There were other strings than those in `values`. */
  readonly isOpen?: boolean;
  /** A limit left out some of its fields. */
  readonly isCut?: boolean;
  readonly fields?: ReadonlyMap<string, Shape>;
  /** The items of an array, or the values of an object that is keyed by ids. */
  readonly items?: Shape;
}

/** The recorded requests that share an address, a method and a status. */
export interface Exchange {
  readonly recording: string;
  /** The first one's place in the recording, from 1. */
  readonly entry: number;
  readonly protocol: Call['protocol'];
  readonly method: string | null;
  readonly origin: string;
  /** As it was sent, so it can hold personal values. It is for matching, never for output. */
  readonly path: string;
  readonly operation?: Call['operation'];
  /** Absent if no reply came. */
  readonly status?: number;
  readonly query: readonly string[];
  readonly headers: readonly string[];
  readonly encoding?: Call['encoding'];
  readonly body?: Shape;
  readonly reply?: Shape;
  /** A file of the app, such as a catalogue. It can confirm a call in the code, but is no call by itself. */
  readonly isStatic: boolean;
  /** Sent to asbuilt's own mock, whose replies are invented and so are left out. */
  readonly isMocked?: boolean;
}

/** Tells the app's own words from values. */
export interface Words {
  /** Whether there is code to know words from. */
  readonly hasCode: boolean;
  /** Whether each word of the text is spelled in the app's code, or is common to all apps. */
  isKnown(text: string): boolean;
  /** Whether the text holds what a recording shows as a credential or a personal value. */
  isPrivate(text: string): boolean;
  /** Whether a recording shows this text as some thing's id, slug or name. */
  isId(text: string): boolean;
}

export interface Traffic {
  /** Where the app itself was served from, in each recording. */
  readonly origins: readonly string[];
  readonly exchanges: readonly Exchange[];
  readonly words: Words;
}

/** Everything that the user's input holds about one app. */
export interface AppInput {
  /** Sorted by path, with no two the same. */
  readonly scripts: readonly Script[];
  readonly pages: readonly Page[];
  /** JSON files and web manifests: catalogues, settings, build manifests. */
  readonly data: readonly TextFile[];
  /** Every path and address under the root, read or not, so that a file's name can be evidence and an absent chunk can be told. */
  readonly paths: readonly string[];
  readonly notes: readonly string[];
  /** A map is checked when it is first used, so read this after the evidence has been quoted. */
  readonly gaps: readonly Gap[];
  /** Present when the input holds a recording. */
  readonly traffic?: Traffic;
  hasSourceMap(file: TextFile): boolean;
  /** Whether a file's map lists one of its sources in `ignoreList`, as code that is not the author's. */
  isIgnoredSource(file: TextFile, source: string): boolean;
  /** Where a position came from, if a source map says. A map is decoded when first asked. */
  originalOf(file: TextFile, offset: number): OriginalPlace | undefined;
  /** The text of one of the sources that a file's map names, if the map holds it. */
  originalTextOf(file: TextFile, source: string): string | undefined;
}
