// fetch, XMLHttpRequest, sendBeacon, EventSource, WebSocket and forms.

import { aliasesOf, callsThrough, readsAfter } from '../../evaluate/aliases.ts';
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { memberOf } from '../../evaluate/members.ts';
import { valueUnder } from '../../flow/subtrees.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, mentions, methodCalls, methodName, propertyValue } from '../../syntax/shapes.ts';
import { alternativesOf, either, mapChoice, orElse } from '../../values/choice.ts';
import { globalPath } from '../../values/terms.ts';
import { wholeString } from '../../values/text.ts';
import { literal, recordOf, UNDEFINED, unknown, type Value } from '../../values/value.ts';
import { GET, givenAt, isMethod, orUndefined } from './given.ts';
import type { Sender, Sent } from './request.ts';

/** The calls and constructions of a global, also through `window.x`, variables and `bind`. */
function usesOfGlobal(ev: Evaluator, name: string): Node[] {
  const { tree } = ev;
  const reads = tree
    .named(name)
    .filter(
      (node) =>
        tree.kind(node) === Kind.Global || (tree.kind(node) === Kind.Member && tree.kind(node + 1) === Kind.Global),
    );
  // SvelteKit and many SDKs hand `fetch` over as an option: `load({fetch})`.
  const handed = tree.named(name).flatMap((node) => {
    if (ev.origins.isLibrary(node)) return [];
    if (tree.kind(tree.parent(node)) === Kind.ObjectPattern) return readsAfter(ev, node + 1);
    return tree.kind(node) === Kind.Member && !callOf(tree, node) && ev.valueOf(node + 1).kind === 'parameter'
      ? [node]
      : [];
  });
  const aliases = [...reads, ...handed].flatMap((read) => aliasesOf(ev, read));
  const bound = callsThrough(ev, aliases, ['bind']).flatMap((call) => aliasesOf(ev, call));
  const calls = [...aliases, ...bound].filter((alias) => tree.parent(alias) === alias - 1).map((alias) => alias - 1);
  return [...new Set(calls)].filter((call) => tree.kind(call) === Kind.Call || tree.kind(call) === Kind.New);
}

function isMade(value: Value, name: string): value is Value & { kind: 'application' } {
  return value.kind === 'application' && globalPath(value.callee) === name;
}

function readFetch(ev: Evaluator, call: Node): Sent {
  const [first, second] = [givenAt(ev, call, 0), givenAt(ev, call, 1)];
  const fromRequest = (index: number, otherwise: (value: Value) => Value): Value =>
    mapChoice(first, (value) =>
      isMade(value, 'Request') ? (value.args.items[index]?.() ?? UNDEFINED) : otherwise(value),
    );
  const option = (key: string): Value =>
    orElse(memberOf(ev, second, key), () =>
      memberOf(
        ev,
        fromRequest(1, () => UNDEFINED),
        key,
      ),
    );
  const url = fromRequest(0, (value) => value);
  return {
    url,
    method: orUndefined(option('method'), GET),
    body: () => option('body'),
    headers: () => option('headers'),
    certain: true,
  };
}

function xhrSender(ev: Evaluator, call: Node): Sender {
  const { tree } = ev;
  const siblings = (name: string): Node[] => {
    const around = tree.enclosing(call, Kind.Function) || tree.enclosing(call, Kind.Program);
    return methodCalls(tree, name).filter(
      (other) => tree.contains(around, other) && tree.source(other + 2) === tree.source(call + 2),
    );
  };
  const read = (): Sent | undefined => {
    const method = givenAt(ev, call, 0);
    const isXhr = alternativesOf(ev.valueOf(call + 2)).some((value) => isMade(value, 'XMLHttpRequest'));
    if (!isXhr && !isMethod(method)) return undefined;
    const names = siblings('setRequestHeader').flatMap((set) => wholeString(givenAt(ev, set, 0)) ?? []);
    const headers = recordOf(
      names.map((name) => [name, () => literal(true)]),
      0,
    );
    return {
      url: givenAt(ev, call, 1),
      method,
      body: () => either(siblings('send').map((send) => givenAt(ev, send, 0))),
      headers: () => headers,
      certain: true,
    };
  };
  return { site: call, protocol: 'http', read };
}

/** The names of the controls inside a form's element. */
function controlsIn(ev: Evaluator, form: Node): Value {
  const { tree } = ev;
  const names = tree
    .named('name', Kind.Property)
    .filter((key) => tree.contains(form, key) && tree.kind(key + 1) === Kind.String);
  return recordOf(
    names.map((key) => [tree.text(key + 1), () => unknown(key)]),
    form,
  );
}

function formSenders(ev: Evaluator): Sender[] {
  const { tree } = ev;
  return tree.named('form', Kind.String).flatMap((tag): Sender[] => {
    const element = tree.parent(tag);
    const given = tree.kind(element) === Kind.Call && tree.position(tag) === 1 ? tree.next(tag) : 0;
    const props = propertyValue(tree, given, 'attrs') || given;
    if (
      !given ||
      (behaviourAt(ev, element) !== 'element' && tree.kind(props) !== Kind.Object && !ev.bindings.of(props))
    )
      return [];
    const read = (): Sent | undefined => {
      const [url = UNDEFINED, method = UNDEFINED] = ['action', 'method'].map((key) =>
        memberOf(ev, ev.valueOf(props), key),
      );
      const isDeclared =
        tree.kind(definitionOf(ev, props)) === Kind.Object && propertyValue(tree, definitionOf(ev, props), 'action');
      if (
        !isDeclared ||
        alternativesOf(url).some((one) => one.kind === 'function') ||
        /^#?$/.test(wholeString(url) ?? '/')
      )
        return undefined;
      return submitted(url, method);
    };
    const submitted = (url: Value, method: Value): Sent | undefined => {
      const name = wholeString(method)?.toLowerCase() ?? 'get';
      const isMultipart = mentions(tree, props, 'multipart/form-data');
      const fields = { [name === 'get' ? 'query' : 'body']: () => controlsIn(ev, element) };
      return name === 'dialog'
        ? undefined
        : {
            url,
            method: orUndefined(method, GET),
            ...fields,
            encoding: isMultipart ? 'multipart' : 'form',
            certain: true,
          };
    };
    // A button can send its form elsewhere.
    const others = ['formaction', 'formAction']
      .flatMap((name) => tree.named(name, Kind.Property))
      .filter((key) => tree.contains(element, key));
    const elsewhere = others.map((key): Sender => {
      const method =
        valueUnder(tree, tree.parent(key), ['formmethod', 'formMethod']) || propertyValue(tree, props, 'method');
      return { site: key, protocol: 'http', read: () => submitted(ev.valueOf(key + 1), ev.valueOf(method)) };
    });
    // A router's own `<Form>` moves between screens.
    return ev.origins.isLibrary(element) ? [] : [{ site: element, protocol: 'http', read }, ...elsewhere];
  });
}

export function platformSenders(ev: Evaluator): Sender[] {
  const { tree } = ev;
  const simple =
    (protocol: Sender['protocol'], method: Value) =>
    (site: Node): Sender => ({
      site,
      protocol,
      read: () => ({
        url: givenAt(ev, site, 0),
        method,
        certain: true,
        ...(methodName(tree, site) === 'sendBeacon' && { body: () => givenAt(ev, site, 1) }),
      }),
    });
  return [
    ...usesOfGlobal(ev, 'fetch').map((site): Sender => ({ site, protocol: 'http', read: () => readFetch(ev, site) })),
    ...methodCalls(tree, 'open')
      .filter((call) => argument(tree, call, 1))
      .map((call) => xhrSender(ev, call)),
    ...methodCalls(tree, 'sendBeacon').map(simple('http', literal('POST'))),
    ...usesOfGlobal(ev, 'EventSource').map(simple('sse', GET)),
    ...usesOfGlobal(ev, 'WebSocket').map(simple('websocket', UNDEFINED)),
    ...formSenders(ev),
  ];
}
