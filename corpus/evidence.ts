// Checks that what a specification quotes really stands in its input. It shares no code with the product.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Evidence, Finding, Spec } from '../src/engine/spec/types.ts';

interface SourceMap {
  readonly sections?: readonly { map: SourceMap }[];
  readonly sources: readonly string[];
  readonly sourcesContent?: readonly (string | null)[];
}

interface Lines {
  readonly text: string;
  readonly lineStarts: readonly number[];
}

/** Gives the text of the file that a piece of evidence names, and the offset that it points at. */
export type Locate = (evidence: Evidence) => { text: string; start: number };

function embeddedSource(map: SourceMap, source: string): string {
  for (const part of map.sections?.map((section) => section.map) ?? [map]) {
    const index = part.sources.indexOf(source);
    if (index >= 0) return part.sourcesContent?.[index] ?? '';
  }
  return '';
}

function load(root: string, { file, source }: Evidence): Lines {
  let text = readFileSync(join(root, file), 'utf8').replace(/^\uFEFF/, '');
  if (source) text = embeddedSource(JSON.parse(text) as SourceMap, source);
  const lineStarts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lineStarts.push(at + 1);
  return { text, lineStarts };
}

export function locator(root: string): Locate {
  const files = new Map<string, Lines>();
  return (evidence) => {
    const key = `${evidence.file}\n${evidence.source}`;
    const lines = files.get(key) ?? load(root, evidence);
    files.set(key, lines);
    const { line = NaN, column = NaN } = evidence;
    return { text: lines.text, start: (lines.lineStarts[line - 1] ?? NaN) + column - 1 };
  };
}

/** Returns the findings that have no evidence, or evidence that is not in the input. */
export function unproven(spec: Partial<Spec>, root: string): Finding[] {
  const locate = locator(root);
  const stands = (evidence: Evidence, byName: boolean): boolean => {
    try {
      if (evidence.line === undefined) return byName && existsSync(join(root, evidence.file));
      const { text, start } = locate(evidence);
      const quoted = evidence.text ?? '';
      return /[^•\s]/.test(quoted) && quoted.split('').every((char, i) => char === '•' || char === text[start + i]);
    } catch {
      return false;
    }
  };
  const points: Record<string, { findings?: readonly Finding[] }> = spec.points ?? {};
  return Object.entries(points).flatMap(([point, { findings = [] }]) =>
    findings.filter(
      (finding) => !finding.evidence?.length || !finding.evidence.every((e) => stands(e, point === 'routes')),
    ),
  );
}
