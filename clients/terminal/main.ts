#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { printable } from '../../shared/words/text';
import { explain } from './failure';
import { defineCommands } from './program';

const FAILURE = 1;
const USAGE_ERROR = 2;

function printError(message: string): void {
  process.stderr.write(`wickedwords: ${printable(message.trim().replaceAll('\n', ' '))}\n`);
}

// When a pipe closes early, as with `| head`, the program exits without printing an error.
process.stdout.on('error', () => process.exit(FAILURE));

const program = new Command()
  .exitOverride()
  .configureOutput({ outputError: (message) => printError(message.replace(/^error: /, '')) });

async function main(): Promise<void> {
  defineCommands(program);
  if (process.argv.length <= 2) {
    program.error(`Name a command: ${program.commands.map((command) => command.name()).join(', ')}. Or try --help.`);
  }
  await program.parseAsync();
}

main().catch((error: Error) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
    return;
  }
  printError(explain(error));
  process.exitCode = FAILURE;
});
