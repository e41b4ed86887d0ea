import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ChallengeRequest, Client } from '../../http';
import { challengeLink } from '../state/opening';
import { CopyButton } from './copy-button';
import { closeDialogAround, Dialog, FormEnd } from './dialog';

export function ChallengeDialog({ client, onClose }: { client: Client; onClose: () => void }): VNode {
  const [link, setLink] = useState('');
  const [failure, setFailure] = useState('');
  const isSending = useRef(false);

  async function create(event: Event): Promise<void> {
    event.preventDefault();
    if (isSending.current) return;
    isSending.current = true;
    const fields = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement));
    await client.createChallenge(fields as unknown as ChallengeRequest).then(
      ({ challenge }) => setLink(challengeLink(challenge)),
      (error: Error) => setFailure(error.message),
    );
    isSending.current = false;
  }

  return (
    <Dialog title="Challenge a friend" onClose={onClose}>
      {link ? (
        <>
          <label>
            Everyone with this link gets their own game
            <input
              readOnly
              value={link}
              ref={(input) => input?.focus()}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
          <div class="actions">
            <button type="button" onClick={closeDialogAround}>
              Close
            </button>
            <CopyButton text={link} label="Copy link" />
          </div>
        </>
      ) : (
        <form onSubmit={create}>
          <label>
            Secret word or phrase
            <input name="secret" required autocomplete="off" />
          </label>
          <label>
            Clue (optional)
            <input name="clue" autocomplete="off" />
          </label>
          <div class="pair">
            <label>
              Game
              <select name="mode">
                <option value="classic">Hangman</option>
                <option value="criss-cross">Criss-Cross</option>
              </select>
            </label>
            <label>
              Language code
              <input name="language" required defaultValue="en" autocapitalize="none" />
            </label>
          </div>
          <FormEnd failure={failure} submit="Make a link" />
        </form>
      )}
    </Dialog>
  );
}
