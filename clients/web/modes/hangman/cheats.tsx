// Shows how an opponent that has picked no word answers each guess.
import type { VNode } from 'preact';
import type { HangmanAnswer } from '../../../http';
import type { GuessGroups } from '../../saved/schema';
import { t } from '../../text';
import { BarChart, isolated, Paragraph, Sentence, spoken, Tally } from '../../ui';
import { directionOf } from '../layouts';

const GROUPS_ON_STAGE = 4;

interface CheatProps {
  readonly game: HangmanAnswer;
  readonly splits: readonly GuessGroups[];
}

/** Stands beside the cat, and shows what became of the last guess. */
export function LastCheat({ game, splits, wordsLeft }: CheatProps & { wordsLeft: number }): VNode {
  const last = splits.find(({ turn }) => turn === game.guesses.length);
  return (
    <div class="opponent chart" style={{ '--length': game.length }}>
      <Tally text={t('wordsLeft', { count: wordsLeft })} />
      <Paragraph text={remarkOn(game, last, wordsLeft)} />
      {last && <Groups game={game} split={last} most={GROUPS_ON_STAGE} />}
    </div>
  );
}

function remarkOn({ missed, hints }: HangmanAnswer, last: GuessGroups | undefined, wordsLeft: number): string {
  if (wordsLeft === 1) return t('cheatCornered');
  if (!last) return t('cheatOpening');
  const guess = isolated(last.guess);
  if (hints.includes(last.guess)) return t('storyHint', { guess });
  if (!missed.includes(last.guess)) return t('cheatGaveWay', { guess });
  return t(last.groups.length > 1 ? 'cheatDodged' : 'cheatNoDodge', { guess });
}

/** Every guess that gave the opponent a choice, the latest first. */
export function AllCheats({ game, splits }: CheatProps): VNode {
  const choices = splits.filter(({ groups }) => groups.length > 1).reverse();
  return (
    <section class="card chart cheats">
      <h2>{t('cheatTitle')}</h2>
      <p class="note">{t('cheatAbout')}</p>
      {choices.map((split) => (
        <div key={split.turn}>
          <h3>
            <Sentence text={t('cheatAfter', { guess: isolated(split.guess), count: split.wordsLeft })} />
          </h3>
          <Groups game={game} split={split} most={split.groups.length} />
          {!!split.groupsLeftOut && <p class="note">{t('cheatMoreGroups', { count: split.groupsLeftOut })}</p>}
        </div>
      ))}
    </section>
  );
}

/** Shows the largest groups. The one that was kept is always among them. */
function Groups({ game, split, most }: { game: HangmanAnswer; split: GuessGroups; most: number }): VNode {
  const largestFirst = [...split.groups].reverse();
  const keptRank = largestFirst.findIndex(({ pattern }) => pattern === split.pattern);
  const shown = largestFirst.filter((_, rank) => rank === keptRank || rank < (keptRank < most ? most : most - 1));
  const bars = shown.map(({ pattern, count }) => ({
    name: (
      <code role="img" aria-label={spoken(pattern)} dir={directionOf(game.alphabet)} translate={false}>
        {pattern}
      </code>
    ),
    count,
    isStrong: pattern === split.pattern,
    note: t('cheatKept'),
  }));
  return <BarChart key={split.turn} bars={bars} />;
}
