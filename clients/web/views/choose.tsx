// Each change is saved at once, so nothing that was chosen or typed is lost by leaving or by a late answer.
import type { ComponentChildren, VNode } from 'preact';
import { MAX_MISSES } from '../../http';
import { MODE_NAMES, MODES } from '../modes';
import { DEFAULT_LANGUAGE, DEFAULT_LIST, listIn } from '../store/choice';
import { read } from '../store/loader';
import { LISTS } from '../store/queries';
import { choiceOf } from '../store/state';
import { counted, describeList, LEVELS, languageName } from '../wording';
import { whyNotPlayable } from './mode-wording';
import { FailureNotice, Screen } from './parts';
import type { Props } from './props';

export function Choose({ state, events }: Props): VNode {
  const choice = choiceOf(state);
  const mode = MODES[choice.mode];
  const { value: lists = [], failure } = read(state, LISTS) ?? {};
  const list = lists.find(({ name }) => name === choice.list);
  const languages = [...new Set(lists.map(({ language }) => language))];
  const language = list?.language ?? DEFAULT_LANGUAGE;
  const names = lists.filter((other) => other.language === language).map(({ name }) => name);
  const lengths = list ? Object.entries(list[mode.lengths]) : [];

  function submit(event: Event): void {
    event.preventDefault();
    events.newGame();
  }

  return (
    <Screen title="Choose a game">
      <form class="card" onSubmit={submit}>
        <Options legend="Mode" value={choice.mode} onPick={(picked) => events.choose({ mode: picked })}>
          {MODE_NAMES.map((name) => [name, MODES[name].name])}
        </Options>
        <p class="note">{mode.about}</p>
        <Options legend="Level" value={choice.level} onPick={(level) => events.choose({ level })}>
          {[...(Object.entries(LEVELS) as [keyof typeof LEVELS, string][]), [undefined, 'Any']]}
        </Options>
        <p class="note">
          {mode.cheats
            ? 'An easier level gives more chances.'
            : 'Easy words have common letters, and a clue if the list has one.'}
        </p>
        {languages.length > 1 && (
          <label>
            Language
            <select
              value={language}
              translate={false}
              onChange={(event) => events.choose({ list: listIn(event.currentTarget.value, lists, list?.topic)?.name })}
            >
              {languages.map((code) => (
                <option key={code} value={code}>
                  {languageName(code)}
                </option>
              ))}
            </select>
          </label>
        )}
        <Options legend="Words" value={choice.list} onPick={(picked) => events.choose({ list: picked })}>
          {[...new Set([...(list ? [] : [DEFAULT_LIST, choice.list]), ...names])].map((name) => [
            name,
            <ListLabel key={name} list={name} />,
          ])}
        </Options>
        {failure && <p class="note">The other word lists could not be fetched.</p>}
        <FailureNotice failure={failure} onRetry={events.retry} />
        {list && lengths.length === 0 && <p class="notice">{whyNotPlayable(choice.mode, choice.list)}</p>}
        <div class="pair">
          <label>
            Length
            <select
              value={choice.length ?? ''}
              onChange={(event) => events.choose({ length: Number(event.currentTarget.value) || undefined })}
            >
              <option value="">Any</option>
              {choice.length && !list?.[mode.lengths][choice.length] && <option>{choice.length}</option>}
              {lengths.map(([length, count]) => (
                <option key={length} value={length}>
                  {length} ({counted(count, 'word')})
                </option>
              ))}
            </select>
          </label>
          {mode.hasChances && (
            <label>
              Chances
              <input
                type="number"
                min={1}
                max={MAX_MISSES}
                placeholder="As usual"
                defaultValue={choice.maxMisses}
                onInput={({ currentTarget: { validity, valueAsNumber } }) =>
                  validity.valid && events.choose({ maxMisses: valueAsNumber || undefined })
                }
              />
            </label>
          )}
        </div>
        <div class="in-reach">
          <button type="submit" class="primary">
            Play
          </button>
        </div>
      </form>
    </Screen>
  );
}

function ListLabel({ list }: { list: string }): VNode {
  const { picture = '📝', title } = describeList(list);
  return (
    <>
      <span aria-hidden="true">{picture}</span> {title}
    </>
  );
}

interface OptionsProps<Value> {
  readonly legend: string;
  readonly value: Value;
  readonly onPick: (value: Value) => void;
  readonly children: readonly (readonly [Value, ComponentChildren])[];
}

function Options<Value>({ legend, value, onPick, children }: OptionsProps<Value>): VNode {
  return (
    <fieldset class="options">
      <legend>{legend}</legend>
      {children.map(([option, label]) => (
        <label key={String(option)} class="option">
          <input type="radio" name={legend} checked={option === value} onChange={() => onPick(option)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
