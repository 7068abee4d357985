import type { Progress } from '../engine/spec/types.ts';
import { oneLine } from '../export/text.ts';

const ERASE_LINE = '\r\x1b[2K';

export interface Terminal {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

export interface ProgressLine {
  readonly show: (progress: Progress) => void;
  readonly clear: () => void;
}

/** One line that is rewritten in place. Anything but a terminal gets nothing, so logs stay clean. */
export function createProgressLine(terminal: Terminal): ProgressLine {
  const wanted = terminal.isTTY === true && process.env.TERM !== 'dumb';
  let showing = false;
  return {
    show({ stage, done, total, detail = '' }) {
      if (!wanted) return;
      const share = total > 0 ? `${Math.floor((100 * done) / total)}%` : '';
      // A line that wraps cannot be erased.
      terminal.write(ERASE_LINE + oneLine(`${stage} ${share} ${detail}`).slice(0, (terminal.columns || 80) - 1));
      showing = true;
    },
    clear() {
      if (showing) terminal.write(ERASE_LINE);
      showing = false;
    },
  };
}
