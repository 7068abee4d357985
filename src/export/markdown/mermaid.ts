import { groupBy } from '../../engine/spec/grouping.ts';
import type { Entity, StateSet } from '../../engine/spec/types.ts';
import { shownName } from '../labels.ts';
import { oneLine } from '../text.ts';

/** More arrows than this make a picture that nobody can follow. */
const MOST_ARROWS = 30;
const LONGEST_LABEL = 48;

/** Mermaid looks for these words even inside a quoted label. */
const NEEDS_CODE = /[^\p{L}\p{N} ._/()-]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|d(?=irection\s)|(?<=^\d+)[.)]|^-/giu;

function label(plain: string): string {
  const characters = Array.from(oneLine(plain) || '(empty)');
  const shown = characters.slice(0, LONGEST_LABEL).join('') + (characters.length > LONGEST_LABEL ? '…' : '');
  return shown.replace(NEEDS_CODE, (character) => `#${character.codePointAt(0)};`);
}

function diagram(kind: string, lines: readonly string[]): string {
  return ['```mermaid', kind, ...lines.map((line) => `  ${line}`), '```'].join('\n');
}

/** Nothing when there is no transition to draw, or too many; the table beside it has them all. */
export function stateDiagram({ values, transitions }: StateSet): string {
  const arrows = groupBy(transitions, ({ from, to }) => JSON.stringify([from, to]));
  // Arrows that all leave "not shown" say no more than the table does.
  if (arrows.size > MOST_ARROWS || transitions.every(({ from }) => from === null)) return '';
  const touched = transitions.flatMap(({ from, to }) => [from, to]);
  const states = [...new Set([...(values.length <= MOST_ARROWS ? values : []), ...touched])];
  const nodes = states.map((state, index) => `state "${label(state ?? '(start not shown)')}" as s${index}`);
  const edges = [...arrows.values()].map((same) => {
    const { from, to } = same[0]!;
    const actions = [...new Set(same.flatMap(({ action }) => action || []))].join(' / ');
    return `s${states.indexOf(from)} --> s${states.indexOf(to)}${actions && ` : ${label(actions)}`}`;
  });
  return diagram('stateDiagram-v2', ['direction LR', ...nodes, ...edges]);
}

interface Arrow {
  readonly from: Entity;
  readonly to: Entity;
  readonly name: string;
}

function flowchart(arrows: readonly Arrow[]): string {
  const nodes = [...new Set(arrows.flatMap(({ from, to }) => [from, to]))];
  return diagram('flowchart LR', [
    ...nodes.map((entity, index) => `e${index}["${label(shownName(entity))}"]`),
    ...arrows.map(({ from, to, name }) => `e${nodes.indexOf(from)} -->|"${label(name)}"| e${nodes.indexOf(to)}`),
  ]);
}

/**
 * One diagram, or several for a big app, with the arrows into an entity kept together.
 * A flowchart, since an entity-relationship diagram must state both ends' cardinality and we know one.
 */
export function relationDiagrams(entities: readonly Entity[]): string[] {
  const byId = new Map(entities.map((entity) => [entity.id, entity]));
  const arrows = entities.flatMap((from) =>
    from.relations.flatMap(({ field, entity, many }) => {
      const to = byId.get(entity);
      return to ? { from, to, name: many ? `${field} (many)` : field } : [];
    }),
  );
  const pages: Arrow[][] = [];
  for (const group of groupBy(arrows, ({ to }) => to).values()) {
    const roomy = pages.find((page) => page.length + group.length <= MOST_ARROWS);
    if (roomy) roomy.push(...group);
    else for (let at = 0; at < group.length; at += MOST_ARROWS) pages.push(group.slice(at, at + MOST_ARROWS));
  }
  return pages.map(flowchart);
}
