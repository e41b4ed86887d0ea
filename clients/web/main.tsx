import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app';
import { removeOldCopies } from './games/copies';
import { unfinishedGames } from './games/live-games';
import { ignoreSecondTap, loadsUnderWay, startTriggers } from './platform';
import { watchAddress } from './players/history';
import { migrate } from './saved/migrations';
import { allProfiles } from './saved/profiles';
import { LOCALE } from './text';

migrate();
watchAddress();
startTriggers();
addEventListener('click', ignoreSecondTap, { capture: true });
render(<App />, document.body);

for (const profile of allProfiles()) {
  removeOldCopies(profile);
  void unfinishedGames(profile);
}

// The service worker downloads the files for offline play, so it waits until the first screen has what it needs.
effect(function (this: { dispose(): void }) {
  if (loadsUnderWay.value > 0) return;
  navigator.serviceWorker?.register(`service-worker.js?lang=${LOCALE}`).catch(console.warn);
  this.dispose();
});
