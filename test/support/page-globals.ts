// The page's modules read their text and their site from the document as they load, so a test imports this file first.
import text from '../../clients/web/text/en.json';

const site = { title: 'wickedwords', languages: ['en'], lists: [{ name: 'en', language: 'en', modes: ['classic'] }] };

Object.assign(globalThis, {
  document: {
    documentElement: { lang: 'en' },
    getElementById: (id) => ({ textContent: JSON.stringify({ site, text }[id]) }),
  },
  location: new URL('https://play.example.com/'),
  addEventListener() {},
});
