// The games as they are usually written: strings in a Map. They check nothing, which only helps them.
export interface StringGame {
  words: readonly string[];
  pattern: string;
}

export function guessWithStrings({ words, pattern }: StringGame, letter: string): StringGame {
  const groups = new Map<string, string[]>();
  for (const word of words) {
    let shown = '';
    for (let position = 0; position < word.length; position++)
      shown += word[position] === letter ? letter : pattern[position];
    const group = groups.get(shown);
    if (group) group.push(word);
    else groups.set(shown, [word]);
  }
  let kept: StringGame = { words: [], pattern };
  for (const [shown, group] of groups) {
    if (group.length > kept.words.length || (group.length === kept.words.length && breaksTie(shown, kept.pattern))) {
      kept = { words: group, pattern: shown };
    }
  }
  return kept;
}

function breaksTie(pattern: string, other: string): boolean {
  const moreBlanks = pattern.split('_').length - other.split('_').length;
  return moreBlanks > 0 || (moreBlanks === 0 && pattern > other);
}

/** It keeps its candidates from move to move, where the engine rebuilds them as a Lambda must. */
export function playWithStrings(words: readonly string[], letters: Iterable<string>): StringGame {
  let game: StringGame = { words, pattern: '_'.repeat(words[0].length) };
  for (const letter of letters) if (game.pattern.includes('_')) game = guessWithStrings(game, letter);
  return game;
}

export function wordsFitting(words: readonly string[], pattern: string, guesses: string): string[] {
  const fits = new RegExp(`^${pattern.replaceAll('_', `[^${guesses}]`)}$`);
  return words.filter((word) => fits.test(word));
}
