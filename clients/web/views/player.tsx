// The screens that change who is playing on this device. None of them shows a word.
import type { VNode } from 'preact';
import { MAX_NAME_LENGTH } from '../../http';
import { addressOf, handOverFrom } from '../store/address';
import { mustKeepLink } from '../store/host';
import type { Seat } from '../store/saved';
import { gameAt, isLocked, ownerOf } from '../store/state';
import { t } from '../text';
import { pictureOf, playerName } from '../wording';
import { statusName } from './calendar';
import { KeepLink, Locked, OwnLink, PasteLink } from './host';
import { titleOf } from './mode-wording';
import { AskFirst, FailureNotice, fieldsOf, Screen } from './parts';
import type { Props } from './props';

/** Leads to the list of players, and from there back to the same daily or challenge. */
export function NewPlayer({ state }: Props): VNode {
  return (
    <a class="button" href={addressOf(handOverFrom(state.visit.place))}>
      {t('playersSomeoneElse')}
    </a>
  );
}

/** Stands in front of a finished puzzle, on a device that has had only one player. */
export function HiddenWord(props: Props): VNode {
  const { saved, visit } = props.state;
  const game = gameAt(visit.place, saved)?.game;
  return (
    <Screen title={game ? titleOf(game) : ''}>
      <section class="card">
        <h3>{game && statusName(game.status)}</h3>
        <div class="actions">
          <button type="button" class="primary" onClick={() => props.events.pickPlayer(saved.seat)}>
            {t('giveUpYes')}
          </button>
          <NewPlayer {...props} />
        </div>
      </section>
    </Screen>
  );
}

/** This is the screen at `#players`, and it also stands in front of a game that may be somebody else's. */
export function Players(props: Props): VNode {
  const { state, events } = props;
  const { saved } = state;
  const owner = ownerOf(state);
  const canHandOver = !mustKeepLink(saved);
  return (
    <Screen title={t('playersTitle')}>
      {owner && <p>{t('playersOwnGame', { name: playerName(owner) })}</p>}
      <ul class="card players">
        {(canHandOver ? saved.seats : [saved]).map((seat) => (
          <PlayerRow key={seat.seat} {...props} seat={seat} />
        ))}
      </ul>
      {canHandOver ? (
        <>
          <form class="card" onSubmit={(event) => events.newPlayer(fieldsOf(event).name)}>
            <h3>{t('playersSomeoneElse')}</h3>
            <NameField />
            <button type="submit" class="primary">
              {t('playersNew')}
            </button>
          </form>
          <section class="card">
            <PasteLink {...props} />
          </section>
        </>
      ) : (
        <KeepLink {...props} />
      )}
    </Screen>
  );
}

function PlayerRow({ state, events, seat }: Props & { seat: Seat }): VNode {
  const name = playerName(seat);
  const isCurrent = seat.seat === state.saved.seat;
  return (
    <li>
      <button type="button" class={isCurrent ? 'pick current' : 'pick'} onClick={() => events.pickPlayer(seat.seat)}>
        <span aria-hidden="true">{pictureOf(seat)}</span>
        <bdi>{isCurrent ? t('playersCarryOn', { name }) : name}</bdi>
      </button>
      {state.visit.place.kind === 'players' && !isLocked(seat) && (
        <AskFirst
          label={t('playersForget')}
          question={t('playersForgetQuestion', { name })}
          yes={t('playersForgetYes')}
          onYes={() => events.forgetPlayer(seat.seat)}
        >
          <p>{t('playersForgetAbout')}</p>
        </AskFirst>
      )}
    </li>
  );
}

export function NameField({ name, onChange }: { name?: string; onChange?: (name: string) => void }): VNode {
  return (
    <label>
      {t('playersName')}
      <input
        name="name"
        defaultValue={name}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="off"
        dir="auto"
        onChange={(event) => onChange?.(event.currentTarget.value)}
      />
    </label>
  );
}

export function ThisPlayer(props: Props): VNode {
  const { saved } = props.state;
  if (isLocked(saved)) return <Locked {...props} />;
  return (
    <section class="card">
      <h3>{t('playerThis')}</h3>
      <NameField key={saved.seat} name={saved.name} onChange={props.events.rename} />
      {saved.player && <p class="note">{t('playerLinkAbout')}</p>}
      <OwnLink {...props} />
    </section>
  );
}

/** A link alone must not change who is playing: whoever sent it would see all that is played from then on. */
export function PlayerLink({ id, ...props }: Props & { id: string }): VNode {
  const { state, events } = props;
  return (
    <Screen title={t('playerLinkTitle')}>
      {mustKeepLink(state.saved) && id !== state.saved.player ? (
        <KeepLink {...props} />
      ) : (
        <section class="card">
          <p>{t('playerLinkWarning')}</p>
          <FailureNotice failure={state.visit.failure} />
          <div class="actions">
            <a class="button" href="#home">
              {t('playerLinkNo')}
            </a>
            <button type="button" class="primary" onClick={() => events.becomePlayer(id)}>
              {t('playerLinkYes')}
            </button>
          </div>
        </section>
      )}
    </Screen>
  );
}
