import { joinParts } from '../../catalogue/wording.ts';
import type { CodeChoices } from '../../worker/protocol.ts';

/** What the user says of a work. It outlasts reading the same build again. */
export interface WorkDetails {
  /** Stands in place of `source`. */
  readonly title?: string;
  /** The other builds whose review was carried over or declined. */
  readonly settled?: readonly string[];
}

/** What the list of recent work shows. Work that an earlier version stored has none of the optional fields. */
export interface WorkSummary extends WorkDetails {
  readonly id: string;
  readonly name: string;
  readonly source: string;
  readonly sample?: 1 | 2;
  readonly findings: number;
  readonly remarks: number;
  /** When it was last read or edited. */
  readonly changedAt: number;
  readonly firstReadAt?: number;
  readonly editedAt?: number;
  /** The time of the newest file, where the files have a time. */
  readonly builtAt?: number;
  /** The language that was asked for. */
  readonly locale?: string;
  /** The user's word on whose code its files are. */
  readonly code?: CodeChoices;
  /** See `StoredReview`. */
  readonly epoch?: string;
}

export const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const titleOf = ({ title, source }: WorkSummary): string => title ?? source;

const readAt = ({ firstReadAt, changedAt }: WorkSummary): number => firstReadAt ?? changedAt;

/** What tells two builds of one name apart. */
export function factsOf(summary: WorkSummary): string {
  const { builtAt, locale = 'en' } = summary;
  const date = builtAt ? `files of ${dates.format(builtAt)}` : `read ${dates.format(readAt(summary))}`;
  return joinParts([date, `language ${locale}`]);
}

export function isOlder(a: WorkSummary, b: WorkSummary): boolean {
  if (a.sample && b.sample && a.sample !== b.sample) return a.sample < b.sample;
  if (a.builtAt && b.builtAt && a.builtAt !== b.builtAt) return a.builtAt < b.builtAt;
  return readAt(a) < readAt(b);
}

/** The other builds of this app that have a review, the last edited first. */
export function reviewedBuilds<Summary extends WorkSummary>(own: WorkSummary, all: readonly Summary[]): Summary[] {
  const editedAt = (summary: WorkSummary): number => summary.editedAt ?? readAt(summary);
  return all
    .filter(({ id, name, remarks }) => id !== own.id && name === own.name && remarks > 0)
    .sort((a, b) => editedAt(b) - editedAt(a));
}
