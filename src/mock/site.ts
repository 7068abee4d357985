// The app's own files. They are looked up among those that were listed at the start, so no path leads outside them.
import { lookup } from 'mrmime';
import type { Spec } from '../engine/spec/types.ts';

export type Files = ReadonlyMap<string, () => Promise<Uint8Array>>;

const PAGE = /^index\.(?:html?|ejs|hbs|php|jsp)$/;
const PLACEHOLDER = /<%[=-]?\s*(.*?)\s*-?%>|::(\w+)::|%([A-Z_]{4,})%|\{\{([A-Z_]{4,})\}\}/g;
/** A folder in a script's address, which the server fills as it fills the page's. */
const FOLDER_PLACEHOLDER = /\/(?:\{\{|%7B%7B)[A-Z_]{4,}(?:\}\}|%7D%7D)(?=\/)/g;

/** What a server would have written into its page: nothing for a prefix, and an empty object for its settings. */
function filled(page: string): string {
  const text = page.replace(FOLDER_PLACEHOLDER, '');
  return text.replace(PLACEHOLDER, (_, ...groups: unknown[]) => {
    const name = String(groups.slice(0, 4).find(Boolean));
    const before = text.slice(0, Number(groups[4]));
    const tag = before.slice(before.lastIndexOf('<'));
    const isBetweenTags = /^<(?!script)[^>]*>\s*$/.test(tag);
    return /^<base\b[^>]*href=["']?$/.test(tag)
      ? '/'
      : /config|settings|json/i.test(name) && !isBetweenTags
        ? '{}'
        : '';
  });
}

export class Site {
  private constructor(
    private readonly files: Files,
    private readonly page: string | undefined,
    private readonly spec: Spec,
  ) {}

  static async open(files: Files, spec: Spec): Promise<Site> {
    const pages = [...files.keys()].filter((path) => PAGE.test(path.split('/').at(-1)!) || /\.html?$/.test(path));
    const rank = (path: string): number => path.split('/').length * 2 + Number(!PAGE.test(path.split('/').at(-1)!));
    const [main] = pages.sort((a, b) => rank(a) - rank(b));
    const text = main === undefined ? undefined : new TextDecoder().decode(await files.get(main)!());
    return new Site(files, text && /<script/i.test(text) ? filled(text) : undefined, spec);
  }

  get hasPage(): boolean {
    return this.page !== undefined;
  }

  /** What the app expects before its routes, without a slash at the end. */
  get prefix(): string {
    const stated = /<base\b[^>]*href=["']?(\/[^"'\s>]*)/i.exec(this.page ?? '')?.[1];
    return (this.spec.points.routes.routing?.base ?? stated ?? '').replace(/^(?!\/).*|\/$/g, '');
  }

  /** Where a browser must go for a path to show its screen, if that is not the path itself. */
  redirectFor(path: string): string | undefined {
    const { prefix, spec } = this;
    const isInside = path === prefix || path.startsWith(`${prefix}/`);
    const route = (isInside ? path.slice(prefix.length) : path).replace(/^\/+/, '/');
    if (spec.points.routes.routing?.mode === 'hash' && route.length > 1 && !/\.html?$/.test(route))
      return `${prefix}/#${route}`;
    return isInside ? undefined : prefix + route;
  }

  /** A page's addresses may start with a prefix, or be relative to a route, so leading folders are dropped in turn. */
  async file(path: string): Promise<Response | undefined> {
    const segments = path.split('/').filter(Boolean);
    const found = segments.map((_, skipped) => segments.slice(skipped).join('/')).find((name) => this.files.has(name));
    if (found === undefined) return undefined;
    const headers = { 'content-type': lookup(found) ?? 'application/octet-stream' };
    const content = Buffer.from(await this.files.get(found)!());
    const isFilled = /\.(?:m?js|css)$/.test(found);
    return new Response(isFilled ? content.toString().replace(FOLDER_PLACEHOLDER, '') : content, { headers });
  }

  /** The page at a path, if there is one, and otherwise the app's main page. */
  async pageAt(path: string, prelude: string): Promise<Response> {
    const name = path.slice(this.prefix.length).replace(/^\/|\/$/g, '');
    const own =
      name && [name, `${name}.html`, `${name}/index.html`].find((one) => /\.html?$/.test(one) && this.files.has(one));
    const page = own ? filled(new TextDecoder().decode(await this.files.get(own)!())) : this.page!;
    const start = /<head\b[^>]*>|<!doctype[^>]*>(?![^]*<head\b)/i.exec(page);
    const at = start ? start.index + start[0].length : 0;
    return new Response(page.slice(0, at) + prelude + page.slice(at), {
      headers: { 'content-type': 'text/html; charset=utf-8' },
    });
  }
}
