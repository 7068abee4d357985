import './no-eval.ts';
import { InputError } from '../engine/input/input-error.ts';
import { SpecError } from '../export/spec-error.ts';
import { helpToParse } from './parse-helpers.ts';
import type { Order, Reply } from './protocol.ts';
import { run } from './run.ts';

const reply = (message: Reply): void => postMessage(message);

function explain(error: unknown): string {
  if (error instanceof InputError || error instanceof SpecError) return error.message;
  if (error instanceof DOMException && /^Not(Readable|Found)Error$/.test(error.name)) {
    return 'A file was changed or moved while it was being read. Choose the input again.';
  }
  if (error instanceof RangeError && /alloc|memory|length/i.test(error.message)) {
    return 'The browser ran out of memory. Give only the build folder, or use the command line.';
  }
  return `The analysis stopped on a fault in asbuilt: ${error instanceof Error ? error.message : String(error)}`;
}

addEventListener('message', ({ data, ports }: MessageEvent<Order>) => {
  if (data === 'help') return ports.forEach(helpToParse);
  run(data, ports, reply).catch((error: unknown) => reply({ kind: 'failure', message: explain(error) }));
});
