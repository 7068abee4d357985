import { describe, expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';

/** A request marks a small program as an app's. */
const SEND = `const send = (body) => fetch('/api/pets', { method: 'POST', body: JSON.stringify(body) });`;

const schemaForm = (imports, schema) => `${imports}\n${SEND}
  const schema = ${schema};
  export const Form = ({ register, useForm }) => (
    <form onSubmit={useForm({ resolver: schema }).handleSubmit(send)}><h1>Add a pet</h1><input {...register('nickname')} /></form>
  );`;

const SCHEMA_RULES = [
  'age integer',
  'age max 30',
  'nickname maxLength 20',
  'nickname minLength 2 "Make the name longer"',
  'owner email',
];

const zodSchema = `z.object({ nickname: z.string().min(2, 'Make the name longer').max(20), age: z.number().int().max(30),
  owner: z.string().email().optional(), colour: z.string() })`;

/** The parts of superstruct that name a builder. */
const SUPERSTRUCT = `class Struct { constructor(props) { Object.assign(this, props); } }
  export function define(type, validator) { return new Struct({ type, schema: null, validator }); }
  export function refine(struct, name, test) { return new Struct({ ...struct, refiner: (v) => test(v) || name }); }
  export function object(schema) { return new Struct({ type: 'object', schema, validator: (v) => v instanceof Object }); }
  export function string() { return define('string', (v) => typeof v === 'string'); }
  export function integer() { return define('integer', (v) => Number.isInteger(v)); }
  export function optional(s) {
    return new Struct({ ...s, validator: (v) => v === undefined || s.validator(v), refiner: (v) => v === undefined || s.refiner(v) });
  }
  export function size(s, least, most) { return refine(s, 'size', (v) => least <= v.length && v.length <= most); }
  export function max(s, most) { return refine(s, 'max', (v) => v <= most); }
  export function pattern(s, regex) { return refine(s, 'pattern', (v) => regex.test(v)); }`;

const cases = [
  { name: 'zod 4', code: schemaForm(`import * as z from 'zod';`, zodSchema), rules: SCHEMA_RULES },
  { name: 'zod 3', code: schemaForm(`import * as z from 'zod/v3';`, zodSchema), rules: SCHEMA_RULES },
  {
    name: 'valibot',
    code: schemaForm(
      `import * as v from 'valibot';`,
      `v.object({ nickname: v.pipe(v.string(), v.minLength(2, 'Make the name longer'), v.maxLength(20)),
        age: v.pipe(v.number(), v.integer(), v.maxValue(30)), owner: v.optional(v.pipe(v.string(), v.email())), colour: v.string() })`,
    ),
    rules: SCHEMA_RULES,
  },
  {
    name: 'yup, with a reference to another field',
    code: schemaForm(
      `import * as yup from 'yup';`,
      `yup.object().shape({ nickname: yup.string().required('Name your pet').matches(/^[a-z]+$/), age: yup.number().min(0),
        again: yup.string().oneOf([yup.ref('nickname')], 'The names differ') })`,
    ),
    rules: [
      'again matches nickname "The names differ"',
      'age min 0',
      'nickname pattern /^[a-z]+$/',
      'nickname required "Name your pet"',
    ],
  },
  {
    name: 'Joi, whose further arguments are no messages',
    code: schemaForm(
      `const { Joi } = window;`,
      `Joi.object({ nickname: Joi.string().min(2).required(), age: Joi.number().integer().max(30),
        again: Joi.any().valid(Joi.ref('nickname')), species: Joi.string().valid('cat', 'dog'),
        chip: Joi.string().pattern(/^[A-Z]+$/, 'chip code') })`,
    ),
    rules: [
      'again matches nickname',
      'age integer',
      'age max 30',
      'chip pattern /^[A-Z]+$/',
      'nickname minLength 2',
      'nickname required',
      'species oneOf cat,dog',
    ],
  },
  {
    name: 'superstruct, but not a function that is given another word',
    code: schemaForm(
      `${SUPERSTRUCT}\nexport function rounded(s, digits) { return refine(s, 'rounded', (v) => v.toFixed(digits)); }`,
      `object({ nickname: size(string(), 2, 20), age: max(integer(), 30), chip: optional(pattern(string(), /^[A-Z]+$/)),
        weight: rounded(string(), 3) })`,
    ),
    rules: ['age integer', 'age max 30', 'chip pattern /^[A-Z]+$/', 'nickname maxLength 20', 'nickname minLength 2'],
  },
  {
    name: 'a refinement of the whole object belongs to the field that it blames',
    code: schemaForm(
      `import * as z from 'zod';`,
      `z.object({ password: z.string(), confirm: z.string() })
        .refine((all) => all.password === all.confirm, { path: ['confirm'], message: 'Type the same again' })`,
    ),
    rules: ['confirm matches password "Type the same again"'],
  },
  {
    name: 'a schema that a function makes',
    code: `import * as z from 'zod';\n${SEND}
      export const schemaFor = (most) => z.object({ legs: z.number().int(), age: z.number().max(30), weight: z.number().max(most) });
      export const Form = ({ useForm, most }) => <form onSubmit={useForm({ resolver: schemaFor(most) }).handleSubmit(send)} />;`,
    rules: ['age max 30', 'legs integer'],
  },
  {
    name: "a message's schema gives only the limits on what people type",
    code: `import * as z from 'zod';
      const reply = z.object({ title: z.string().max(80), traceId: z.string().min(1).max(36), count: z.number().int() });
      export const load = () => fetch('/api/pets').then((r) => r.json()).then((body) => reply.parse(body));`,
    rules: ['title maxLength 80'],
  },
  {
    name: 'a JSON Schema that a form takes',
    code: `${SEND}
      const schema = { type: 'object', required: ['breed'], properties: { breed: { type: 'string', maxLength: 30 }, legs: { type: 'integer', minimum: 2 } } };
      export const Page = ({ Form }) => <Form schema={schema} onSubmit={send} />;`,
    rules: ['breed maxLength 30', 'breed required', 'legs integer', 'legs min 2'],
  },
  {
    name: "an input's attributes, but not a meter's, a column's or a search box's",
    code: `${SEND}
      const LONGEST = 12 * 2;
      export const columns = [{ id: 'weight', label: 'Weight', required: true }];
      export const Form = ({ pet, set, Meter }) => (
        <form onSubmit={() => send(pet)}>
          <input required maxLength={LONGEST} value={pet.nickname} onChange={set} />
          <label>Number of legs<input type="number" min="2" maxLength={1} /></label>
          <input name="search" maxLength={50} />
          <Meter min={0} max={100} value={pet.health} />
        </form>
      );`,
    rules: ['Number of legs min 2', 'nickname maxLength 24', 'nickname required'],
  },
  {
    name: 'plain conditions with messages, on state that has no name',
    code: `import { useState } from 'react';\n${SEND}
      const isCode = (text) => /^[A-Z]{3}$/.test(text);
      export function Form({ pets }) {
        const [a, setA] = useState('');
        const [problem, complain] = useState('');
        function submit() {
          if (!a.trim()) return complain('A chip code is required');
          if (!isCode(a)) return complain('The code must be three capitals');
          if (pets.some((pet) => pet.chip === a)) return complain('That code already exists');
          send({ chip: a.trim() });
        }
        return <form onSubmit={submit}><input value={a} onChange={(e) => setA(e.target.value)} />{problem}</form>;
      }`,
    rules: [
      'chip pattern /^[A-Z]{3}$/ "The code must be three capitals"',
      'chip required "A chip code is required"',
      'chip unique "That code already exists"',
    ],
  },
  {
    name: 'a disabled button, but not one that clears, nor a placeholder or an assertion',
    code: `${SEND}
      export function Form({ pet, set, store }) {
        if (!store) throw new Error('A store is required');
        return (
          <div>
            <input value={pet.nickname} onChange={set} />
            <input value={pet.notes} onChange={set} placeholder={pet.notes ? 'Notes' : 'Enter your notes'} />
            <button disabled={!pet.notes} onClick={set}>Clear notes</button>
            <button disabled={pet.nickname.length < 3} onClick={() => send(pet)}>Save</button>
          </div>
        );
      }`,
    rules: ['nickname minLength 3'],
  },
  {
    name: "Ant's rules",
    code: `${SEND}
      export const Page = ({ Item }) => (
        <form onSubmit={send}>
          <Item name="nickname" rules={[{ required: true, message: 'Name your pet' }, { max: 20, message: 'Shorten it' }]} />
          <Item name="age" rules={[{ type: 'number', max: 30 }]} />
        </form>
      );`,
    rules: ['age max 30', 'nickname maxLength 20 "Shorten it"', 'nickname required "Name your pet"'],
  },
  {
    name: "Element's table of rules",
    code: `${SEND}
      const checkAge = (rule, value, done) => { if (value > 30) done(new Error('No pet is that old')); else done(); };
      export default { name: 'PetForm', methods: { send }, data: () => ({ rules: {
        nickname: [{ required: true, message: 'Name your pet', trigger: 'blur' }, { min: 3, max: 5, message: 'Three to five', trigger: 'blur' }],
        age: [{ validator: checkAge, trigger: 'blur' }],
      } }) };`,
    rules: [
      'age max 30 "No pet is that old"',
      'nickname maxLength 5 "Three to five"',
      'nickname minLength 3 "Three to five"',
      'nickname required "Name your pet"',
    ],
  },
  {
    name: "Vuetify's functions, one of them from a factory",
    code: `import { h, ref } from 'vue';\n${SEND}
      const atMost = (most) => (v) => v.length <= most || 'Shorten it';
      export default { name: 'PetForm', props: ['Field'], setup(props) {
        const text = ref('');
        return () => h(props.Field, { modelValue: text.value, 'onUpdate:modelValue': (v) => (text.value = v), label: 'Nickname',
          onBlur: () => send({ nickname: text.value }), rules: [(v) => !!v || 'Name your pet', atMost(20)] });
      } };
      export const other = [atMost(5), atMost(9)];`,
    rules: ['nickname maxLength 20 "Shorten it"', 'nickname required "Name your pet"'],
  },
  {
    name: "Angular's validators and a compiled template's attributes, but not another class's `min`",
    code: `${SEND}
      class Validators { static required(c) { return c.value ? null : { required: true }; } static minLength(n) { return (c) => c.value.length < n; } static nullValidator() { return null; } }
      class Sizes { static min(n) { return n; } }
      export class PetForm {
        constructor(fb) { this.form = fb.group({ nickname: ['', [Validators.required, Validators.minLength(3)]], width: [Sizes.min(4)] }); }
        save() { return send(this.form.value); }
        static cmp = { selectors: [['app-pet-form']], consts: [['type', 'number', 'formControlName', 'age', 'max', '30', 1, 'min', 'wide']] };
      }`,
    rules: ['age max 30', 'nickname minLength 3', 'nickname required'],
  },
  {
    name: "Vuelidate's validators, but not a prop that is passed on",
    code: `${SEND}
      const { validators: v } = window;
      export const email = { $validator: (text) => text.includes('@'), $params: { type: 'email' } };
      export default { name: 'PetForm', methods: { send },
        data() { return { rules: { breed: [{ required: this.required, trigger: 'blur' }] } }; },
        validations() { return {
          nickname: { required: v.required, minLength: v.minLength(3) }, again: { sameAs: v.sameAs(this.nickname) },
          home: { owner: { email } }, age: { maxValue: v.helpers.withMessage('No pet is that old', v.maxValue(30)) },
        }; } };`,
    rules: [
      'again matches',
      'age max 30 "No pet is that old"',
      'nickname minLength 3',
      'nickname required',
      'owner email',
    ],
  },
  {
    name: "vee-validate's strings and objects, but not a rule that the app defines",
    code: `import { h } from 'vue';\n${SEND}
      export default { name: 'PetForm', props: ['Field'], setup: ({ Field }) => () => h('form', { onSubmit: send }, [
        h(Field, { name: 'nickname', rules: 'required|min:3|no_swearing' }),
        h(Field, { name: 'species', rules: 'one_of:cat,dog' }),
        h(Field, { name: 'again', rules: 'confirmed:@nickname' }),
        h(Field, { name: 'age', rules: { required: true, max_value: 30 } }),
      ]) };`,
    rules: [
      'again matches',
      'age max 30',
      'age required',
      'nickname minLength 3',
      'nickname required',
      'species oneOf cat,dog',
    ],
  },
  {
    name: "Svelte 4's inputs, but not its progress bar",
    code: `${SEND}
      export function element(tag) { return document.createElement(tag); }
      export function attr(node, key, value) { if (value == null) node.removeAttribute(key); else node.setAttribute(key, value); }
      export function fragment() {
        let name, age, most, bar;
        return {
          c() {
            name = element('input'); age = element('input'); bar = element('progress');
            attr(name, 'name', 'nickname'); name.required = true; attr(name, 'maxlength', '20');
            attr(age, 'id', 'age'); attr(age, 'type', 'number'); attr(age, 'max', (most = 30));
            attr(bar, 'id', 'health'); attr(bar, 'max', '100');
          },
          m(form) { form.append(name, age, bar); form.onsubmit = send; },
        };
      }`,
    rules: ['age max 30', 'nickname maxLength 20', 'nickname required'],
  },
  {
    name: "Svelte 5's template",
    code: `${SEND}
      const root = window.fromHtml(\`<form><input name="nickname" required="" maxlength="20"/><progress id="health" max="100"></progress></form>\`);
      export function Form(anchor) { const form = root(); form.onsubmit = send; anchor.before(form); }`,
    rules: ['nickname maxLength 20', 'nickname required'],
  },
  {
    name: 'a template that is kept as HTML',
    code: `${SEND}
      export const view = { send, template: '<form><input name="owner" type="email" required><p min="3">Hello</p></form>' };`,
    rules: ['owner email', 'owner required'],
  },
];

const line = ({ field, rule, value, message }) =>
  [field, rule, value, message && `"${message}"`].filter((part) => part !== undefined).join(' ');

describe.each(bundlers)('validation, minified by $name', (bundler) => {
  test.each(cases)('$name', { timeout: 120_000 }, async ({ code, rules }) => {
    const spec = await specOf(await bundler.build({ 'main.jsx': code }));
    expect(spec.points.validation.findings.map(line).sort()).toEqual(rules);
  });
});

test("a page's own form", async () => {
  const spec = await specOf({
    'index.html': `<title>Vet</title><form id="booking"><input name="phone" pattern="[0-9]{9}"><input type="hidden" name="token" required></form><script src="a.js"></script>`,
    'a.js': `fetch('/api/slots')`,
  });
  expect(spec.points.validation.findings).toMatchObject([
    { form: 'booking', field: 'phone', rule: 'pattern', value: '[0-9]{9}' },
  ]);
});
