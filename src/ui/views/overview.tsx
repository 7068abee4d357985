import type { ReactNode } from 'react';
import { groupBy } from '../../engine/spec/grouping.ts';
import { findingId } from '../../engine/spec/ids.ts';
import type { Account, Point } from '../../engine/spec/types.ts';
import { POINT_TITLES, POINTS } from '../../engine/spec/vocabulary.ts';
import { codeAccount, leadRows, LEADS_HEADER } from '../../export/account.ts';
import { sizeText } from '../../export/text.ts';
import type { Entry } from '../../catalogue/catalogue.ts';
import { counted, formatCount, GAP_TITLES, joinParts } from '../../catalogue/wording.ts';
import { useNavigation } from '../navigation.tsx';
import { Meter } from '../widgets/controls.tsx';
import { countReviewed, useBench } from '../workbench/bench.ts';

const EXAMPLES = 3;

/** Spread over the list, since its first few tend to be alike. Of the purpose, the app's own menu says most. */
function examplesOf(entries: readonly Entry[]): Entry[] {
  const quoted = entries.filter(({ point, finding }) => point === 'purpose' && finding.kind === 'navigation');
  if (quoted.length > 0) return quoted.slice(0, EXAMPLES);
  const step = Math.max(1, entries.length / EXAMPLES);
  return Array.from({ length: EXAMPLES }, (_, index) => entries[Math.floor((index + 0.5) * step)] ?? []).flat();
}

function PointCard({ point }: { point: Point }): ReactNode {
  const { spec, catalogue, remarks } = useBench();
  const { hrefOf } = useNavigation();
  const entries: readonly Entry[] = catalogue.of(point);
  const reviewed = countReviewed(entries, remarks);
  return (
    <a className="card point-card" href={hrefOf({ view: point })}>
      <h3>
        <span className="number">{POINTS.indexOf(point) + 1}</span> {POINT_TITLES[point]}
        {entries.length > 0 ? (
          <span className="total">{formatCount(entries.length)}</span>
        ) : (
          <span className="tag">not shown</span>
        )}
      </h3>
      {entries.length === 0 ? (
        <p className="quiet">{spec.points[point].notShown}</p>
      ) : (
        <ul className="quiet">
          {examplesOf(entries).map(({ id, label }) => (
            <li key={id}>{remarks.get(id)?.name ?? label}</li>
          ))}
        </ul>
      )}
      {reviewed > 0 && (
        <span className="progress-line">
          <Meter done={reviewed} total={entries.length} /> {formatCount(reviewed)} reviewed
        </span>
      )}
    </a>
  );
}

function GapCauses(): ReactNode {
  const { spec } = useBench();
  const { hrefOf } = useNavigation();
  if (spec.gaps.length === 0)
    return <p className="quiet">None: nothing that was met in the input was left unresolved.</p>;
  const causes = [...groupBy(spec.gaps, ({ cause }) => cause)].sort(([, a], [, b]) => b.length - a.length);
  return (
    <ul className="card list">
      {causes.map(([cause, gaps]) => (
        <li key={cause}>
          <a className="cause" href={hrefOf({ view: 'gaps', only: cause })}>
            <strong>{GAP_TITLES[cause]}</strong>
            <span className="quiet">{[...new Set(gaps.map(({ remedy }) => remedy))].slice(0, 2).join(' ')}</span>
            <span className="figure-text">{formatCount(gaps.length)}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function AccountTable({ account }: { account: Account }): ReactNode {
  return (
    <>
      <h2>What was read</h2>
      <p className="quiet">{codeAccount(account)} A lead is a place that could hold a finding.</p>
      <table className="card account">
        <thead>
          <tr>
            {LEADS_HEADER.map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {leadRows(account).map((row) => (
            <tr key={row[0]}>
              {row.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function Overview({ name }: { name: string }): ReactNode {
  const { spec, review, remarks } = useBench();
  const description = spec.points.purpose.findings.find(
    ({ id, kind }) => kind === 'description' && remarks.get(id)?.status !== 'rejected',
  );
  const stack = spec.app.stack.filter(
    (part) => remarks.get(findingId('purpose', 'stack', part))?.status !== 'rejected',
  );
  const { scripts, characters, notes } = spec.input;
  return (
    <section className="page">
      <h1>{name}</h1>
      {review.purpose ? (
        <p className="lead written">
          {review.purpose} <span className="tag accent">reviewer’s words</span>
        </p>
      ) : (
        description && <p className="lead">“{description.text}”</p>
      )}
      <p className="stack">
        {stack.map((part) => (
          <span key={part} className="tag">
            {part}
          </span>
        ))}
        <span className="quiet">{joinParts([counted(scripts, 'script'), sizeText(characters)])}</span>
      </p>
      <h2>The nine points</h2>
      <div className="point-cards">
        {POINTS.map((point) => (
          <PointCard key={point} point={point} />
        ))}
      </div>
      <h2>Gaps, and what would close them</h2>
      <GapCauses />
      {spec.account && <AccountTable account={spec.account} />}
      {notes.length > 0 && (
        <>
          <h2>How the input was read</h2>
          <ul className="notes quiet">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
