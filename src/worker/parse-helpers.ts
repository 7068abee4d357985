// Parsing on more workers. The page starts them, since a worker made from a blob cannot start another from disk.
import type { AppInput } from '../engine/input/types.ts';
import { buffersOf, type FlatScript } from '../engine/syntax/flat-script.ts';
import { Draft } from '../engine/syntax/parse/draft.ts';
import { parseInParallel, SMALLEST_FOR_THREADS, type ParseThread } from '../engine/syntax/parse/in-parallel.ts';
import { parseInTurn, parseScript, type Parser } from '../engine/syntax/parse/parse-script.ts';

type Task = readonly [id: number, source: string] | 'stop';
type Result = readonly [id: number, flat: FlatScript];

export function helpToParse(port: MessagePort): void {
  const draft = new Draft();
  port.addEventListener('message', ({ data }: MessageEvent<Task>) => {
    if (data === 'stop') return close();
    // A fault is reported to the page, which ends the whole run.
    parseScript(data[1], draft)
      .then((flat) => port.postMessage([data[0], flat] satisfies Result, buffersOf(flat)))
      .catch(reportError);
  });
  port.start();
}

function threadOn(port: MessagePort): ParseThread {
  const waiting = new Map<number, (flat: FlatScript) => void>();
  let asked = 0;
  port.addEventListener('message', ({ data: [id, flat] }: MessageEvent<Result>) => {
    waiting.get(id)?.(flat);
    waiting.delete(id);
  });
  port.start();
  return {
    parse: (source) =>
      new Promise((resolve) => {
        waiting.set(++asked, resolve);
        port.postMessage([asked, source] satisfies Task);
      }),
    stop: () => port.postMessage('stop' satisfies Task),
  };
}

export function parserOn(ports: readonly MessagePort[], { scripts }: AppInput): Parser {
  const characters = scripts.reduce((sum, { start, end }) => sum + end - start, 0);
  return ports.length > 0 && characters >= SMALLEST_FOR_THREADS
    ? parseInParallel(() => ports.map(threadOn))
    : parseInTurn;
}
