// Tells what asbuilt itself wrote, so that it is never read as a part of an app.

export type OwnOutput = 'specification' | 'review' | 'report' | 'export';

const REPORT_DATA = /<script type="application\/gzip" id="(spec|excerpts)">([\w+/=]+)<\/script>/g;

/** The data that a report holds, in base64, by its name. Empty for any other page. */
export function reportData(text: string): Map<string, string> {
  const from = text.indexOf('<script type="application/gzip"');
  const found = from < 0 ? [] : [...text.slice(from).matchAll(REPORT_DATA)];
  return new Map(found.map(([, name = '', data = '']) => [name, data]));
}

function ownJson(text: string): OwnOutput | undefined {
  const head = text.slice(0, 4096);
  if (/"kind"\s*:\s*"asbuilt-review"/.test(text) && /"remarks"\s*:/.test(text)) return 'review';
  if (/"openapi"\s*:/.test(head)) return text.includes('"x-asbuilt-gaps"') ? 'export' : undefined;
  if (/"agree"\s*:\s*(true|false)/.test(text) && /"totals"\s*:\s*\{/.test(text)) return 'export';
  if (/^\s*\{\s*"format"\s*:\s*\d+\s*,\s*"(app|points)"/.test(head)) return 'specification';
  return /"points"\s*:\s*\{/.test(text) && /"findings"\s*:\s*\[/.test(text) ? 'specification' : undefined;
}

/** A specification counts even when it is cut short, so that it can be refused as one. */
export function ownOutputOf(text: string): OwnOutput | undefined {
  if (/^\s*\{\s*"/.test(text)) return ownJson(text);
  if (/^\s*</.test(text)) return reportData(text).has('spec') ? 'report' : undefined;
  return /^(\/\/|#) [^]{0,2000}?(from its shipped files by asbuilt|Read by asbuilt from)/.test(text)
    ? 'export'
    : undefined;
}
