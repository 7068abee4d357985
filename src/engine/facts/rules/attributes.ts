// The rules that a browser enforces from an input's attributes.
import { RULES_BY_NAME } from '../../models/validation.ts';
import { asNumber, type Scalar } from '../schemas/literals.ts';
import type { Check } from '../schemas/schema.ts';

export type Stated = Pick<Check, 'rule' | 'value'>;

/** `type` is the input's: a number input ignores `maxlength`. */
export function attributeRule(
  attribute: string,
  value: Scalar | undefined,
  type: Scalar | undefined,
): Stated | undefined {
  if (attribute === 'type') return value === 'email' || value === 'url' ? { rule: value } : undefined;
  const rule = /^(?:e?mail|url|enum|integer)$/i.test(attribute)
    ? undefined
    : RULES_BY_NAME.get(attribute.toLowerCase().replace('-', ''));
  if (!rule || value === undefined || value === false || type === 'hidden') return undefined;
  if (rule === 'required')
    return value === true || value === '' || value === 'required' || value === 'true' ? { rule } : undefined;
  // `[0-9]*` only asks a phone for its number pad.
  if (rule === 'pattern')
    return typeof value === 'string' && value && !/^(?:\[0-9]|\\d)\*$/.test(value) ? { rule, value } : undefined;
  const bound = asNumber(value);
  return bound === undefined || (rule.endsWith('Length') && (type === 'number' || bound < 1))
    ? undefined
    : { rule, value: bound };
}
