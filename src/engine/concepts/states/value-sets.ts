// Gathers the parts that speak of one set of values.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { compareText } from '../../spec/ids.ts';
import { appended } from '../entities/place.ts';
import type { Part } from './parts.ts';
import { areKin, isEveryday, roleOfName } from './state-names.ts';

const MOST_CANDIDATES = 60;

const isCompound = (value: string): boolean => /[ _-]|[a-z][A-Z]/.test(value);

class ValueSet {
  readonly parts: Part[] = [];
  /** A part meets a set once for each word that they share, and need ask only once. */
  lastAsked: Part | undefined;
  private readonly values = new Set<string>();
  private readonly subjects = new Set<string>();
  /** The statements in which each name is used. */
  private readonly units = new Map<string, number[]>();
  private closed: Part | undefined;

  add(part: Part): void {
    if (part.subject && !this.isOthers(part)) this.subjects.add(part.subject);
    if (part.isClosed) this.closed ??= part;
    if (part.phrase) this.units.set(part.phrase, appended(this.units.get(part.phrase), part.unit));
    this.parts.push(part);
    for (const value of part.values) this.values.add(value);
  }

  /** How sure it is that a part belongs here: 0 when it does not. */
  affinity(ev: Evaluator, part: Part, isCommon: (value: string) => boolean): number {
    const { closed } = this;
    let count = 0;
    for (const value of part.values) if (this.values.has(value)) count++;
    // One word in common shows nothing without a name in common.
    if (count < 2 && !this.units.has(part.phrase) && !this.subjects.has(part.subject)) return 0;
    const shared = part.values.filter((value) => this.values.has(value));
    const share = shared.length / part.values.length;
    const coverage = shared.length / this.values.size;
    // Three words together tell, however common each is.
    const telling = shared.filter(
      shared.length > 2 ? (value) => !isEveryday(value) : (value) => !isCommon(value),
    ).length;
    if (part.isClosed && closed) {
      // Two enums are two sets, unless one is a copy of the other.
      if (part.values.some((value) => !closed.values.includes(value))) return 0;
      if (part.values.length === closed.values.length) return 100;
      if (part.enumeration || part.subject) return 0;
    }
    if (part.isClosed && share < 1 && coverage < 0.6) return 0;
    if (this.isOthers(part)) {
      const isWritten = part.declaration !== undefined || part.isLoose;
      if (share === 1 && coverage === 1 && (telling > 1 || shared.length > 2)) return 5;
      return !isWritten && share === 1 && telling > 1 ? coverage : 0;
    }
    const namesakes = this.units.get(part.phrase) ?? [];
    const isSameSubject = this.subjects.has(part.subject);
    const isLifecycle = roleOfName(ev, part.name) === 'lifecycle';
    // A table often has keys for other things too, and a list is often a mixture.
    if (part.isLoose) return (namesakes.length ? share >= 0.6 : telling > 1 && share >= 0.8) ? share + coverage : 0;
    if (isSameSubject && (!closed || share >= 0.5)) {
      const isStray = part.values.length > 2 && share < 0.3;
      const isSameField =
        namesakes.length > 0 &&
        ((part.thing !== undefined && isLifecycle) ||
          (part.phrase.includes(' ') && (shared.length > 0 || part.values.length === 1)));
      if (!isStray && (isSameField || share >= (isLifecycle ? 0.3 : 0.5))) return 50 + share + coverage;
    }
    if (share === 1 && coverage === 1 && shared.length > 1) return 10;
    const isBeside = namesakes.includes(part.unit);
    const isNear = isLifecycle && (isBeside ? shared.length > 0 || part.values.length === 1 : shared.some(isCompound));
    const fits = namesakes.length ? (isNear && !closed) || (telling > 0 && share >= 0.6) : telling > 1 && share >= 0.66;
    return fits ? share + coverage + Math.min(1, namesakes.length) : 0;
  }

  /** Whether the code says that the set is one thing's and the part another's. */
  private isOthers({ subject }: Part): boolean {
    if (!subject || !this.subjects.size) return false;
    for (const own of this.subjects) if (areKin(own, subject)) return false;
    return true;
  }
}

/** What a part is looked up by, to find the sets that it may belong to. */
function keysOf(ev: Evaluator, { values, name, phrase, subject, unit }: Part): readonly string[] {
  return [...values, ...(subject ? [`.${subject}`] : []), ...(roleOfName(ev, name) ? [`${unit} ${phrase}`] : [])];
}

export function gatherSets(ev: Evaluator, parts: readonly Part[], isCommon: (value: string) => boolean): Part[][] {
  // An enum comes first, and with it all that reads its members.
  const rankOf = ({ declaration, enumeration }: Part): number => (enumeration ? (declaration ? 0 : 1) : 2);
  const ordered = parts
    .map((part) => ({
      part,
      rank: rankOf(part),
      text: `${part.values.toSorted(compareText).join()} ${part.noun} ${part.name}`,
    }))
    .sort((a, b) => a.rank - b.rank || b.part.values.length - a.part.values.length || compareText(a.text, b.text));
  const sets: ValueSet[] = [];
  const byKey = new Map<string, ValueSet[]>();
  const byEnum = new Map<number, ValueSet>();
  for (const { part } of ordered) {
    const keys = keysOf(ev, part);
    let home = byEnum.get(part.enumeration);
    let most = 0;
    for (const key of home ? [] : keys) {
      for (const set of byKey.get(key) ?? []) {
        const fit = set.lastAsked === part ? 0 : set.affinity(ev, part, isCommon);
        set.lastAsked = part;
        if (fit > most) [home, most] = [set, fit];
      }
    }
    if (!home) sets.push((home = new ValueSet()));
    home.add(part);
    if (part.enumeration) byEnum.set(part.enumeration, home);
    for (const key of keys) {
      const known = byKey.get(key);
      if (!known || (known.length < MOST_CANDIDATES && !known.includes(home))) byKey.set(key, appended(known, home));
    }
  }
  return sets.map((set) => set.parts);
}
