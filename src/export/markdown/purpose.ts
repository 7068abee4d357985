import { groupBy } from '../../engine/spec/grouping.ts';
import type { Purpose } from '../../engine/spec/types.ts';
import { reviewRemarks } from '../labels.ts';
import type { Context } from './context.ts';
import { table, text, written } from './syntax.ts';

const KIND_TITLES: Record<Exclude<Purpose['kind'], 'statement'>, string> = {
  title: 'Title',
  description: 'Description',
  navigation: 'Navigation',
  noun: 'Main nouns',
  language: 'Languages',
  stack: 'Built with',
};

export function purposeSection({ spec, cite, place }: Context): string[] {
  const kinds = groupBy(spec.points.purpose.findings, ({ kind }) => kind as string);
  const statements = (kinds.get('statement') ?? []).map((one) => `> ${written(one.text)}\n>\n> ${cite(one)}`);
  const rows = Object.entries(KIND_TITLES).flatMap(([kind, title]) => {
    const findings = kinds.get(kind) ?? [];
    // Single words share a row, unless a reviewer had something to say of one.
    const alone = findings.filter((one) => kind === 'title' || kind === 'description' || reviewRemarks(one).length > 0);
    const together = findings.filter((one) => !alone.includes(one));
    const ownRows = alone.map((one) => [title, text(one.text), cite(one)]);
    const [first, second] = together;
    if (!first) return ownRows;
    const words = together.map((one) => text(one.text)).join(', ');
    return [...ownRows, [title, words, place(first.evidence) + (second ? ' and others' : '')]];
  });
  return [...statements, table(['What', 'As the app has it', 'Evidence'], rows)];
}
