import { toJsonSchemaDefs } from '@valibot/to-json-schema';
import { OPERATIONS, type Operation } from './operations';
import { PROBLEMS, type ProblemCode } from './problems';
import { challengeRequest, guessRequest, startRequest, turnRequest } from './requests';
import * as responses from './responses';
import { ROUTES, type Route, type RouteName } from './routes';

const SCHEMAS = {
  StartRequest: startRequest,
  ChallengeRequest: challengeRequest,
  GuessRequest: guessRequest,
  TurnRequest: turnRequest,
  Game: responses.game,
  HangmanGame: responses.hangmanGame,
  CrissCrossGame: responses.crissCrossGame,
  Lists: responses.lists,
  Challenge: responses.challenge,
  Review: responses.review,
  Problem: responses.problem,
};

const THROTTLED = {
  description: "API Gateway's own answer, past the throttle or while the spending breaker is open. Retry later.",
  content: { 'application/json': { schema: { type: 'object', properties: { message: { type: 'string' } } } } },
};

export function openApiDocument(version: string): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, route] of Object.entries(ROUTES)) {
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operation(name as RouteName, route) };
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
    security: [],
    paths,
    components: { schemas: jsonSchemas() },
  };
}

function schemaUri(name: string): string {
  return `#/components/schemas/${name}`;
}

function jsonSchemas(): Record<string, object> {
  return toJsonSchemaDefs(SCHEMAS, {
    target: 'draft-2020-12',
    ignoreActions: ['check', 'max_code_points'],
    overrideRef: ({ referenceId }) => schemaUri(referenceId),
  });
}

function operation(name: RouteName, route: Route): object {
  const { summary, request, status, answer, problems } = OPERATIONS[name];
  const id = { name: 'id', in: 'path', required: true, description: "The game's ID.", schema: { type: 'string' } };
  return {
    operationId: name,
    summary,
    ...(route.path.includes('{id}') && { parameters: [id] }),
    ...(request && { requestBody: { required: !request.optional, content: content(request) } }),
    responses: {
      [status]: {
        description: summary,
        ...(name === 'startGame' && { headers: { Location: header("The game's path.") } }),
        content: content(answer),
      },
      ...problemResponses(problems),
      429: THROTTLED,
    },
  };
}

function content({ schema, example, type = 'application/json' }: Operation['answer']): object {
  return { [type]: schema ? { schema: { $ref: schemaUri(schema) }, example } : {} };
}

function header(description: string): object {
  return { description, schema: { type: 'string' } };
}

function problemResponses(codes: readonly ProblemCode[]): Record<number, object> {
  const byStatus: Record<number, object> = {};
  for (const code of codes) {
    const { status, title } = PROBLEMS[code];
    const example = { status, title, code, detail: 'A sentence that says what to change.' };
    byStatus[status] ??= {
      description: codes.filter((other) => PROBLEMS[other].status === status).join(', '),
      ...(code === 'unavailable' && { headers: { 'Retry-After': header('Seconds to wait.') } }),
      content: content({ schema: 'Problem', example, type: 'application/problem+json' }),
    };
  }
  return byStatus;
}
