// The screens that change who is playing on this device.
import type { VNode } from 'preact';
import { linkTo } from './link';
import { AskFirst, Copyable, FailureNotice, Screen } from './parts';
import type { Props } from './props';

export function NewPlayer({ state, events }: Props): VNode {
  return (
    <div class="handover">
      <p class="note">Somebody else’s turn at this device?</p>
      <AskFirst label="New player" question="Start as a new player?" yes="Start afresh" onYes={events.newPlayer}>
        <p>The games, statistics and challenges here are put away.</p>
        <CurrentPlayerLink player={state.saved.player} />
      </AskFirst>
    </div>
  );
}

function CurrentPlayerLink({ player }: { player?: string }): VNode | null {
  if (!player) return null;
  return (
    <>
      <p class="note">To come back to the player who is here now, keep this link.</p>
      <Copyable text={linkTo({ kind: 'player', id: player })} label="Copy link" />
    </>
  );
}

/** A link alone must not change who is playing: whoever sent it would see all that is played from then on. */
export function PlayerLink({ state, events, id }: Props & { id: string }): VNode {
  return (
    <Screen title="Carry on as this player?">
      <section class="card">
        <p>This link brings a player’s games, statistics and streaks to this device. Say yes only if it is your own.</p>
        <CurrentPlayerLink player={state.saved.player} />
        <FailureNotice failure={state.visit.failure} />
        <div class="actions">
          <a class="button" href="#home">
            No, thanks
          </a>
          <button type="button" class="primary" onClick={() => events.becomePlayer(id)}>
            Yes, it is me
          </button>
        </div>
      </section>
    </Screen>
  );
}
