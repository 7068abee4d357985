// What the app's requests and paths say of the names of things.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { groupBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import type { RequestFact } from '../requests/request.ts';
import { isDependent, nounOfKey, ownersOf, wordsOf } from './names.ts';
import { resourceOfRequest } from './place-names.ts';
import type { Sighting } from './sightings.ts';

/** The plural segments of the paths that the app writes anywhere: of its screens, and of requests that we missed. */
function mentionedNouns({ tree, origins }: Evaluator): Set<string> {
  const paths = tree.texts.filter((text) => text.startsWith('/') && text.length < 60 && /^(?:\/[\w:-]*)+$/.test(text));
  return new Set(
    paths
      .filter((path) => tree.named(path).some((node) => origins.of(node) === 'app'))
      .flatMap((path) => path.split('/').filter((segment) => /^[a-z][\w-]+[^s]s$/.test(segment)))
      .map((segment) => nounOfKey(segment)),
  );
}

/** The first noun, or "order" where the same thing is also called "merged order". */
function plainest([first = '', ...others]: readonly string[]): string {
  return others.find((other) => first.replace(/^\w+ed /, '') === other) ?? first;
}

export class Resources {
  /** The nouns of the things that the server keeps: those that can be fetched, or that a path shows to be many. */
  readonly kept = new Set<string>();
  readonly mentioned: ReadonlySet<string>;
  /** The last segments of paths such as `/settings/backups`, by their nouns. */
  private readonly sections = new Map<string, string>();
  /** The hosts that get a fair part of the requests, and so are the app's own server. */
  private readonly hosts = new Set<string | undefined>([undefined]);

  private readonly byStatement = new Map<Node, string>();

  constructor(
    private readonly ev: Evaluator,
    requests: readonly RequestFact[],
  ) {
    this.mentioned = mentionedNouns(ev);
    for (const [host, sent] of groupBy(requests, ({ origin }) => origin))
      if (sent.length * 4 >= requests.length) this.hosts.add(host);
    for (const request of requests) {
      const resource = this.isOwn(request) ? resourceOfRequest(ev, request) : undefined;
      if (!resource) continue;
      const isFetched = (request.method === 'GET' || request.operation?.type === 'query') && !resource.isAction;
      if (resource.isCollection || isFetched) this.kept.add(resource.noun);
      const section = /\/settings\/([\w-]+)$/.exec(request.path ?? '')?.[1];
      if (section && isFetched && !isDependent(resource.noun.split(' ').at(-1)!))
        this.sections.set(resource.noun, section);
    }
    // `/settings/webhooks/{id}` shows a list that is only managed there.
    for (const request of requests)
      if (request.path?.includes('/settings/')) for (const noun of ownersOf(request)) this.sections.delete(noun);
    for (const noun of this.sections.keys()) this.kept.add(`${noun} settings`);
  }

  /** The resource that the names in a node's module or statement speak of most, or ''. */
  namedAround(site: Node): string {
    const { tree, origins, program } = this.ev;
    const module = program.modules.around(site)?.root ?? 0;
    const code = tree.kind(module) === Kind.Function ? module : origins.units.root(origins.units.of(site));
    if (!this.byStatement.has(code)) {
      const names = new Set<string>();
      for (let node = code; node < tree.after(code); node++)
        if (/^\w*[a-z][A-Z]\w+$/.test(tree.text(node))) names.add(` ${wordsOf(tree.text(node)).join(' ')}`);
      const count = (noun: string): number => [...names].filter((name) => name.includes(` ${noun}`)).length;
      const [best] = [...this.kept].map((noun) => [noun, count(noun)] as const).sort((a, b) => b[1] - a[1]);
      this.byStatement.set(code, best && best[1] > 2 ? best[0] : '');
    }
    return this.byStatement.get(code)!;
  }

  /** False for a request to a third party. */
  isOwn({ origin }: RequestFact): boolean {
    return this.hosts.has(origin);
  }

  /** The name that a sighting is gathered under, or ''. */
  nounOf({ nouns, from, place, shape, isListed, requests: [request] }: Sighting): string {
    const kept = nouns.filter((one) => this.kept.has(one));
    // `POST /orders/{id}/notes` may answer with the order, and the code then calls it so.
    const whole = place?.kind === 'reply' && request && request.method !== 'GET' ? ownersOf(request) : [];
    const noun = kept.find((one) => whole.includes(one)) ?? kept[0] ?? (from === 'body' ? '' : plainest(nouns));
    const section = this.sections.get(noun);
    const isWhole = place?.kind === 'reply' || (shape && !isListed) || (from === 'body' && request?.method !== 'POST');
    if (section && (isWhole ? request?.path?.endsWith(`/settings/${section}`) : place?.key === section))
      return `${noun} settings`;
    // `orders.total` is said of them all, and is no field of an order.
    return place?.kind === 'member' && place.key === `${noun}s` ? '' : noun;
  }
}
