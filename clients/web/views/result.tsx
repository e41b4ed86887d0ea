// The end of a game: the word, what it means, and how everyone else did.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameAnswer, ResultsAnswer } from '../../http';
import { isolated, Sentence } from '../boards/sentence';
import { boardOf } from '../modes';
import { standingOf, type Tally } from '../store/daily';
import { read } from '../store/loader';
import { streakOf } from '../store/progress';
import { statisticsQuery } from '../store/queries';
import type { QueryState } from '../store/state';
import { LOCALE, t } from '../text';
import { linkTo } from './link';
import { Bar, Copyable, FailureNotice, Meaning, useFocus } from './parts';
import { NewPlayer } from './player';
import type { Props } from './props';
import { NextWord } from './rooms/entrances';
import { shareText } from './share';

export function Result({ game, state, events }: Props & { game: GameAnswer }): VNode {
  // The focus goes to the heading, not the button: a second Enter must not start the next game unseen.
  const heading = useFocus<HTMLHeadingElement>();
  useLayoutEffect(() => {
    heading.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  const statistics = read(state, statisticsQuery(state));
  const isShared = Boolean(game.daily || game.challenge);
  const meaning = game.meaning ?? game.clue;
  const { hasGivenUp, praise } = boardOf(game);
  return (
    <div class="result">
      <h2 ref={heading} tabIndex={-1}>
        {t(game.status === 'won' ? 'resultWon' : hasGivenUp(game) ? 'resultGaveUp' : 'resultLost')}
      </h2>
      {game.status === 'won' && <p class="praise">{praise(game)}</p>}
      <p class="answer">
        <Sentence text={t('resultWord', { word: isolated(game.spelling ?? game.word ?? '') })} />
      </p>
      {meaning && (
        <p class="meaning">
          <Meaning text={meaning} />
        </p>
      )}
      {game.room ? (
        <NextWord state={state} events={events} room={game.room} />
      ) : (
        <>
          <button type="button" class="primary" onClick={events.playAgain}>
            {t(isShared ? 'resultPlayAnother' : 'resultPlayAgain')}
          </button>
          <Copyable text={shareText(game, linkTo)} label={t('resultCopy')} />
        </>
      )}
      {game.daily && statistics?.value && (
        <p class="streak">
          <Sentence text={t('resultStreak', { count: streakOf(state, game.mode, game.list) })} />
        </p>
      )}
      {statistics?.failure && <FailureNotice failure={statistics.failure} onRetry={events.retry} />}
      {isShared && <NewPlayer state={state} events={events} />}
    </div>
  );
}

export function outcomeName({ misses, score = 0 }: { misses?: number; score?: number }): string {
  return misses === undefined ? t('outcomePoints', { count: score }) : t('outcomeMisses', { count: misses });
}

const MOST_BARS = 10;

export function Everyone(props: { game: GameAnswer; results: QueryState<ResultsAnswer>; onRetry: () => void }): VNode {
  const { value, failure } = props.results;
  return (
    <section class="card chart" aria-label={t('everyoneLabel')}>
      <h2>{t('everyoneTitle')}</h2>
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
    const range = { from: Math.min(...values), count: Math.max(...values) };
    bars.push({
      name:
        values.length > 1
          ? t(measure === 'score' ? 'outcomePointsRange' : 'outcomeMissesRange', range)
          : outcomeName({ [measure]: range.count }),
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
  const bars = [...barsOf(tallies, measure, own), { name: t('everyoneLost'), count: lost, isOwn: own === undefined }];
  const tallest = Math.max(...bars.map(({ count }) => count));
  const sentences = [
    played === 1 ? t('everyoneFirst') : t('everyoneFinished', { count: played }),
    results.full && t('everyoneFull'),
    beaten > 0 && t('everyoneBeaten', { percent: Math.max(1, Math.floor((100 * beaten) / (played - 1))) }),
  ];
  return (
    <>
      <p class="note">
        <Sentence text={sentences.filter(Boolean).join(' ')} />
      </p>
      <ul>
        {bars.map(({ name, count, isOwn }) => (
          <li key={name}>
            <span>{name}</span>
            <Bar part={count / tallest} strong={isOwn} />
            <span class="figure">
              {isOwn && <b>{t('everyoneYou')} · </b>}
              {count.toLocaleString(LOCALE)}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
