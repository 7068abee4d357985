import { useLayoutEffect, useMemo, useRef, type CSSProperties, type ReactNode } from 'react';
import type { Excerpt } from '../../report/excerpt.ts';
import { codeLines, type Piece } from '../../code-view/code-lines.ts';

const WIDTH = 58;

function coloured(pieces: readonly Piece[]): ReactNode[] {
  return pieces.map(({ text, colour }, index) =>
    colour === 'plain' || colour === 'space' ? (
      text
    ) : (
      <span key={index} className={colour}>
        {text}
      </span>
    ),
  );
}

function LineText({ pieces }: { pieces: readonly Piece[] }): ReactNode {
  const from = pieces.findIndex(({ marked }) => marked);
  if (from < 0) return coloured(pieces);
  const to = pieces.findLastIndex(({ marked }) => marked) + 1;
  return (
    <>
      {coloured(pieces.slice(0, from))}
      <mark>{coloured(pieces.slice(from, to))}</mark>
      {coloured(pieces.slice(to))}
    </>
  );
}

/** An excerpt, scrolled to its mark. */
export function Code({ excerpt, file }: { excerpt: Excerpt; file: string }): ReactNode {
  const lines = useMemo(() => codeLines(excerpt, file, WIDTH), [excerpt, file]);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = scroller.current;
    const marks = [...(box?.querySelectorAll('mark') ?? [])];
    const [first, last] = [marks[0], marks.at(-1)];
    if (!box || !first || !last) return;
    const height = last.offsetTop + last.offsetHeight - first.offsetTop;
    box.scrollTop = first.offsetTop - Math.max(36, (box.clientHeight - height) / 2);
  }, [lines]);
  return (
    <div ref={scroller} className="code" role="group" aria-label={`Code in ${file}`} tabIndex={0}>
      {excerpt.cutBefore && <div className="cut" />}
      {lines.map(({ number, depth, pieces }, index) => (
        <div key={index} className="code-line" data-number={number} style={{ '--depth': depth } as CSSProperties}>
          <LineText pieces={pieces} />
        </div>
      ))}
      {excerpt.cutAfter && <div className="cut" />}
    </div>
  );
}
