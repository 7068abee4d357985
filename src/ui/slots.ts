import { fromBase64, unpack, type Slot } from '../report/packing.ts';

/** Reads data that was packed into this page. */
export async function readSlot<Value>(slot: Slot): Promise<Value> {
  const text = document.getElementById(slot)?.textContent;
  if (!text) throw new Error('Part of this file is missing. It may have been cut short; get a new copy.');
  return unpack<Value>(fromBase64(text));
}
