import type { Routes } from '../route';

/** The site's routes serve static files from the build, so they have no actions. */
export const SITE_ROUTES = {
  getPage: { method: 'GET', path: '/', lambda: 'site', summary: 'The page to play on', file: 'text/html' },
  getOpenApi: {
    method: 'GET',
    path: '/openapi.json',
    lambda: 'site',
    summary: 'This document',
    file: 'application/json',
  },
  // This retired route stays, because a deployed stage keeps its throttle and fails to update once the route is gone.
  getScreensBundle: { method: 'GET', path: '/screens.js', lambda: 'site' },
  getReaderBundle: { method: 'GET', path: '/reader.js', lambda: 'site' },
  // The page needs the next five files to be installed as an app and to work offline.
  getManifest: { method: 'GET', path: '/manifest.json', lambda: 'site' },
  getIcon: { method: 'GET', path: '/icon.svg', lambda: 'site' },
  getPngIcon: { method: 'GET', path: '/icon.png', lambda: 'site' },
  getServiceWorker: { method: 'GET', path: '/service-worker.js', lambda: 'site' },
  getDeviceBundle: { method: 'GET', path: '/device.js', lambda: 'site' },
  headPage: { method: 'HEAD', path: '/', lambda: 'site' },
  headFile: { method: 'HEAD', path: '/{proxy+}', lambda: 'site' },
} as const satisfies Routes<'site'>;
