import { writeFileSync } from 'node:fs';
import { toJson } from '../src/export/json.ts';
import { SCHEMA_FILE, specJsonSchema } from './json-schema.ts';

writeFileSync(SCHEMA_FILE, toJson(specJsonSchema()));
