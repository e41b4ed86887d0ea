import type { Routes } from '../route';

/** The site's routes serve static files from the build, so they have no actions. */
export const SITE_ROUTES = {
  getPage: { method: 'GET', path: '/', summary: 'The page to play on', file: 'text/html' },
  getOpenApi: { method: 'GET', path: '/openapi.json', summary: 'This document', file: 'application/json' },
  // This retired route stays, because a deployed stage keeps its throttle and fails to update once the route is gone.
  getScreensBundle: { method: 'GET', path: '/screens.js' },
  getReaderBundle: { method: 'GET', path: '/reader.js', file: 'text/javascript' },
  // The page needs the next five files to be installed as an app and to work offline.
  getManifest: { method: 'GET', path: '/manifest.json', file: 'application/manifest+json' },
  getIcon: { method: 'GET', path: '/icon.svg', file: 'image/svg+xml' },
  getPngIcon: { method: 'GET', path: '/icon.png', file: 'image/png' },
  getServiceWorker: { method: 'GET', path: '/service-worker.js', file: 'text/javascript' },
  getDeviceBundle: { method: 'GET', path: '/device.js', file: 'text/javascript' },
  headPage: { method: 'HEAD', path: '/' },
  headFile: { method: 'HEAD', path: '/{proxy+}' },
} as const satisfies Routes;
