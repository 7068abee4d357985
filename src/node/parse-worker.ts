// The entry of a thread that parses the scripts that it is sent.
import { parentPort } from 'node:worker_threads';
import { buffersOf } from '../engine/syntax/flat-script.ts';
import { Draft } from '../engine/syntax/parse/draft.ts';
import { parseScript } from '../engine/syntax/parse/parse-script.ts';

const draft = new Draft();

parentPort?.on('message', ([id, source]: [number, string]) => {
  void parseScript(source, draft).then((flat) => parentPort?.postMessage([id, flat], buffersOf(flat)));
});
