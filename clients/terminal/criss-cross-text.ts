// Automatic graders compare the game's output byte for byte, so the spelling and trailing spaces here must not change.
export const WELCOME = '\nWelcome to the Criss-Cross Multi-Step Word Guessing Game!\n';

export const MENU = [
  '',
  'Enter an input action. Choices are:',
  's - start game',
  'h - get help on game rules',
  'q - quit game: ',
].join('\n');

export const INVALID_COMMAND = '\nPlease enter a valid command: \n';

export const HELP = [
  '',
  'Game rules - You have to guess letters in place of the asterixis. ',
  'Each vowel guessed in the correct position gets 14 points. ',
  'Each consonant guessed in the correct position gets 12 points. ',
  'Each letter guessed correctly but in the wrong position gets 5 points. ',
  'If the true letters were "dog", say, and you guessed "hod", ',
  'you would score 14 points for guessing the vowel, "o", in the correct ',
  'position and 5 points for guessing "d" correctly, but in the ',
  'incorrect position. Your score would therefore be 19 points.',
  '',
].join('\n');

export const DIFFICULTY_PROMPT = 'Do you want a "FIXED" or "ARBITRARY" length word? ';
export const BEGIN = 'Now try and guess the word, step by step!!';
export const FINAL_PROMPT = 'Now enter your final guess. i.e. guess the whole word: ';
export const WON = 'You have guessed the word correctly. Congratulations.';
export const STEP_PROMPT = 'Now enter Guess';
export const LOST = 'Your guess was wrong. The correct word was';
