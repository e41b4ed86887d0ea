// Tabs, history and storage in memory, over the backend's real actions behind a network that the test controls.
import './no-preact';
import { WickedwordsError } from '../../clients/http';
import { clientOver } from '../../clients/http/client';
import { createLocalClient } from '../../clients/local';
import { listFor } from '../../clients/web/store/choice';
import { read } from '../../clients/web/store/loader';
import { resultsQuery, solversQuery, statisticsQuery } from '../../clients/web/store/queries';
import { onBoard, questionOf } from '../../clients/web/store/state';
import { createPageStore } from '../../clients/web/store/store';
import { parseList } from '../../shared';
import { seededRandom } from '../../tools/harness/seeded-random';

export const NOON = new Date(2027, 0, 4, 12).getTime();
export const DAY = 86_400_000;

export const LISTS = {
  en: parseList('crushing\nplanet\nbasket\nmarket\njacket\nblanket', 'en'),
  one: parseList('crushing', 'en'),
  'es-animals': parseList('ñu\ngato\npato', 'es'),
};

export const settle = () => new Promise(setImmediate);

export function pretendStorage(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
    key: (index) => [...items.keys()][index],
    get length() {
      return items.size;
    },
  };
}

export function failure(code) {
  return new WickedwordsError(code, `It failed with ${code}.`);
}

/** `carry(name, perform)` stands for the network: it may delay a call, lose it, or lose its answer. */
export function pretendInternet(seed = 1, lists = LISTS) {
  const internet = { time: NOON, calls: [], carry: (_name, perform) => perform(), uuids: 0 };
  internet.local = (storage) =>
    createLocalClient({ lists, storage, now: () => internet.time, random: seededRandom(seed) });
  internet.server = internet.local();
  internet.fail = (code, only) => {
    internet.carry = (name, perform) => (code && (!only || only === name) ? Promise.reject(failure(code)) : perform());
  };
  return internet;
}

export function pretendBrowser(internet, { storage = pretendStorage(), languages = ['en-GB'], onShow } = {}) {
  const device = internet.local(storage);

  function openTab(address = '') {
    const history = [address];
    let store;
    const tab = {
      get address() {
        return history.at(-1);
      },
      get state() {
        return store.state;
      },
      get visit() {
        return store.state.visit;
      },
      get saved() {
        return onBoard(store.state);
      },
      get question() {
        return questionOf(store.state);
      },
      isHidden: false,
      get game() {
        return tab.saved?.game;
      },
      get results() {
        return read(store.state, resultsQuery(store.state));
      },
      get statistics() {
        return read(store.state, statisticsQuery(store.state));
      },
      challengeResults: (id) => read(store.state, solversQuery(store.state, id)),
      /** An event, a second after the last one. */
      async do(event, ...args) {
        internet.time += 1000;
        store.events[event](...args);
        await settle();
        return tab;
      },
      get events() {
        return store.events;
      },
      async guess(...guesses) {
        for (const guess of guesses) await tab.do('play', { kind: 'guess', guess });
      },
      showWord: () => tab.do('pickPlayer', store.state.saved.seat),
      follow(link) {
        history.push(link);
        return tab.do('addressChanged');
      },
      back() {
        if (history.length > 1) history.pop();
        return tab.do('addressChanged');
      },
      async reload() {
        const own = createPageStore(
          {
            // A page that has been unloaded never hears its answers.
            backend: clientOver((name, input) => {
              internet.calls.push(name);
              const answer = internet.carry(name, () => internet.server.call(name, input));
              return new Promise((resolve) => {
                const hear = () => own === store && resolve(answer);
                answer.then(hear, hear);
              });
            }),
            device: async () => device,
            storage,
            address: {
              read: () => tab.address,
              push: (next) => history.push(next),
              replace: (next) => history.splice(-1, 1, next),
            },
            firstList: listFor(languages, { en: 'en', es: 'es-animals' }),
            exclusively: async (_name, work) => work(await undefined),
            isHidden: () => tab.isHidden,
            now: () => internet.time,
            uuid: () => `00000000-0000-4000-8000-${String(++internet.uuids).padStart(12, '0')}`,
          },
          (state) => onShow?.(state),
        );
        store = own;
        store.events.addressChanged();
        return tab.do('pageOpened');
      },
    };
    return tab.reload();
  }

  return { openTab, storage, device };
}

/** Opens a tab on a game of "crushing". */
export async function tabPlaying(browser, choice = {}) {
  const tab = await browser.openTab('#choose');
  await tab.do('choose', { list: 'one', level: undefined, ...choice });
  return tab.do('newGame');
}

export async function winDaily(tab, date) {
  await tab.do('openDaily', 'classic', date);
  await tab.guess('crushing');
}
