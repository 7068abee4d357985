import type { Constant } from '../../engine/spec/types.ts';
import { amountOf } from '../labels.ts';
import type { Context } from './context.ts';
import { table, text } from './syntax.ts';

const CONSTANT_KINDS: Record<Constant['kind'], string> = {
  limit: 'Limit',
  'page-size': 'Page size',
  timeout: 'Timeout',
  interval: 'Interval',
  delay: 'Delay',
  retries: 'Retries',
  default: 'Default',
};

export function constantsSection({ spec, room, mention, cite }: Context): string[] {
  const rows = Object.entries(CONSTANT_KINDS).flatMap(([kind, title]) =>
    spec.points.constants.findings
      .filter((constant) => constant.kind === kind)
      .map((constant) => [
        title,
        text(constant.meaning),
        text(amountOf(constant)),
        mention(constant.calls, room.inCell),
        cite(constant),
      ]),
  );
  return [table(['Kind', 'Meaning', 'Value', 'Calls', 'Evidence'], rows)];
}
