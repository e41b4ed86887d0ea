import { type Command, Option } from 'commander';
import { version } from '../../package.json';
import { HANGMAN_MODES } from '../../shared/games/registry';
import { LEVELS } from '../../shared/words/level';
import { defineAdminCommands } from './admin-commands';
import { crissCrossSecret, httpUrl, notEmpty, wholeNumber } from './arguments';
import { check } from './check';
import { crissCross } from './criss-cross';
import { hangman } from './hangman';
import { words } from './words';

const FILE_HELP = 'a word list: a path, or the built-in en, en-large or a topic such as es-food';

const EXAMPLES: Readonly<Record<string, string[]>> = {
  hangman: [
    'hangman en 7 10',
    'hangman words/animals.txt 5 8 --mode classic',
    'hangman en-large 4 12 debug',
    'hangman en-animals 5 --mode classic --level easy',
  ],
  daily: ['daily', 'daily es-animals --url http://127.0.0.1:3000'],
  'criss-cross': ['criss-cross', 'criss-cross --secret crushing'],
  words: ['words words/animals.txt'],
  serve: ['serve --port 8080 --words my-lists', 'serve --languages en,es --blocked-words blocked.txt'],
  check: ['check http://127.0.0.1:3000'],
  admin: ['admin stats --data .wickedwords', 'admin delete-room BCDF2345 --table NAME'],
};

function examples(lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  wickedwords ${line}`).join('\n')}`;
}

/** Configure `program` before calling this function, because each command inherits its settings when it is added. */
export function defineCommands(program: Command): void {
  program
    .name('wickedwords')
    .description('Hangman, Wicked Hangman and Criss-Cross, in the terminal and as a backend.')
    .version(version)
    // Otherwise an ID that begins with -V would be taken for --version.
    .enablePositionalOptions()
    .addHelpText('after', examples(Object.values(EXAMPLES).map(([first]) => first)));

  program
    .command('hangman')
    .description('play Hangman')
    .argument('<FILE>', FILE_HELP)
    .argument('<LENGTH>', "the word's length", wholeNumber(1))
    .argument('[MISSES]', 'the number of wrong guesses that loses; needed without --level', wholeNumber(1))
    .argument('[DEBUG]', 'any value: show the words left and their groups')
    .addOption(new Option('--mode <MODE>', 'the opponent').choices(HANGMAN_MODES).default('wicked'))
    .addOption(
      new Option('--level <LEVEL>', 'how hard a word to draw; where none is drawn, the default MISSES').choices(LEVELS),
    )
    .action((file, length, maxMisses, debug, { mode, level }, command: Command) => {
      if (maxMisses === undefined && !level) command.error('error: give MISSES, or a --level');
      return hangman({ file, length, maxMisses, debug: debug !== undefined, mode, level });
    });

  program
    .command('daily')
    .description("play today's Wicked daily, against its par")
    .argument('[FILE]', `${FILE_HELP}; with --url, the name of one of its lists`, 'en')
    .option('--url <URL>', "play that backend's daily", httpUrl)
    .option('--date <DATE>', 'one of the last seven days, as YYYY-MM-DD')
    // The daily is a separate, lazily loaded bundle, so that the other games do not load the backend's actions.
    .action(async (list, options) => (await import('./daily.js')).daily(list, options));

  program
    .command('criss-cross')
    .description('play Criss-Cross')
    .option('--fixed-words <FILE>', 'the list for FIXED (default: en)')
    .option('--arbitrary-words <FILE>', 'the list for ARBITRARY (default: en)')
    .option('--secret <WORD>', 'play this word of 6 to 9 letters', crissCrossSecret)
    .addOption(new Option('--level <LEVEL>', 'how hard a word to draw').choices(LEVELS).conflicts('secret'))
    .action(crissCross);

  program
    .command('words')
    .description('show what a list holds, and each line left out')
    .argument('<FILE>', FILE_HELP)
    .action(words);

  program
    .command('serve')
    .description('run the backend and its page on this machine')
    .option('--port <N>', '0 takes a free port', wholeNumber(0, 65_535), 3000)
    .option('--host <H>', 'the address to listen on', notEmpty, '127.0.0.1')
    .option('--data <DIR>', 'where games are kept', notEmpty, '.wickedwords')
    .option('--words <DIR>', 'a folder of your own lists (default: words)')
    .option('--languages <CODES>', 'which languages get built-in lists, such as en,es, or all (default: about a dozen)')
    .option('--blocked-words <FILE>', 'more entries to leave out of the built-in lists', notEmpty)
    .option('--jwt-issuer <URL>', 'every API route needs a bearer token of this issuer', httpUrl)
    .option('--jwt-audience <A>', "the tokens' audience, or several with commas between", notEmpty)
    .option('--site-title <TEXT>', "the game's name on the page")
    .option('--site-description <TEXT>', "the text of a link's preview")
    .option('--site-color <COLOR>', "the page's accent, as '#rrggbb'")
    .option('--site-icon <FILE>', 'a square PNG of at most 100 KB')
    .option('--site-privacy-url <URL>', 'your privacy notice, which the page links to')
    .action(async (options, command) => {
      if (!options.jwtIssuer !== !options.jwtAudience) command.error('--jwt-issuer and --jwt-audience go together.');
      // The server is a separate, lazily loaded bundle, so that the terminal games load no AWS code.
      await (await import('./serve.js')).serve(options);
    });

  program
    .command('check')
    .description('try a running backend: a game of each mode, a room and its page')
    .argument('<URL>', "the backend's address", httpUrl)
    .action(check);

  defineAdminCommands(
    program.command('admin').description('see, export, take down and erase what a backend has stored'),
  );

  for (const command of program.commands) command.addHelpText('after', examples(EXAMPLES[command.name()]));
}
