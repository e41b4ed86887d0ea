// This baseline is the simplest terminal Hangman: it reads, filters and groups words, and validates nothing.
import { readFileSync } from 'node:fs';
import { guessWithStrings, type StringGame } from './strings';

const [file, length] = process.argv.slice(2);
const words = readFileSync(file, 'utf8')
  .split('\n')
  .filter((word) => word.length === Number(length));
let game: StringGame = { words, pattern: '_'.repeat(Number(length)) };
for (const letter of readFileSync(0, 'utf8').trim().split('\n')) {
  if (!game.pattern.includes('_')) break;
  console.log(game.pattern);
  game = guessWithStrings(game, letter);
}
console.log(game.pattern);
