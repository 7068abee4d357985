// Why a point has no findings. "The code has none" is said only where the code was read and left no lead open.
import type { Reading } from '../flow/reading.ts';
import type { Gap, Point } from '../spec/types.ts';

const NONE: Readonly<Record<Point, string>> = {
  purpose:
    'No title, description or navigation text was found. The page (index.html) or the web manifest would show it.',
  routes:
    'No route table was found. The app may have one screen, or the server may choose the page; a HAR recording would show the pages.',
  entities:
    'No request body, schema, form or reply shows the fields of a business thing. A HAR recording would show them.',
  states:
    'No code compares or assigns a status-like field. The server may hold the states; a HAR recording would show their values.',
  validation: "No form or schema checks its input in the browser. The server's code would show its rules.",
  roles: "No code tests a role or a permission. The server may still do so, which only the server's code would show.",
  calls: 'No code sends a request to an address that it shows. A HAR recording of the app in use would show its calls.',
  errors:
    'No error message for users was found. The server may send them, or they may be in a translation file that is not in the input.',
  constants:
    "No limit, page size or timing with a recognisable meaning was found. The server's settings would show its own.",
};

function librariesOnlyReason(stack: readonly string[]): string {
  const named = stack.length ? ` (${stack.join(', ')})` : '';
  return `The input holds only library code${named}. Supply the app's own scripts: the whole build folder, or a HAR recording of the app.`;
}

/** The gaps that stand for code which was not read at all. They can hide findings of any point. */
const isUnreadCode = ({ point, cause }: Gap): boolean => point === null && cause !== 'source-map';

const count = (gaps: readonly Gap[]): string => (gaps.length === 1 ? '1 gap says' : `${gaps.length} gaps say`);

export function notShown({ ev }: Reading, point: Point, stack: readonly string[], gaps: readonly Gap[]): string {
  const own = gaps.filter((gap) => gap.point === point);
  const fault = own.find((gap) => !gap.evidence.length);
  if (fault) return `${fault.reason} ${fault.remedy}`;
  if (own.length) return `The input has places that may hold some, but they were not understood. ${count(own)} where.`;
  const unread = gaps.filter(isUnreadCode);
  const { scripts, traffic } = ev.program.input;
  if (!scripts.length && traffic) {
    return 'The recording holds no code, and its requests do not show this. Add the build folder, or record again with the cache off and save the HAR with its content.';
  }
  if (unread.length)
    return `None was found in the code that could be read, but some code could not. ${count(unread)} which.`;
  return ev.origins.librariesOnly ? librariesOnlyReason(stack) : NONE[point];
}
