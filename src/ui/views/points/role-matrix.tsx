import { use, type CSSProperties, type ReactNode } from 'react';
import { compareText } from '../../../engine/spec/ids.ts';
import { formatAddress } from '../../address.ts';
import { gatedMatches, type Gated, type RoleEntry } from '../../model/gates.ts';
import { hasTerms, termsOf } from '../../../catalogue/search.ts';
import { formatCount } from '../../../catalogue/wording.ts';
import { useNavigation } from '../../navigation.tsx';
import { Figure } from '../../widgets/figure.tsx';
import { FindingLink } from '../../widgets/finding-label.tsx';
import { PrintingContext, useBench } from '../../workbench/bench.ts';

/** A wider matrix is mostly empty space, so each row then names its roles. */
const MOST_COLUMNS = 16;
const MOST_LEVEL_HEADINGS = 7;

/** What the selected role gates. With none selected, what the filter names, or what the listed roles gate. */
function useRows(all: readonly Gated[], listed: readonly RoleEntry[]): { rows: Gated[]; selected?: RoleEntry } {
  const { q, finding } = useNavigation().address;
  const { catalogue, remarks } = useBench();
  if (use(PrintingContext)) return { rows: [...all] };
  const selected = catalogue.of('roles').find(({ id }) => id === finding);
  if (selected) return { rows: all.filter(({ by }) => by.includes(selected)), selected };
  const terms = termsOf(q);
  const shown = new Set(listed);
  const isNamed = ({ id, label }: RoleEntry): boolean =>
    hasTerms(`${label} ${remarks.get(id)?.name ?? ''}`.toLowerCase(), terms);
  const rows = all.filter(({ by }) => by.some((role) => shown.has(role)));
  const matching = rows.filter((row) => gatedMatches(row, terms) || row.by.some(isNamed));
  return { rows: matching.length > 0 ? matching : rows };
}

function Matrix({ rows }: { rows: readonly Gated[] }): ReactNode {
  const { remarks } = useBench();
  const { address } = useNavigation();
  const columns = [...new Set(rows.flatMap(({ by }) => by))].sort(
    (a, b) => compareText(b.finding.kind, a.finding.kind) || compareText(a.id, b.id),
  );
  const form = columns.length > MOST_COLUMNS ? 'listed' : columns.length > MOST_LEVEL_HEADINGS ? 'upright' : 'level';
  const linkTo = ({ id, label }: RoleEntry): ReactNode => (
    <a href={formatAddress({ ...address, finding: id })} title={label} tabIndex={-1}>
      {/* Zero-width spaces let a long name break between its words. */}
      {(remarks.get(id)?.name ?? label).replace(/[_:.]/g, '$&\u200b')}
    </a>
  );
  const classOf = ({ id }: RoleEntry): string | undefined => (id === address.finding ? 'selected' : undefined);
  return (
    <div
      role="table"
      aria-label="Roles against what they gate"
      aria-colcount={columns.length + 1}
      className={`matrix ${form}`}
      style={{ '--columns': columns.length } as CSSProperties}
    >
      <div role="row">
        <div role="columnheader" className="quiet">
          Gated
        </div>
        {columns.map((role) => (
          <div role="columnheader" key={role.id} className={classOf(role)}>
            {linkTo(role)}
          </div>
        ))}
      </div>
      {rows.map(({ kind, target, entry, by }) => (
        <div role="row" key={`${kind} ${target}`}>
          <div role="rowheader">
            <span className="kind">{kind}</span>
            {entry ? <FindingLink id={target} /> : <span>{target}</span>}
          </div>
          {columns.map(
            (role, index) =>
              by.includes(role) && (
                <div
                  role="cell"
                  key={role.id}
                  className={classOf(role)}
                  aria-colindex={index + 2}
                  style={{ gridColumn: index + 2 }}
                  title={`Gated by ${role.label}`}
                >
                  {linkTo(role)}
                </div>
              ),
          )}
        </div>
      ))}
    </div>
  );
}

export function RoleMatrix({ gated, roles }: { gated: readonly Gated[]; roles: readonly RoleEntry[] }): ReactNode {
  const { rows, selected } = useRows(gated, roles);
  if (gated.length === 0 || (rows.length === 0 && !selected)) return null;
  const share = rows.length < gated.length ? `${formatCount(rows.length)} of ${formatCount(gated.length)} gates. ` : '';
  return (
    <Figure
      title={selected ? `What ${selected.label} gates` : 'What each one gates'}
      caption={`${share}Each is a check in the client.`}
      steady={gated.length > MOST_COLUMNS}
    >
      {rows.length > 0 ? (
        <Matrix rows={rows} />
      ) : (
        <p className="quiet figure-note">No screen, call or control could be tied to it.</p>
      )}
    </Figure>
  );
}
