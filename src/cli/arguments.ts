import { extname } from 'node:path';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { Point } from '../engine/spec/types.ts';
import { POINTS } from '../engine/spec/vocabulary.ts';
import { CommandError } from './command-error.ts';
import { DIFF_FORMATS, SPEC_FORMATS, type DiffJob, type Job, type SpecJob } from './job.ts';

const SPEC_HELP = `
Examples:
  asbuilt dist                              the specification, as Markdown
  asbuilt site.zip --out spec.json          save it; the file is itself an input
  asbuilt dist session.har                  add what a recording shows
  asbuilt spec.json --format openapi        the calls, as OpenAPI 3.1
  asbuilt spec.json --screen /orders/:id    all that one screen uses
  asbuilt dist --out report.html            one page that opens from disk
  asbuilt diff old/dist new/dist            what changed (see asbuilt diff --help)

Exit status: 0 when the output was written, 2 on trouble.`;

const DIFF_HELP = `
Examples:
  asbuilt diff v1/dist v2/dist
  asbuilt diff legacy.json dist --only routes,calls    fail CI until the two agree
  asbuilt diff v1.zip v2.zip --out changes.md

Exit status: 0 when they agree, 1 when they differ, 2 on trouble.`;

const FORMAT_OF_EXTENSION = new Map([
  ['.md', 'markdown'],
  ['.json', 'json'],
  ['.ts', 'types'],
  ['.html', 'html'],
]);

function parsePoints(list: string, earlier: readonly Point[] = []): Point[] {
  const named = list.split(',').map((word) => {
    const name = word.trim().toLowerCase();
    const point = POINTS.find((known, index) => name === known || name === String(index + 1));
    if (!point) throw new InvalidArgumentError(`The points are ${POINTS.join(', ')}.`);
    return point;
  });
  return [...earlier, ...named];
}

function parseThreads(text: string): number {
  if (!/^[1-9]\d?$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 99.');
  return Number(text);
}

/** The first format is the default, unless the output file's extension names another. */
function defaultFormat<Format extends string>(formats: readonly [Format, ...Format[]], out = ''): Format {
  const named = FORMAT_OF_EXTENSION.get(extname(out).toLowerCase());
  return formats.find((format) => format === named) ?? formats[0];
}

function createCommand(name: string, formats: readonly string[]): Command {
  return (
    new Command(name)
      .addOption(new Option('-f, --format <format>', `${formats[0]}, unless --out's extension says`).choices(formats))
      .option('-o, --out <file>', 'write to a file instead of standard output')
      .option('--only <points>', `keep some of: ${POINTS.join(', ')}`, parsePoints)
      .option('--screen <path>', 'keep one screen and what it uses')
      .option('--review <file>', 'apply a review saved from the web app')
      .option('--locale <tag>', 'the language of translated messages (default: en)')
      .option('--threads <count>', 'threads for parsing (default: by cores and input size)', parseThreads)
      .exitOverride()
      // The caller prints errors, so that they are one line and hold no terminal escapes.
      .configureOutput({ outputError: () => undefined })
  );
}

function parseSpecJob(argv: readonly string[]): SpecJob {
  const command = createCommand('asbuilt', SPEC_FORMATS)
    .description('Read a shipped web app and write its specification. The input is never run, and nothing is sent.')
    .usage('INPUT... [options]\n       asbuilt diff OLD NEW [options]')
    .argument('[input...]', 'a build folder, archive, saved page, script, HAR file or saved specification')
    .version(manifest.version)
    .addHelpText('after', SPEC_HELP)
    .parse(argv, { from: 'user' });
  if (command.args.length === 0) {
    throw new CommandError('Give the app to read, as in "asbuilt dist". See asbuilt --help.');
  }
  const options = command.opts<Partial<SpecJob>>();
  const format = options.format ?? defaultFormat(SPEC_FORMATS, options.out);
  return { ...options, command: 'spec', inputs: command.args, format };
}

function parseDiffJob(argv: readonly string[]): DiffJob {
  const command = createCommand('asbuilt diff', DIFF_FORMATS)
    .description('List the findings that were added, removed or changed between two apps.')
    .argument('<old>', 'a build or a saved specification')
    .argument('<new>', 'a build or a saved specification')
    .option('--strict', 'also exit 1 when a gap leaves a finding unknown')
    .addHelpText('after', DIFF_HELP)
    .parse(argv, { from: 'user' });
  const [before = '', after = ''] = command.args;
  const options = command.opts<Partial<DiffJob>>();
  const format = options.format ?? defaultFormat(DIFF_FORMATS, options.out);
  return { ...options, command: 'diff', inputs: [before, after], format };
}

/** Returns nothing when the arguments asked only for the help or the version, which has then been printed. */
export function parseArguments(argv: readonly string[]): Job | undefined {
  try {
    return argv[0] === 'diff' ? parseDiffJob(argv.slice(1)) : parseSpecJob(argv);
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return undefined;
    throw new CommandError(error.message.replace(/^error: /, ''));
  }
}
