// The pieces and the wording that every feature's screens are made of.
export * from './ask-first';
export * from './bar-chart';
export * from './buttons';
export * from './forms';
export * from './language-picker';
export * from './notices';
export * from './screen';
export * from './sentence';
export * from './wording';
