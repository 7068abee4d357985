// The rules that a browser enforces from an input's attributes.
import { RULES_BY_NAME } from '../../../lexicon/validation.ts';
import { asNumber, type Scalar } from '../../../flow/literals.ts';
import type { Stated } from '../rule.ts';

/** These name a rule in a list of rules, but a browser enforces no such attribute. */
const NO_ATTRIBUTE = /^(?:e?mail|url|enum|integer)$/i;
/** `[0-9]*` only asks a phone for its number pad. */
const NUMBER_PAD = /^(?:\[0-9]|\\d)\*$/;
const TURNED_ON: readonly Scalar[] = [true, '', 'required', 'true'];

/** `type` is the input's: a number input ignores `maxlength`. */
export function attributeRule(
  attribute: string,
  value: Scalar | undefined,
  type: Scalar | undefined,
): Stated | undefined {
  if (attribute === 'type') return value === 'email' || value === 'url' ? { rule: value } : undefined;
  const rule = RULES_BY_NAME.get(attribute.toLowerCase().replace('-', ''));
  if (!rule || NO_ATTRIBUTE.test(attribute) || value === undefined || type === 'hidden') return undefined;
  if (rule === 'required') return TURNED_ON.includes(value) ? { rule } : undefined;
  if (rule === 'pattern')
    return typeof value === 'string' && value && !NUMBER_PAD.test(value) ? { rule, value } : undefined;
  const bound = asNumber(value);
  if (bound === undefined) return undefined;
  const isIgnored = rule.endsWith('Length') && (type === 'number' || bound < 1);
  return isIgnored ? undefined : { rule, value: bound };
}
