import type { StateSet } from '../../engine/spec/types.ts';
import { shownName } from '../labels.ts';
import type { Context } from './context.ts';
import { stateDiagram } from './mermaid.ts';
import { code, codes, heading, table, text } from './syntax.ts';

function lifecycleSection({ mention, place, cite }: Context, state: StateSet): string[] {
  const owner = mention([state.entity]);
  const rows = state.transitions.map(({ from, to, guard, action, call, evidence }) => [
    from === null ? 'not shown' : codes([from]),
    codes([to]),
    text(action ?? ''),
    code(guard ?? ''),
    mention([call]),
    place(evidence),
  ]);
  return [
    heading(3, `States: ${text(shownName(state))}`),
    `${codes(state.values)}.${owner && ` Held by ${owner}.`} Evidence: ${cite(state)}`,
    stateDiagram(state),
    table(['From', 'To', 'Action', 'Only if', 'Call', 'Evidence'], rows),
  ];
}

export function statesSection(context: Context): string[] {
  const states = context.spec.points.states.findings;
  const valuesTable = (title: string, kind: StateSet['kind']): string[] => {
    const rows = states
      .filter((state) => state.kind === kind && state.transitions.length === 0)
      .map((state) => [text(state.name), codes(state.values), context.mention([state.entity]), context.cite(state)]);
    return rows.length > 0 ? [heading(3, title), table(['Name', 'Values', 'Entity', 'Evidence'], rows)] : [];
  };
  return [
    ...states.filter(({ transitions }) => transitions.length > 0).flatMap((state) => lifecycleSection(context, state)),
    ...valuesTable('Lifecycles whose transitions are not shown', 'lifecycle'),
    ...valuesTable('Plain enumerations', 'enumeration'),
  ];
}
