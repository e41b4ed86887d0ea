// What every feature needs of the browser: addresses, time, loads and actions. None of it knows a feature.
export * from './action';
export * from './address';
export * from './clock';
export * from './double-tap';
export * from './failure';
export * from './loader';
export * from './router';
export * from './site';
export * from './triggers';
