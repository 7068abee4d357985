import { printable } from './text.ts';

/** Indented JSON. `JSON.stringify` leaves some characters raw that a terminal obeys; these are escaped too. */
export function toJson(value: object): string {
  return `${JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, printable)}\n`;
}
