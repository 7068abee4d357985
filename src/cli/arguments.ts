import { extname } from 'node:path';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { Point } from '../engine/spec/types.ts';
import { POINTS } from '../engine/spec/vocabulary.ts';
import { CommandError } from './command-error.ts';
import { DIFF_FORMATS, type DiffJob, type Job, type McpJob, type MockJob, SPEC_FORMATS, type SpecJob } from './job.ts';

const SPEC_HELP = `
Examples:
  asbuilt dist                              the specification, as Markdown
  asbuilt site.zip --out spec.json          save it; the file is itself an input
  asbuilt dist session.har                  add what a recording shows
  asbuilt spec.json --format openapi        the calls, as OpenAPI 3.1
  asbuilt spec.json --screen /orders/:id    one screen's ticket
  asbuilt dist --out report.html            one page that opens from disk
  asbuilt diff old/dist new/dist            what changed (see asbuilt diff --help)
  asbuilt mock dist                         run the app again, without its server
  asbuilt mcp dist                          hand the specification to a coding agent

Exit status: 0 when the output was written, 2 on trouble.`;

const DIFF_HELP = `
Examples:
  asbuilt diff v1/dist v2/dist
  asbuilt diff legacy.json dist --only routes,calls    fail CI until the two agree
  asbuilt diff v1.zip v2.zip --out changes.md

Exit status: 0 when they agree, 1 when they differ, 2 on trouble.`;

const MOCK_PORT = 4180;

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

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('Give a whole number from 0 to 65535.');
  return Number(text);
}

const collect = (glob: string, earlier: readonly string[] = []): string[] => [...earlier, glob];

/** The options that say how an app is read. */
function readingCommand(command: Command): Command {
  return (
    command
      .option('--review <file>', 'apply a review saved from the web app')
      .option('--locale <tag>', 'the language of translated messages (default: en)')
      .option('--app-code <glob>', "read these files or mapped sources as the app's own (repeatable)", collect)
      .option('--library-code <glob>', 'read these as libraries (repeatable)', collect)
      .option('--threads <count>', 'threads for parsing (default: by cores and input size)', parseThreads)
      .exitOverride()
      // The caller prints errors, so that they are one line and hold no terminal escapes.
      .configureOutput({ outputError: () => undefined })
  );
}

function createCommand(name: string, formats: readonly string[]): Command {
  return readingCommand(
    new Command(name)
      .addOption(new Option('-f, --format <format>', `${formats[0]}, unless --out's extension says`).choices(formats))
      .option('-o, --out <file>', 'write to a file instead of standard output')
      .option('--only <points>', `keep some of: ${POINTS.join(', ')}`, parsePoints)
      .option('--screen <path>', 'keep one screen and what it uses'),
  );
}

function parseMockJob(argv: readonly string[]): MockJob {
  const command = new Command('asbuilt mock')
    .description(
      "Serve the app on loopback, and answer its calls from its specification. Your browser then runs the app's code.",
    )
    .argument('<input...>', 'a build, or a saved specification for its calls alone')
    .option('--port <number>', '0 takes a free port', parsePort, MOCK_PORT)
    .option('--as <role>', 'sign in with this role or permission (default: the widest)')
    .option('--signed-out', 'start signed out')
    .option('--replies <file>', 'override replies: { "GET /api/orders": { "status": 200, "body": [] } }')
    .option('--record <file>', 'on exit, write the requests as a HAR file');
  readingCommand(command).parse(argv, { from: 'user' });
  return { ...command.opts<MockJob>(), command: 'mock', inputs: command.args };
}

function parseMcpJob(argv: readonly string[]): McpJob {
  const command = new Command('asbuilt mcp')
    .description(
      'Offer the specification to a coding agent, as a Model Context Protocol server on standard input and output.',
    )
    .argument('<input...>', 'a build or a saved specification');
  readingCommand(command).parse(argv, { from: 'user' });
  return { ...command.opts<McpJob>(), command: 'mcp', inputs: command.args };
}

function parseSpecJob(argv: readonly string[]): SpecJob {
  const command = createCommand('asbuilt', SPEC_FORMATS)
    .description('Read a shipped web app and write its specification. The input is never run, and nothing is sent.')
    .usage(
      'INPUT... [options]\n       asbuilt diff OLD NEW [options]\n       asbuilt mock INPUT... [options]\n       asbuilt mcp INPUT... [options]',
    )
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
export function parseArguments(argv: readonly string[]): Job | MockJob | McpJob | undefined {
  try {
    if (argv[0] === 'mock') return parseMockJob(argv.slice(1));
    if (argv[0] === 'mcp') return parseMcpJob(argv.slice(1));
    return argv[0] === 'diff' ? parseDiffJob(argv.slice(1)) : parseSpecJob(argv);
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return undefined;
    throw new CommandError(error.message.replace(/^error: /, ''));
  }
}
