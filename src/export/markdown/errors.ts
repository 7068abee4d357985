import { groupBy } from '../../engine/spec/grouping.ts';
import { compareText } from '../../engine/spec/ids.ts';
import type { AppError } from '../../engine/spec/types.ts';
import type { Context } from './context.ts';
import { code, createAnchors, heading, link, table, text } from './syntax.ts';

const FEW_ERRORS = 60;
const FEW_IN_AREA = 5;

/** The first word of a translation key names the part of the app that shows the message. */
function messageGroups(messages: readonly AppError[]): [string, readonly AppError[]][] {
  const areaOf = ({ key }: AppError): string | undefined => /^([\w-]+)[.:]\w/.exec(key ?? '')?.[1];
  const areas = groupBy(messages, areaOf);
  const titleOf = (error: AppError): string => {
    const area = areaOf(error);
    if (messages.length <= FEW_ERRORS) return 'Messages';
    return area !== undefined && (areas.get(area)?.length ?? 0) >= FEW_IN_AREA ? `Messages: ${area}` : 'Other messages';
  };
  return [...groupBy(messages, titleOf)].toSorted(([a], [b]) => compareText(a, b));
}

export function errorsSection({ spec, room, mention, cite }: Context): string[] {
  const kinds = groupBy(spec.points.errors.findings, ({ kind }) => kind);
  const groups = [
    ...messageGroups(kinds.get('message') ?? []),
    ['Error codes', kinds.get('code') ?? []] as const,
    ['Handled statuses', kinds.get('status') ?? []] as const,
  ].filter(([, errors]) => errors.length > 0);
  const anchorOf = createAnchors();
  const index = groups.map(
    ([title, errors]) => `${link(text(title.replace('Messages: ', '')), anchorOf(title))} (${errors.length})`,
  );
  const tables = groups.flatMap(([title, errors]) => [
    groups.length > 1 ? heading(3, text(title)) : '',
    table(
      ['Message', 'Status', 'Code', 'Key', 'Raised by', 'Evidence'],
      errors.map((error) => [
        error.message === error.code ? '' : text(error.message),
        String(error.status ?? ''),
        code(error.code ?? ''),
        code(error.key ?? ''),
        mention(error.calls, room.inCell),
        cite(error),
      ]),
    ),
  ]);
  return [groups.length > kinds.size ? index.join(', ') : '', ...tables];
}
