// Preloaded into a measured process. Prints its peak resident memory, all threads included, as it ends.
const { existsSync, readFileSync, writeSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

const STATUS = '/proc/self/status';

/** On Linux, `maxRSS` starts from what the parent held when it forked. VmHWM starts from nothing. */
function peakKilobytes() {
  const line = existsSync(STATUS) && /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'));
  return line ? line[1] : process.resourceUsage().maxRSS;
}

if (isMainThread) process.on('exit', () => writeSync(2, `\npeak-kilobytes ${peakKilobytes()}\n`));
