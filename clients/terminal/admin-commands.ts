import { type Command, Option } from 'commander';
import { DAYS_KEPT } from '../../shared/actions/expiry';
import { DAILY_MODES, DEFAULT_MODE } from '../../shared/games/registry';
import { DEFAULT_LIST } from '../../shared/words/catalogue';
import type { AdminCommand } from './admin';
import { isoDate, notEmpty, wholeNumber } from './arguments';

const SUBJECT_HELP = 'behind a sign-in, the player whose tokens have this "sub"';
const ISSUER_HELP = 'with --subject, the "iss" of those tokens';

export function defineAdminCommands(admin: Command): void {
  function define(name: AdminCommand, description: string): Command {
    const command = admin.command(name).description(description);
    return command
      .option('--table <NAME>', 'the deployed table, which a deploy prints as TableName', notEmpty)
      .option('--data <DIR>', "serve's data folder, such as .wickedwords", notEmpty)
      .action(async () => {
        const options = { ...command.opts(), ...(command.args.length > 0 && { target: command.processedArgs[0] }) };
        const needOne = (a: string, b: string, names: string): void => {
          if (a in options === b in options) command.error(`Give either ${names}.`);
        };
        needOne('table', 'data', '--table NAME or --data DIR');
        if (name === 'erase') needOne('target', 'subject', "the player's ID or --subject SUB");
        // These commands are a separate, lazily loaded bundle, so that the terminal games load no AWS code.
        await (await import('./admin.js')).admin(name, options);
      });
  }

  // An ID may begin with a hyphen, so a word that is not one of the command's options is taken as its argument.
  const defineRemoval = (name: AdminCommand, description: string): Command =>
    define(name, description).option('--yes', 'do not ask first').allowUnknownOption();

  define('stats', 'count players, games and wins, and list the words lost most often')
    .option('--days <N>', 'how many days, up to today in UTC', wholeNumber(1, DAYS_KEPT.game), 7)
    .option('--json', 'print JSON');
  define('export', 'print each stored item as a line of JSON')
    .option('--player <ID>', "only this player's items", notEmpty)
    .addOption(new Option('--subject <SUB>', SUBJECT_HELP).argParser(notEmpty).conflicts('player'))
    .option('--jwt-issuer <URL>', ISSUER_HELP);
  defineRemoval('erase', 'delete a player with their games and names')
    .argument('[ID]', "the player's ID or link")
    .option('--subject <SUB>', SUBJECT_HELP, notEmpty)
    .option('--jwt-issuer <URL>', ISSUER_HELP);
  defineRemoval('delete-room', 'delete a quiz or a league').argument('<CODE>', "the room's code or link");
  defineRemoval('delete-challenge', 'delete a challenge with its results').argument('<ID>', 'its ID or link');
  defineRemoval('redraw', 'discard a daily, so that the next start draws another')
    .argument('<DATE>', "the daily's date, as YYYY-MM-DD", isoDate)
    .addOption(new Option('--mode <MODE>', "the daily's mode").choices(DAILY_MODES).default(DEFAULT_MODE))
    .option('--list <LIST>', "the daily's list", DEFAULT_LIST);
}
