import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Client, createClient, type GameAnswer, type GameSession, type WickedwordsError } from '../../http';
import { recordDaily } from './daily';
import { recordDodge } from './dodges';
import { openFromAddress } from './opening';
import { save } from './storage';

/** With the client's back-off, about three minutes. */
const ATTEMPTS = 30;

export interface Notice {
  readonly text: string;
  readonly canRetry?: boolean;
}

/** The game on the screen, and the ways to change it. */
export interface Table {
  readonly client: Client;
  readonly session?: GameSession;
  readonly game?: GameAnswer;
  readonly notice?: Notice;
  open(opening: (client: Client) => Promise<GameSession>): void;
  /** Gives false if the move was not made. */
  play(move: (session: GameSession) => Promise<unknown>): Promise<boolean>;
}

export function useTable(): Table {
  const [shown, setShown] = useState<{ session: GameSession; game: GameAnswer }>();
  const [notice, setNotice] = useState<Notice>();
  const [isReconnecting, setReconnecting] = useState(false);
  // Answers for a game that the player has since left must not come back on the screen.
  const latest = useRef<Promise<GameSession> | undefined>(undefined);

  const client = useMemo(() => {
    const watchedFetch: typeof fetch = async (...call) => {
      const response = await fetch(...call);
      if (response.status < 429) setReconnecting(false);
      return response;
    };
    const onRetry = (): void => setReconnecting(true);
    return createClient(new URL('.', location.href).href, { attempts: ATTEMPTS, onRetry, fetch: watchedFetch });
  }, []);

  function show(session: GameSession): void {
    const game = session.state;
    save('gameId', game.id);
    recordDodge(game);
    recordDaily(game);
    setShown({ session, game });
  }

  function open(opening: (client: Client) => Promise<GameSession>): void {
    const opened = opening(client);
    latest.current = opened;
    setShown(undefined);
    setNotice(undefined);
    opened.then(
      (session) => {
        if (latest.current !== opened) return;
        history.replaceState(null, '', location.pathname);
        show(session);
      },
      (error: WickedwordsError) => latest.current === opened && setNotice(noticeOf(error)),
    );
  }

  async function play(move: (session: GameSession) => Promise<unknown>): Promise<boolean> {
    if (!shown) return false;
    const opened = latest.current;
    const error = await move(shown.session).then(
      () => undefined,
      (failure: WickedwordsError) => failure,
    );
    if (latest.current === opened) {
      setNotice(error && noticeOf(error));
      show(shown.session);
    }
    return !error;
  }

  useEffect(() => {
    const follow = (): void => open(openFromAddress);
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  return {
    client,
    ...shown,
    notice: isReconnecting && !notice?.canRetry ? { text: 'Connection lost. Retrying…' } : notice,
    open,
    play,
  };
}

function noticeOf({ code, message, status = 0 }: WickedwordsError): Notice | undefined {
  if (code === 'game_over') return undefined;
  if (code === 'stale_turn') return { text: 'This game moved on in another window. Here it is now.' };
  if (code === 'challenge_not_found') return { text: 'This challenge has expired, or its link is cut short.' };
  if (code === 'throttled') return { text: 'The game is too busy just now.', canRetry: true };
  return { text: message, canRetry: status === 0 || status >= 500 };
}
