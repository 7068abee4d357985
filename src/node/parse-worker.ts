// The entry of a thread that parses the scripts that it is sent.
import { parentPort } from 'node:worker_threads';
import { buffersOf } from '../engine/syntax/flat-script.ts';
import { parseScript } from '../engine/syntax/parse.ts';

parentPort?.on('message', ([id, source]: [number, string]) => {
  void parseScript(source).then((flat) => parentPort?.postMessage([id, flat], buffersOf(flat)));
});
