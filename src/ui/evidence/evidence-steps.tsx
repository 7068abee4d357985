import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Evidence } from '../../engine/spec/types.ts';
import { excerptKey, type Excerpt, type Excerpts } from '../../report/excerpt.ts';
import { joinParts, placeOf } from '../../catalogue/wording.ts';
import { readPreference, writePreference } from '../preferences.ts';
import { useKeys } from '../widgets/use-keys.ts';
import { useBench } from '../workbench/bench.ts';
import { Code } from './code.tsx';

type LoadExcerpts = () => Promise<Excerpts>;

/** Undefined while they load. If they cannot be read, the evidence still has its own quotation. */
function useExcerpts(load: LoadExcerpts): Excerpts | undefined {
  const [excerpts, setExcerpts] = useState<Excerpts>();
  useEffect(() => void load().then(setExcerpts, () => setExcerpts({})), [load]);
  return excerpts;
}

function quotationOf({ text, line = 1, length }: Evidence): Excerpt | undefined {
  return text
    ? { text, start: 0, end: text.length, firstLine: line, cutBefore: false, cutAfter: length !== undefined }
    : undefined;
}

function originalPlace({ source, line }: { source: string; line: number }): string {
  const name = source.replace(/^(\w+:\/\/[^/]*\/|\.\.?\/)+/, '').replace(/\?.*/s, '');
  return `${name || source}:${line}`;
}

const HOW_TO_GET_CODE = 'To see it, add the app’s files to this work again. Your review stays.';

function Step({ evidence, excerpts }: { evidence: Evidence; excerpts: Excerpts | undefined }): ReactNode {
  const { edit } = useBench();
  const [wantsShipped, setWantsShipped] = useState(() => readPreference('code') === 'shipped');
  const choose = (code: 'original' | 'shipped'): void => {
    setWantsShipped(code === 'shipped');
    writePreference('code', code);
  };
  const quotation = useMemo(() => quotationOf(evidence), [evidence]);
  const context = excerpts?.[excerptKey(evidence)];
  const original = wantsShipped ? undefined : context?.original;
  const excerpt = original ?? context ?? quotation;
  return (
    <>
      <div className="code-head">
        <code>{original ? originalPlace(original) : placeOf(evidence)}</code>
        {context?.original && (
          <span className="switch" role="group" aria-label="Which code to show">
            <button aria-pressed={!wantsShipped} onClick={() => choose('original')}>
              Original
            </button>
            <button aria-pressed={wantsShipped} onClick={() => choose('shipped')}>
              Shipped
            </button>
          </span>
        )}
      </div>
      {excerpt ? (
        <Code excerpt={excerpt} file={original?.source ?? evidence.file} />
      ) : (
        <p className="code-note">The file’s name is the evidence.</p>
      )}
      {excerpts && quotation && !context && (
        <p className="code-note">
          {joinParts(
            [
              'Only the quotation is at hand, not the code around it.',
              edit && Object.keys(excerpts).length === 0 && HOW_TO_GET_CODE,
              evidence.original && `From ${originalPlace(evidence.original)}.`,
            ],
            ' ',
          )}
        </p>
      )}
    </>
  );
}

/** Each place that a finding came through, and the code at the chosen one. */
export function EvidenceSteps({
  steps,
  excerpts: load,
}: {
  steps: readonly Evidence[];
  excerpts: LoadExcerpts;
}): ReactNode {
  const excerpts = useExcerpts(load);
  const [chosen, setChosen] = useState(0);
  const list = useRef<HTMLOListElement>(null);
  const move = (by: number): void => {
    const next = (chosen + by + steps.length) % steps.length;
    setChosen(next);
    list.current?.children[next]?.scrollIntoView({ block: 'nearest' });
  };
  useKeys({ ']': () => move(1), '[': () => move(-1) });
  const evidence = steps[chosen];
  return (
    <div className="evidence">
      {(steps.length > 1 || evidence?.note) && (
        <ol className="steps" ref={list}>
          {steps.map((step, index) => (
            <li key={index}>
              <button aria-current={index === chosen ? 'step' : undefined} onClick={() => setChosen(index)}>
                <span className="step-number">{index + 1}</span>
                {step.note && <span className="step-note">{step.note}</span>}
                <code className="quiet">{step.text ?? step.file}</code>
              </button>
            </li>
          ))}
        </ol>
      )}
      {evidence && <Step evidence={evidence} excerpts={excerpts} />}
    </div>
  );
}
