import { type ConversionConfig, toJsonSchema, toJsonSchemaDefs } from '@valibot/to-json-schema';
import * as answers from './answers';
import { GAME_SCHEMAS } from './game-schemas';
import { sentFields } from './input';
import { PROBLEMS, type ProblemCode } from './problems';
import { type AnswerName, fieldsInPath, hasBody, type Route } from './route';
import { ROUTES, type ServedRoute } from './routes';

const CONVERSION: ConversionConfig = {
  target: 'draft-2020-12',
  ignoreActions: ['check', 'max_code_points'],
  overrideRef: ({ referenceId }) => `#/components/schemas/${referenceId}`,
};

const THROTTLED = {
  description: "API Gateway's own answer, past the throttle. Retry later.",
  content: { 'application/json': { schema: { type: 'object', properties: { message: { type: 'string' } } } } },
};

export function openApiDocument(version: string): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, route] of Object.entries<ServedRoute>(ROUTES)) {
    if (!route.summary) continue;
    const operation = { operationId: name, summary: route.summary, ...request(route), responses: responses(route) };
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operation };
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'wickedwords',
      version,
      description: 'Classic Hangman, Wicked Hangman, Nemesis and Criss-Cross.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    // The token is optional here because only a backend that is deployed with a sign-in requires it.
    security: [{}, { signIn: [] }],
    paths,
    components: {
      schemas: toJsonSchemaDefs({ ...GAME_SCHEMAS, ...answers }, CONVERSION),
      securitySchemes: { signIn: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
    },
  };
}

function request(route: Route): object {
  if (!route.input) return {};
  const { properties = {}, required = [] } = toJsonSchema(route.input, CONVERSION);
  const parametersIn = (place: string, names: readonly string[]): object[] =>
    names.map((name) => ({ name, in: place, required: required.includes(name), schema: properties[name] }));
  const inQuery = hasBody(route) ? (route.query ?? []) : sentFields(route);
  const parameters = [...parametersIn('path', fieldsInPath(route.path)), ...parametersIn('query', inQuery)];
  if (!hasBody(route)) return { parameters };

  const sent = sentFields(route).filter((name) => !inQuery.includes(name));
  const schema = {
    type: 'object',
    properties: Object.fromEntries(sent.map((name) => [name, properties[name]])),
    required: required.filter((name) => sent.includes(name)),
    additionalProperties: false,
  };
  const content = { 'application/json': { schema, example: route.example } };
  return { parameters, requestBody: { required: schema.required.length > 0, content } };
}

function responses(route: ServedRoute): object {
  const { summary: description, file, location } = route;
  const byStatus: Record<string, object> = { 429: THROTTLED };
  if (file) byStatus[200] = { description, content: { [file]: {} } };
  if (route.lambda === 'site') return byStatus;
  for (const [status, name] of Object.entries(route.answers ?? {})) {
    byStatus[status] = {
      description,
      ...(location && { headers: { Location: header('Where it can be read again.') } }),
      ...(name && { content: content('application/json', name) }),
    };
  }
  const codes = problemsOf(route);
  for (const code of codes) {
    const { status } = PROBLEMS[code];
    byStatus[status] = {
      description: codes.filter((other) => PROBLEMS[other].status === status).join(', '),
      ...(code === 'unavailable' && { headers: { 'Retry-After': header('Seconds to wait.') } }),
      content: content('application/problem+json', 'Problem'),
    };
  }
  return byStatus;
}

function problemsOf(route: Route): ProblemCode[] {
  const codes: ProblemCode[] = [...(route.problems ?? []), 'unauthorized', 'internal_error', 'unavailable'];
  if (hasBody(route)) codes.push('too_large');
  if (hasBody(route) || sentFields(route).length > 0) codes.push('invalid_request');
  return codes;
}

function content(type: string, name: AnswerName): object {
  return { [type]: { schema: { $ref: `#/components/schemas/${name}` } } };
}

function header(description: string): object {
  return { description, schema: { type: 'string' } };
}
