// A walk through every screen, in any language.
import { randomUUID } from 'node:crypto';
import { dateOf } from './steps';

/** These words are in no language, so any English on a screen is the page's own. */
export const WORD = 'zqvkjx';
export const TOUR_LISTS = { 'zq.txt': [WORD, 'zqvkjw', 'zqvkxw', 'qzvkjw'].join('\n'), 'zx.txt': WORD };

/** `text` has the messages of the pages' language, and `look(page, name)` is called on each screen. */
export async function tour(host, guest, text, look) {
  async function at(page, name, selector) {
    await page.locator(selector).first().waitFor();
    await look(page, name);
  }
  async function open(page, address, selector) {
    await page.open(address);
    await at(page, address, selector);
  }
  const start = (mode, list) => `#start=${randomUUID()}&mode=${mode}&list=${list}`;
  const press = (page, key) => page.button(text[key]).first().click();
  const fill = (page, key, value) => page.getByLabel(text[key], { exact: true }).fill(value);
  const REFUSAL = '.notice p';
  async function giveUp(page) {
    await press(page, 'giveUpButton');
    await press(page, 'giveUpYes');
  }
  async function win(page) {
    await page.button(text.giveUpButton).waitFor();
    await page.keyboard.type(WORD);
    await page.locator('.result').waitFor();
  }

  await open(host, `#daily=${dateOf()}&mode=classic&list=zx`, '.keys');
  await host.keyboard.type('a');
  await at(host, 'a miss', '.keys .miss');
  await press(host, 'solveButton');
  await at(host, 'solving', 'form.controls');
  await host.keyboard.type('zq\n');
  await at(host, 'a refused guess', `${REFUSAL}, .wrong-words`);
  await press(host, 'solveCancel');
  await win(host);
  await host.link(text.leagueStart).waitFor();
  await press(host, 'reviewTitle');
  await at(host, 'a daily that was won', '.story');

  for (const mode of ['wicked', 'nemesis']) {
    await open(host, start(mode, 'zq'), '.stage.playing .opponent');
    await host.keyboard.type('x');
    await at(host, `${mode} after a guess`, '.opponent li');
    await giveUp(host);
    await press(host, 'reviewTitle');
    await at(host, `${mode} given up`, '.story');
  }
  await open(host, `#daily=${dateOf()}&mode=wicked&list=en`, '.stage.playing');
  await open(host, start('criss-cross', 'zx'), '.matrix');
  await press(host, 'lessonClose');
  await giveUp(host);
  await at(host, 'Criss-Cross given up', '.result');
  await open(host, start('classic', 'zy'), REFUSAL);
  await open(host, '#game=gone', REFUSAL);
  await open(host, '#today', '.calendar');
  await open(host, '#choose', 'form select[translate]');
  await open(host, '#games', 'figure');
  await open(host, `#player=${'a'.repeat(22)}`, 'a[href="#home"]');
  await open(host, '#players', '.players');
  await host.locator('.pick').click();

  await open(host, `#league=new&mode=classic&list=zx`, '[name=title]');
  await fill(host, 'roomName', 'Zoë');
  await press(host, 'leagueMake');
  await at(host, 'a league', '.standings');
  const league = new URL(host.url()).hash;
  await open(guest, league, '[name=name]');
  await fill(guest, 'roomName', 'Zoë');
  await press(guest, 'roomJoin');
  await at(guest, 'a name that is taken', REFUSAL);
  await fill(guest, 'roomName', 'Íñigo');
  await press(guest, 'roomJoin');
  await at(guest, 'a league that was joined', '.standings');
  await open(guest, '#today', '.standings');

  await open(host, '#rooms', '.rows');
  await fill(host, 'quizPaste', `${WORD}\n1234`);
  await press(host, 'quizCheck');
  await host.locator('[name=language]').selectOption('en');
  await at(host, 'a refused quiz', '[aria-invalid=true]');
  await host.locator('[aria-invalid=true]').fill(`${WORD}w`);
  await press(host, 'quizMake');
  await at(host, 'an empty quiz', '.invite');
  await open(guest, '#room=WRONG', REFUSAL);
  await open(guest, new URL(host.url()).hash, '[name=name]');
  await press(guest, 'roomJoin');
  await win(guest);
  await look(guest, 'a word of a quiz');
  await press(guest, 'quizNext');
  await giveUp(guest);
  await press(guest, 'quizBack');
  await at(guest, 'a finished quiz', '.own-words [data-outcome=resigned]');
  await press(host, 'refresh');
  await press(host, 'quizShowWords');
  await host.getByLabel(text.manageMember).selectOption({ index: 1 });
  await at(host, 'a quiz’s table', '.standings [data-outcome=resigned]');

  await open(host, '#challenges', '[name=secret]');
  await host.locator('[name=language]').selectOption('en');
  await fill(host, 'challengeSecret', '1234');
  await press(host, 'challengeMake');
  await at(host, 'a refused secret', REFUSAL);
  await fill(host, 'challengeSecret', WORD);
  await press(host, 'challengeMake');
  await open(guest, new URL(await host.locator('.made pre').textContent()).hash, 'form .primary');
  await guest.locator('form .primary').click();
  await win(guest);
  await press(guest, 'reviewTitle');
  await at(guest, 'a challenge that was won', '.story');
  await host.locator('summary').click();
  await at(host, 'a challenge’s results', '.solvers li');
  await open(guest, '#challenge=gone', `h2:text("${text.invitationGone}")`);

  await guest.context().setOffline(true);
  await guest.evaluate((address) => location.assign(address), start('classic', 'zx'));
  await guest.button(text.noticePlayOnDevice).waitFor();
  await look(guest, 'no network');
}
