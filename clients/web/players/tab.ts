// A tab plays as one of the device's players. It remembers which in sessionStorage, so a reload does not ask again.
import { computed, signal } from '@preact/signals';
import { parseStored } from '../../http/storage';
import { MINUTE_MS } from '../platform';
import { addProfile, allProfiles, type Profile, profileWith } from '../saved/profiles';
import { safeStorage } from '../saved/storage';

/** After this long out of sight, a shared device may be in other hands. */
const LONGEST_ABSENCE_MS = 10 * MINUTE_MS;
const TAB_KEY = 'wickedwords.tab';

interface Tab {
  readonly profile?: string;
  /** True from "Switch player" until somebody is picked. */
  readonly isSwitching?: boolean;
  readonly hiddenAt?: number;
}

const tabStorage = safeStorage(() => sessionStorage);
const tab = signal<Tab>({});

/** The tab's player, unless it has none, or they have signed out. */
export const tabProfile = computed(() => allProfiles().find(({ id }) => id === tab.value.profile));

/** While this holds, the page shows only "Who is playing?". */
export const isAskingWho = computed(() => !tabProfile.value || Boolean(tab.value.isSwitching));

/** Gives the player of any screen but "Who is playing?". */
export function currentProfile(): Profile {
  return profileWith(tab.value.profile ?? '');
}

export function setTab(next: Tab): void {
  tab.value = next;
  tabStorage.setItem(TAB_KEY, JSON.stringify(next));
}

export function rememberHiding(): void {
  tabStorage.setItem(TAB_KEY, JSON.stringify({ ...tab.value, hiddenAt: Date.now() }));
}

/** Decides who is playing, when the page opens and whenever it is shown again. */
export function restoreTab(): void {
  const { hiddenAt = Date.now(), ...remembered } = parseStored<Tab>(tabStorage.getItem(TAB_KEY)) ?? {};
  const profiles = allProfiles();
  if (remembered.profile && Date.now() - hiddenAt < LONGEST_ABSENCE_MS) setTab(remembered);
  else if (profiles.length > 1) setTab({});
  else setTab({ profile: (profiles[0] ?? addProfile()).id });
}
