// Answers a call from the specification, and keeps what it creates, changes or deletes.
import { definitionName } from '../engine/spec/ids.ts';
import type { Call, Session, Spec } from '../engine/spec/types.ts';
import { pathShape } from '../export/paths.ts';
import { Identity } from './identity.ts';
import type { Match } from './matching.ts';
import { isJson, type Json, Records } from './records.ts';
import { listedKind, Sampler, type Sampling } from './samples.ts';

export interface Asked extends Match {
  readonly query: URLSearchParams;
  readonly body: unknown;
}

export interface Answer {
  readonly status: number;
  readonly body: unknown;
}

const nameOfCall = ({ operation, path }: Call): string => operation?.name ?? path ?? '';

function isPastLastPage({ query, body }: Asked): boolean {
  const given = [...query, ...Object.entries(isJson(body) ? body : {})];
  return given.some(([name, value]) =>
    /^page(?:_?(?:number|no))?$/i.test(name)
      ? Number(value) > 1
      : /^(?:offset|skip|start)$/.test(name)
        ? Number(value) > 0
        : /^(?:cursor|after)$/.test(name) && Boolean(value) && value !== '0',
  );
}

function verbOf({ method, operation }: Call): 'read' | 'create' | 'change' | 'delete' {
  if (!operation)
    return method === 'GET' || method === 'HEAD'
      ? 'read'
      : method === 'POST'
        ? 'create'
        : method === 'DELETE'
          ? 'delete'
          : 'change';
  if (operation.type === 'query' || operation.type === 'listen' || operation.type === 'subscription') return 'read';
  return /(?:^|\.)(?:create|add)/i.test(operation.name)
    ? 'create'
    : /(?:^|\.)(?:delete|remove)/i.test(operation.name)
      ? 'delete'
      : 'change';
}

/** The record in a body, out of a wrapping such as `{input:{…}}` or `{orders:[{…}]}`. */
function recordIn(body: unknown): Json {
  const [only, other] = isJson(body) ? Object.values(body) : [];
  const inner: unknown = Array.isArray(only) ? only[0] : only;
  return other === undefined && isJson(inner) ? inner : isJson(body) ? body : {};
}

export class Backend {
  readonly sampler: Sampler;
  private readonly records = new Records();
  private readonly session: Session | undefined;
  /** The kind of record that is listed at each path. */
  private readonly kinds = new Map<string, string>();

  constructor(
    readonly spec: Spec,
    readonly identity: Identity,
    private readonly overrides: ReadonlyMap<string, Partial<Answer>>,
  ) {
    this.session = spec.points.roles.session;
    this.sampler = new Sampler(spec, this.records, identity);
    for (const call of spec.points.calls.findings) {
      const kind = verbOf(call) === 'read' ? listedKind(call.replySchema, pathShape(nameOfCall(call))) : undefined;
      if (kind) this.kinds.set(pathShape(nameOfCall(call)), kind);
    }
  }

  /** The override of a call's body, if the user gave one. */
  given(call: Call): unknown {
    return this.overrides.get(call.id)?.body;
  }

  answer(asked: Asked): Answer {
    const { call } = asked;
    const sampling = this.act(asked);
    const isRefused =
      !this.identity.isSignedIn && sampling.isOfUser === true && this.session?.signOut?.call !== call.id;
    const schema = isRefused ? call.failureSchema : call.replySchema;
    return {
      status: isRefused ? 401 : 200,
      body: this.sampler.sample(schema, sampling),
      ...this.overrides.get(call.id),
    };
  }

  /** Does what the call does, and says what its reply is about. */
  act(asked: Asked): Sampling {
    const { call, values, body } = asked;
    const { records, session } = this;
    const name = pathShape(nameOfCall(call));
    const signsIn = session?.signIn?.some((step) => step.call === call.id) ?? false;
    if (signsIn || session?.signOut?.call === call.id) this.identity.isSignedIn = signsIn;
    const givesToken = Object.keys(call.replySchema?.properties ?? {}).some((key) => /^access_?token$/i.test(key));
    if (signsIn || givesToken || [...(session?.start ?? []), session?.refresh].some((step) => step?.call === call.id))
      return { kind: 'User', isOfUser: true, row: records.all('User')[0] };

    const collection = name.replace(/\/\{\}(?:\/[\w-]+)?$/, '');
    const entity = this.spec.points.entities.findings.find(({ id }) => id === call.entities?.[0]);
    const verb = verbOf(call);
    const isWhole =
      verb === 'read'
        ? this.kinds.has(name) && !name.endsWith('}')
        : verb === 'create' && (this.kinds.has(name) || name === collection);
    const kind =
      this.kinds.get(isWhole ? name : collection) ?? (entity && verb !== 'read' ? definitionName(entity.name) : name);
    const written = recordIn(body);
    if (verb === 'create' && isWhole) return { kind, row: records.add(kind, written) };

    const key = isWhole ? undefined : (values.at(-1) ?? written['id']);
    const row = typeof key === 'string' || typeof key === 'number' ? records.find(kind, String(key)) : undefined;
    const isSettings =
      key === undefined &&
      /(?:settings|config(?:uration)?s?|preferences|flags|env|environment)$/i.test(name) &&
      !call.replySchema?.items;
    const changed = row ?? (isSettings ? records.all(kind)[0] : undefined);
    if (row && verb === 'delete' && (name.endsWith('}') || call.operation)) records.remove(kind, row);
    else if (changed && verb !== 'read') changed.written = { ...changed.written, ...written };
    return {
      kind: isWhole && verb === 'read' ? name : kind,
      row: changed,
      isSettings,
      isPastLastPage: isPastLastPage(asked),
    };
  }

  /** What the app would have stored after signing in. */
  storedAtStart(): { place: string; key: string; value: string }[] {
    const { session, sampler } = this;
    const signIn = this.spec.points.calls.findings.find(({ id }) => id === session?.signIn?.[0]?.call);
    const reply = sampler.sample(signIn?.replySchema, { kind: 'User', isOfUser: true });
    return (this.identity.isSignedIn ? (session?.stored ?? []) : []).map(({ place, key, holds, json }) => {
      const steps = holds?.split('.').filter(Boolean);
      const held =
        steps?.reduce<unknown>((value, step) => (isJson(value) ? value[step] : undefined), reply) ?? sampler.credential;
      return { place, key, value: typeof held === 'string' && !json ? held : JSON.stringify(held) };
    });
  }
}
