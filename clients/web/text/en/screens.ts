export const screens = {
  today: 'Today',
  chooseGame: 'Choose a game',
  handOver: 'Change player',
} as const;
