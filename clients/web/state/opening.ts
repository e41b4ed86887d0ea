// The ways into a game: afresh, from a daily or a challenge, or where the player left off.
import { type Client, type ErrorCode, type GameSession, type StartRequest, WickedwordsError } from '../../http';
import { today } from './daily';
import { load, type Settings, save } from './storage';

const SHARED_GAMES_KEPT = 30;

export function currentSettings(): Settings {
  return load('settings') ?? { mode: 'wicked' };
}

function orElse(
  codes: readonly ErrorCode[],
  instead: () => Promise<GameSession>,
): (error: unknown) => Promise<GameSession> {
  return (error) =>
    error instanceof WickedwordsError && codes.includes(error.code) ? instead() : Promise.reject(error);
}

export function openNew(client: Client, settings = currentSettings()): Promise<GameSession> {
  function start({ mode, list, length, maxMisses }: Settings): Promise<GameSession> {
    save('settings', { mode, list, length, maxMisses });
    if (mode === 'criss-cross')
      return client.start({ mode, list, ...(length ? { length } : { difficulty: 'arbitrary' }) });
    return client.start({ mode, list, length, maxMisses, ...(mode !== 'classic' && { debug: true }) });
  }
  // The list may have changed since it was chosen, or have no word for this mode.
  return start(settings).catch(orElse(['unknown_list', 'no_word_of_length'], () => start({ mode: settings.mode })));
}

function openShared(client: Client, request: StartRequest): Promise<GameSession> {
  const key = JSON.stringify(request);
  const known = load('sharedGames') ?? [];

  async function start(): Promise<GameSession> {
    const session = await client.start(request);
    save('sharedGames', [[key, session.state.id], ...known.slice(0, SHARED_GAMES_KEPT)]);
    return session;
  }

  const id = known.find(([other]) => other === key)?.[1];
  return id ? client.resume(id).catch(orElse(['game_not_found'], start)) : start();
}

export function openDaily(client: Client): Promise<GameSession> {
  return openShared(client, {
    daily: today(),
    mode: currentSettings().mode === 'criss-cross' ? 'criss-cross' : 'classic',
  });
}

/** The ID travels after the "#", which a browser never sends to a server. */
export function challengeLink(challenge: string): string {
  return `${location.origin}${location.pathname}#challenge=${challenge}`;
}

export async function openFromAddress(client: Client): Promise<GameSession> {
  const challenge = new URLSearchParams(location.hash.slice(1)).get('challenge');
  if (challenge) return openShared(client, { challenge });
  const id = load('gameId');
  return id ? client.resume(id).catch(orElse(['game_not_found'], () => openNew(client))) : openNew(client);
}
