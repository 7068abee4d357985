// TypeScript's literals and comments. Whatever came from the input passes through one, and so stays text.
import type { Finding } from '../../engine/spec/types.ts';
import type { Scalar } from '../entity-fields.ts';
import { placeOf, reviewRemarks } from '../labels.ts';
import { oneLine, printable } from '../text.ts';

export type Names = ReadonlyMap<Finding, string>;

export const literal = (value: Scalar): string => printable(JSON.stringify(value));
export const key = (name: string): string => (/^[A-Za-z_$][\w$]*$/.test(name) ? name : literal(name));
export const union = (values: readonly Scalar[]): string => [...new Set(values)].map(literal).join(' | ') || 'never';

export function comment(lines: readonly (string | false | undefined)[], indent = ''): string {
  const safe = lines.flatMap((line) =>
    line
      ? oneLine(line)
          .replaceAll('*/', '*\\/')
          .replace(/(?<!\w)@/g, '\\@')
      : [],
  );
  if (safe.length <= 1) return safe.map((line) => `${indent}/** ${line} */\n`).join('');
  return `${indent}/**\n${safe.map((line) => `${indent} * ${line}\n`).join('')}${indent} */\n`;
}

export function remarksOn(finding: Finding): string[] {
  const [first] = finding.evidence;
  const source = first && `${finding.certainty === 'inferred' ? 'Inferred from' : 'From'} ${placeOf(first)}`;
  return [...reviewRemarks(finding), ...(source ? [source] : [])];
}
