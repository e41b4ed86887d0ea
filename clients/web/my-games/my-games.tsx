// The player's own screen: their games, their statistics, and who they are.
import type { VNode } from 'preact';
import type { GameAnswer, PlayerAnswer } from '../../http';
import { newGame } from '../choose/choice';
import { isInProgress, isPuzzle, routeOfListed, savedGames, withState } from '../games/copies';
import { boardOf } from '../modes';
import { titleOf } from '../modes/titles';
import { addressOf, go, useLoad } from '../platform';
import { usePlayer } from '../players/identity';
import { ThisPlayer } from '../players/parts';
import { currentProfile } from '../players/tab';
import type { Profile } from '../saved/profiles';
import { t } from '../text';
import { Button, Card, Screen } from '../ui';
import { Statistics } from './statistics';

const FINISHED_SHOWN = 8;
/** This many rows of each list are brought up to date, at the cost of a call for each. */
const ROWS_FETCHED = 6;

type ListedGame = PlayerAnswer['games'][number];

export function MyGames(): VNode {
  const player = usePlayer();
  const games = player.status === 'loading' ? [] : gamesOf(currentProfile(), player.value);
  const unfinished = games.filter(({ status }) => status === 'playing');
  const finished = games.filter(({ status }) => status !== 'playing').slice(0, FINISHED_SHOWN);
  return (
    <Screen title={t('myGames')}>
      <Card title={t('gamesInProgress')}>
        {unfinished.length === 0 && <p class="note">{t(player.status === 'loading' ? 'loading' : 'gamesNone')}</p>}
        <GameList games={unfinished} />
        <Button primary label={t('gamesNew')} onClick={newGame} />
      </Card>
      <Statistics player={player} />
      {finished.length > 0 && (
        <Card title={t('gamesFinished')}>
          <GameList games={finished} />
        </Card>
      )}
      <ThisPlayer />
    </Screen>
  );
}

/** The backend lists the player's games. Copies are added for those that it cannot know of, and for all when offline. */
function gamesOf(profile: Profile, player?: PlayerAnswer): ListedGame[] {
  const listed = player?.games ?? [];
  const others = savedGames(profile)
    .filter((saved) => (!player || saved.onDevice || isInProgress(saved)) && !listed.some(({ id }) => id === saved.id))
    .flatMap(({ game }) => game ?? []);
  return [...others, ...listed];
}

function GameList({ games }: { games: readonly ListedGame[] }): VNode | null {
  if (games.length === 0) return null;
  return (
    <ul class="rows">
      {games.map((listed, position) => (
        <GameRow key={listed.id} listed={listed} isFetched={position < ROWS_FETCHED} />
      ))}
    </ul>
  );
}

/** A row shows no letter of a daily, a challenge or a quiz, which someone who is looking on may want to play. */
function GameRow({ listed, isFetched }: { listed: ListedGame; isFetched: boolean }): VNode {
  const profile = currentProfile();
  const saved = profile.get(`game.${listed.id}`);
  const { value: fetched } = useLoad(async () => (isFetched ? fetchIfOutOfDate(profile, listed) : undefined));
  const game = fetched ?? (saved?.game?.status === listed.status ? saved.game : undefined);
  const route = routeOfListed(profile, listed);
  const notes = [
    listed.status === 'playing' ? game && t('gamesMoves', { count: game.turn }) : t(listed.status),
    saved?.onDevice && t('gamesOnDevice'),
  ];
  return (
    <li>
      <a href={addressOf(route)} onClick={() => go(route)}>
        <b>{titleOf(game ?? listed)}</b>
        <code translate={false} dir="auto">
          {game && !isPuzzle(game) && (game.spelling ?? game.word ?? boardOf(game).progress?.(game))}
        </code>
        <span class="note">{notes.filter(Boolean).join(' · ')}</span>
      </a>
    </li>
  );
}

/** An unfinished game may have moved on another device, and so may one whose copy here is unfinished. */
async function fetchIfOutOfDate(profile: Profile, { id, status }: ListedGame): Promise<GameAnswer | undefined> {
  const saved = profile.get(`game.${id}`);
  if (saved ? saved.onDevice || !isInProgress(saved) : status !== 'playing') return undefined;
  const game = await profile.backend.call('getGame', { id });
  if (saved) profile.set(`game.${id}`, withState(saved, game));
  return game;
}
