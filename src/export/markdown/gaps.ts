import { groupBy } from '../../engine/spec/grouping.ts';
import type { Account, GapCause } from '../../engine/spec/types.ts';
import { POINT_TITLES } from '../../engine/spec/vocabulary.ts';
import { codeAccount, leadRows, LEADS_HEADER } from '../account.ts';
import { inBrief } from './brevity.ts';
import type { Context } from './context.ts';
import { code, heading, table, text } from './syntax.ts';

const PLACES_NAMED = 3;

const CAUSE_TITLES: Record<GapCause, string> = {
  'missing-chunk': 'Scripts that are referred to and absent',
  'missing-body': 'Scripts that the recording did not keep',
  'parse-error': 'Scripts that did not parse',
  unreadable: 'Files that could not be read',
  'source-map': 'Source maps that could not be used',
  'runtime-input': 'Values known only at run time',
  'no-caller': 'Code with no caller found',
  'dynamic-key': 'Names computed at run time',
  'unmodelled-library': 'Libraries that were not understood',
  budget: 'Code too long to follow',
  'not-understood': 'Not understood',
};

export function gapsSection({ spec, place }: Context): string[] {
  if (spec.gaps.length === 0) return ['Nothing was seen that could not be understood.'];
  const sections = [...groupBy(spec.gaps, ({ cause }) => cause)].flatMap(([cause, gaps]) => {
    const remedies = [...new Set(gaps.map(({ remedy }) => remedy))];
    const alike = groupBy(gaps, ({ point, reason, partial, remedy }) =>
      JSON.stringify([point, reason, partial, remedy]),
    );
    const rows = [...alike.values()].map((same) => {
      const { point, reason, partial, remedy } = same[0]!;
      return [
        point === null ? 'Any' : POINT_TITLES[point],
        text(reason),
        code(partial ?? ''),
        remedies.length > 1 ? text(remedy) : '',
        inBrief(same.map(({ evidence }) => place(evidence)).filter(Boolean), PLACES_NAMED),
      ];
    });
    return [
      heading(3, `${CAUSE_TITLES[cause]} (${gaps.length})`),
      remedies.length === 1 ? text(remedies.join('')) : '',
      table(['Point', 'Gap', 'Understood', 'Remedy', 'Evidence'], rows),
    ];
  });
  return ['What was seen and not understood. Findings may be missing behind each of these.', ...sections];
}

export function accountSection(account: Account): string[] {
  const rows = leadRows(account).map((row) => row.map(text));
  return [
    codeAccount(account),
    rows.length > 0 ? 'A lead is a place that could hold a finding. Each ends in one of three ways.' : '',
    table(LEADS_HEADER, rows),
  ];
}
