// Redocly is ESM only, which jest cannot load, so this runs as a process: a document in, its faults out.
import { readFileSync } from 'node:fs';
import { createConfig, lintFromString } from '@redocly/openapi-core';

const config = await createConfig({ extends: ['recommended-strict'] });
const faults = await lintFromString({ source: readFileSync(0, 'utf8'), absoluteRef: '/openapi.json', config });
console.log(JSON.stringify(faults.map((fault) => fault.message)));
