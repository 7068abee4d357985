// Checks that each "Original" excerpt marks text that belongs to its finding: npx tsx corpus/originals.ts FOLDER...
import type { Evidence } from '../src/engine/spec/types.ts';
import { readAndAnalyse } from '../src/node/analyse-paths.ts';
import { excerptKey } from '../src/report/excerpt.ts';
import { makeExcerpts } from '../src/report/make-excerpts.ts';
import { findingsOf } from '../src/review/review.ts';

/** Words, and numbers by their value. */
function wordsOf(text: string): string[] {
  const words = text.replace(/(?<=\d)_(?=\d)/g, '').match(/[\p{L}_$][\p{L}\p{N}_$]+|\d[\d.]*(e\d+)?/gu) ?? [];
  return words.map((word) => (/^\d/.test(word) ? String(Number(word)) : word));
}

/** A quoted text must be in the mark. Where the code has none, one of its words must. */
function belongs({ text = '' }: Evidence, marked: string): boolean {
  const texts = [...text.matchAll(/(["'`])(.*?)\1/gs)].map(([, , inner = '']) => inner.replace(/\$\{.*?\}/g, ' '));
  const quoted = texts.flatMap(wordsOf);
  const held = new Set(wordsOf(marked));
  return (quoted.length > 0 ? quoted : wordsOf(text)).some((word) => held.has(word));
}

for (const folder of process.argv.slice(2)) {
  const { input, spec } = await readAndAnalyse([folder], {});
  if (!input) throw new Error(`${folder} is a saved specification. Give a build.`);
  const excerpts = makeExcerpts(input, spec);
  const mapped = findingsOf(spec).flatMap(({ finding }) => finding.evidence.filter(({ original }) => original));
  let shown = 0;
  let unrelated = 0;
  for (const evidence of mapped) {
    const original = excerpts[excerptKey(evidence)]?.original;
    if (!original) continue;
    shown++;
    const marked = original.text.slice(original.start, original.end);
    if (original.firstLine >= 1 && belongs(evidence, marked)) continue;
    unrelated++;
    console.log(`  ${original.source}:${original.line} marks ${JSON.stringify(marked)} for ${evidence.text}`);
  }
  console.log(`${folder}: ${mapped.length} mapped, ${shown} shown as original, ${unrelated} unrelated`);
  if (unrelated > 0) process.exitCode = 1;
}
