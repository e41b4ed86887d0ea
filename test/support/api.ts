import { eventFor } from '../../dev-server/event';
import { checkAgainstOpenApi } from './openapi';

/** Calls to the API by `send`. Every answer is checked against the OpenAPI document. */
function apiOf(send) {
  async function call(method, path, body, headers = {}) {
    const isRaw = body === undefined || typeof body === 'string' || Buffer.isBuffer(body);
    const { text, ...head } = await send(method, path, isRaw ? body : JSON.stringify(body), headers);
    const answer = {
      ...head,
      text,
      body: head.headers['content-type']?.includes('json') && text ? JSON.parse(text) : undefined,
    };
    checkAgainstOpenApi(method, path, answer);
    return answer;
  }

  const api = {
    call,
    get: (path) => call('GET', path),
    post: (path, body) => call('POST', path, body),
    start: async (body) => (await call('POST', '/games', body)).body,
    guess: ({ id, turn }, guess) => call('POST', `/games/${id}/guesses`, { turn, guess }),
    resign: async ({ id, turn }) => (await call('POST', `/games/${id}/resignation`, { turn })).body,
    read: async ({ id }) => (await call('GET', `/games/${id}`)).body,
    async play(first, guesses) {
      let game = first;
      for (const guess of guesses) game = (await api.guess(game, guess)).body;
      return game;
    },
  };
  return api;
}

export function apiAt(url) {
  return apiOf(async (method, path, body, headers) => {
    const response = await fetch(url + path, { method, body, headers });
    return { status: response.status, headers: Object.fromEntries(response.headers), text: await response.text() };
  });
}

/** `invoke` gets a route and its payload-2.0 event. */
export function apiThrough(invoke) {
  return apiOf(async (method, target, body, headers) => {
    const { route, event } = eventFor({ method, target, headers, body: Buffer.from(body ?? '') });
    const reply = await invoke(route, event);
    return { status: reply.statusCode, headers: reply.headers, text: reply.body };
  });
}
