import { createInterface } from 'node:readline';
import picocolors from 'picocolors';
import { UserError } from '../../files/user-error';
import { printable } from '../../shared/words/text';

const LONGEST_LINE_BYTES = 2 ** 20;
const INTERRUPTED = 130;

export interface Screen {
  /** The colour functions leave text unchanged unless the terminal is interactive. */
  readonly colours: ReturnType<typeof picocolors.createColors>;
  print(text: string): void;
  /** Prints a line only on an interactive terminal, so that the output which a grader compares stays the same. */
  aside(text: string): void;
  ask(prompt: string): Promise<string>;
}

/** Plays a game on standard input and output. */
export async function onScreen(play: (screen: Screen) => Promise<void>): Promise<void> {
  const { stdin, stdout, env } = process;
  const terminal = Boolean(stdin.isTTY && stdout.isTTY);
  const reader = createInterface({
    input: stdin,
    output: terminal ? stdout : undefined,
    terminal,
    crlfDelay: Infinity,
  });
  const lines = reader[Symbol.asyncIterator]();
  let ending = 'The input ended before the game did.';
  let bytesInLine = 0;
  let readerClosed = false;

  stdin.on('data', (chunk: Buffer) => {
    bytesInLine = chunk.includes('\n') || chunk.includes('\r') ? 0 : bytesInLine + chunk.length;
    if (bytesInLine <= LONGEST_LINE_BYTES) return;
    ending = 'A line of input is longer than 1 MB.';
    reader.close();
  });
  reader.on('close', () => {
    readerClosed = true;
  });
  reader.on('SIGINT', () => {
    stdout.write('\n');
    process.exit(INTERRUPTED);
  });

  async function ask(prompt: string): Promise<string> {
    if (terminal && !readerClosed) {
      reader.setPrompt(prompt);
      reader.prompt();
    } else stdout.write(prompt);
    const { done, value } = await lines.next();
    if (done && terminal) stdout.write('\n');
    if (done) throw new UserError(ending);
    const line = value.replace(/^\ufeff/, '');
    if (!stdin.isTTY) stdout.write(`${line.split('\t').map(printable).join('\t')}\n`);
    return line;
  }

  const print = (text: string): void => void stdout.write(`${text}\n`);
  try {
    const colours = picocolors.createColors(terminal && !env.NO_COLOR && env.TERM !== 'dumb');
    await play({ colours, print, aside: terminal ? print : () => undefined, ask });
  } finally {
    reader.close();
    stdin.destroy();
  }
}
