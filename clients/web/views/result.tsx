// The end of a game: the word, what it means, and how everyone else did.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameAnswer, ResultsAnswer } from '../../http';
import { boardOf } from '../modes';
import { placeOf } from '../store/address';
import { standingOf, streakAfter, type Tally } from '../store/daily';
import { read } from '../store/loader';
import { statisticsQuery } from '../store/queries';
import type { QueryState } from '../store/state';
import { counted } from '../wording';
import { linkTo } from './link';
import { titleOf } from './mode-wording';
import { Bar, Copyable, FailureNotice, Meaning, useFocus } from './parts';
import { NewPlayer } from './player';
import type { Props } from './props';

export function Result({ game, state, events }: Props & { game: GameAnswer }): VNode {
  // The focus goes to the heading, not the button: a second Enter must not start the next game unseen.
  const heading = useFocus<HTMLHeadingElement>();
  useLayoutEffect(() => {
    heading.current?.parentElement?.scrollIntoView({ block: 'nearest' });
    heading.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  const statistics = read(state, statisticsQuery(state));
  const player = statistics?.value;
  const isShared = Boolean(game.daily || game.challenge);
  const meaning = game.meaning ?? game.clue;
  return (
    <div class={`result ${game.status}`}>
      <h2 ref={heading} tabIndex={-1}>
        {game.status === 'won' ? 'You won!' : 'Not this time'}
      </h2>
      <p>
        The word was{' '}
        <bdi class="answer" lang={game.language} translate={false}>
          {game.word}
        </bdi>
      </p>
      {meaning && (
        <p class="meaning">
          <Meaning text={meaning} />
        </p>
      )}
      {game.daily && (player || !statistics) && (
        <p class="tally">
          Daily streak: <b>{counted(streakAfter(game, state.today, player, state.saved.oldStreak), 'day')}</b>
        </p>
      )}
      {isShared && <Copyable text={shareText(game)} label="Copy result" />}
      <button type="button" class="primary" onClick={events.playAgain}>
        {isShared ? 'Play another word' : 'Play again'}
      </button>
      {isShared && <NewPlayer state={state} events={events} />}
    </div>
  );
}

/** The shared text tells how the game went, and names no letter. Its link opens the same puzzle. */
function shareText(game: GameAnswer): string {
  const how = boardOf(game).summary(game);
  return `wickedwords · ${titleOf(game)}\n${game.status === 'won' ? 'Won' : 'Lost'} ${how}\n${linkTo(placeOf(game))}`;
}

export function outcomeName({ misses, score = 0 }: { misses?: number; score?: number }): string {
  return misses === undefined ? counted(score, 'point') : counted(misses, 'miss', 'misses');
}

const MOST_BARS = 10;

export function Everyone(props: { game: GameAnswer; results: QueryState<ResultsAnswer>; onRetry: () => void }): VNode {
  const { value, failure } = props.results;
  return (
    <section class="card chart" aria-label="Everyone’s results">
      <h2>How everyone did</h2>
      {value && <Standing game={props.game} results={value} />}
      <FailureNotice failure={failure} onRetry={props.onRetry} />
    </section>
  );
}

interface ChartBar {
  readonly name: string;
  readonly count: number;
  readonly isOwn: boolean;
}

/** Every score may be different, so neighbouring values share a bar when there are too many. */
function barsOf(tallies: readonly Tally[], measure: 'misses' | 'score', own: number | undefined): ChartBar[] {
  const perBar = Math.ceil(tallies.length / MOST_BARS);
  const bars: ChartBar[] = [];
  for (let first = 0; first < tallies.length; first += perBar) {
    const some = tallies.slice(first, first + perBar);
    const values = some.map(({ value }) => value);
    const from = values.length > 1 ? `${Math.min(...values)}–` : '';
    bars.push({
      name: from + outcomeName({ [measure]: Math.max(...values) }),
      count: some.reduce((sum, { count }) => sum + count, 0),
      isOwn: values.some((value) => value === own),
    });
  }
  return bars;
}

function Standing({ game, results }: { game: GameAnswer; results: ResultsAnswer }): VNode {
  const { measure, result } = boardOf(game);
  const own = game.status === 'lost' ? undefined : result(game);
  const { played, lost, tallies, beaten } = standingOf(results, own);
  const bars = [...barsOf(tallies, measure, own), { name: 'Lost', count: lost, isOwn: own === undefined }];
  const tallest = Math.max(...bars.map(({ count }) => count));
  return (
    <>
      <p class="note">
        {played === 1
          ? 'You are the first to finish.'
          : `${counted(played, 'game')} finished${results.full ? ', and no more are counted' : ''}.`}
        {beaten > 0 && ` You did better than ${Math.max(1, Math.floor((100 * beaten) / (played - 1)))}% of the others.`}
      </p>
      <ul>
        {bars.map(({ name, count, isOwn }) => (
          <li key={name}>
            <span>{name}</span>
            <Bar part={count / tallest} strong={isOwn} />
            <span class="figure">
              {isOwn && <b>you · </b>}
              {count.toLocaleString('en')}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
