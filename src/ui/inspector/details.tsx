import { Fragment, type ReactNode } from 'react';
import type { Call, Field, Transition } from '../../engine/spec/types.ts';
import type { Entry } from '../../catalogue/catalogue.ts';
import { joinParts, ruleText, SEEN_IN, typeOf } from '../../catalogue/wording.ts';
import { shapesOf } from '../../export/shape-rows.ts';
import { Chips } from '../widgets/chips.tsx';
import { FindingLink } from '../widgets/finding-label.tsx';
import { Section } from './panel.tsx';
import { ShapeTree } from './shape-tree.tsx';

/** A list is shown as names from the code. Empty values are left out. */
type Facts = Readonly<Record<string, string | number | readonly (string | number)[] | undefined>>;

function factsOf({ point, finding }: Entry): Facts {
  switch (point) {
    case 'purpose':
      return { Kind: finding.kind };
    case 'routes':
      return {
        Title: finding.title,
        Name: finding.name,
        Parameters: finding.parameters,
        Guards: finding.guards,
        'Redirects to': finding.redirect,
      };
    case 'entities':
      return {};
    case 'states':
      return { Kind: finding.kind, Field: finding.field, Values: finding.values };
    case 'validation':
      return { Form: finding.form, Rule: ruleText(finding), Message: finding.message };
    case 'roles':
      return { Kind: finding.kind, 'Gated controls': finding.gates.controls };
    case 'calls':
      return {
        Name: finding.name,
        Protocol: finding.protocol === 'http' ? undefined : finding.protocol,
        Address: finding.operation && ((finding.origin ?? '') + (finding.path ?? '') || undefined),
        Parameters: finding.parameters,
        Query: finding.query,
        Headers: finding.headers,
        Encoding: finding.encoding,
        Statuses: finding.statuses,
        'Seen in': finding.seenIn && SEEN_IN[finding.seenIn],
      };
    case 'errors':
      return { Kind: finding.kind, Status: finding.status, Code: finding.code, 'Translation key': finding.key };
    case 'constants':
      return { Kind: finding.kind, Value: finding.value, 'With its unit': finding.display };
  }
}

function Fields(props: {
  title: string;
  fields: readonly Field[] | undefined;
  refersTo?: (name: string) => string | undefined;
}): ReactNode {
  const { title, fields, refersTo } = props;
  if (!fields?.length) return null;
  return (
    <Section title={title} count={fields.length}>
      <ul className="fields">
        {fields.map((field) => (
          <li key={field.name}>
            <code>{field.name}</code>
            <span>
              <code className="quiet">{typeOf(field)}</code> <FindingLink id={refersTo?.(field.name)} />
            </span>
            <span className="quiet">
              {joinParts(
                [field.optional !== undefined && (field.optional ? 'optional' : 'required'), ...(field.travels ?? [])],
                ', ',
              )}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Transitions({ transitions }: { transitions: readonly Transition[] }): ReactNode {
  if (transitions.length === 0) return null;
  return (
    <Section title="Transitions" count={transitions.length}>
      <ul className="transitions">
        {transitions.map(({ from, to, action, guard, call }, index) => (
          <li key={index}>
            <span>
              {from === null ? <em className="quiet">start not shown</em> : <code>{from}</code>} → <code>{to}</code>{' '}
              {action && <span className="quiet">by {action}</span>}
            </span>
            {guard && <span className="quiet">if {guard}</span>}
            <FindingLink id={call} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function FactList(props: { facts: Facts }): ReactNode {
  const facts = Object.entries(props.facts).filter(([, value]) =>
    typeof value === 'object' ? value.length > 0 : value !== undefined,
  );
  return (
    facts.length > 0 && (
      <dl className="facts">
        {facts.map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{typeof value === 'object' ? <Chips values={value} /> : value}</dd>
          </Fragment>
        ))}
      </dl>
    )
  );
}

function Contract({ call }: { call: Call }): ReactNode {
  return (
    <>
      {!call.bodySchema && <Fields title="Body" fields={call.body} />}
      {shapesOf(call).map(([title, shape]) => (
        <ShapeTree key={title} title={title} shape={shape} />
      ))}
      {!call.replySchema && <Fields title="Reply" fields={call.reply} />}
    </>
  );
}

export function Details({ entry }: { entry: Entry }): ReactNode {
  return (
    <>
      <FactList facts={factsOf(entry)} />
      {entry.point === 'calls' && <Contract call={entry.finding} />}
      {entry.point === 'states' && <Transitions transitions={entry.finding.transitions} />}
      {entry.point === 'entities' && (
        <Fields
          title="Fields"
          fields={entry.finding.fields}
          refersTo={(name) => entry.finding.relations.find(({ field }) => field === name)?.entity}
        />
      )}
    </>
  );
}
