// The account of a reading, worded alike for every output.
import type { Account } from '../engine/spec/types.ts';
import { POINT_TITLES, POINTS } from '../engine/spec/vocabulary.ts';
import { sizeText } from './text.ts';

export const LEADS_HEADER = ['Point', 'Leads that gave findings', 'Open, in gaps', 'Dismissed'];

export function codeAccount({ code }: Account): string {
  const shares = [
    [code.app, "was read as the app's own"],
    [code.guessedLibrary, 'looks like libraries, and was read where it held leads'],
    [code.provenLibrary, 'is proven to be libraries'],
    [code.repeated, 'is a second copy of code that was read'],
  ] as const;
  const said = shares.flatMap(([size, how]) => (size > 0 ? `${sizeText(size)} ${how}` : []));
  return said.length > 0 ? `Of the scripts, ${said.join('; ')}.` : '';
}

export function leadRows({ leads }: Account): string[][] {
  return POINTS.flatMap((point) => {
    const { found, open, dismissed } = leads[point];
    const reasons = Object.entries(dismissed).map(([reason, count]) => `${count} ${reason}`);
    return found + open + reasons.length > 0
      ? [[POINT_TITLES[point], String(found), String(open), reasons.join(', ')]]
      : [];
  });
}
