// What the app asked for, and whether the specification foresaw it.
import type { Call } from '../engine/spec/types.ts';
import { callLabel } from '../export/labels.ts';
import { inBrief } from '../export/markdown/brevity.ts';
import { counted, oneLine } from '../export/text.ts';
import { breaches } from './contract.ts';

export class Journal {
  private predicted = 0;
  private readonly unpredicted = new Map<string, number>();
  private readonly said = new Set<string>();

  constructor(private readonly warn: (line: string) => void) {}

  /** A form sends every value as text, so only JSON is held against the contract. */
  expected(call: Call, json?: unknown): void {
    this.predicted++;
    const faults = breaches(call.bodySchema, json);
    if (faults.length) this.once(`${callLabel(call)} breaks its contract: ${inBrief(faults, 5, '; ')}.`);
  }

  unexpected(label: string): void {
    this.unpredicted.set(label, (this.unpredicted.get(label) ?? 0) + 1);
    this.once(`No finding predicts ${label}.`);
  }

  summary(): string {
    const missed = [...this.unpredicted.values()].reduce((sum, count) => sum + count, 0);
    const lines = [...this.unpredicted].map(([label, count]) => `  ${oneLine(label)} (${count})\n`);
    return `${this.predicted} of ${counted(this.predicted + missed, 'request')} predicted.\n${lines.length ? `Not predicted:\n${lines.join('')}` : ''}`;
  }

  private once(line: string): void {
    if (!this.said.has(line)) this.warn(line);
    this.said.add(line);
  }
}
