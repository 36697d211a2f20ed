import {
  expectAccessible,
  exported,
  goAfter,
  inspector,
  pointAfter,
  press,
  shown,
  shownDecisions,
  shownSource,
} from './support/desk.ts';
import { expect, paste, test, textBox } from './support/test.ts';
import { bare, CHAPTER } from './support/texts.ts';
import { begin, button, decided, expectDone, marks } from './support/work.ts';

const LINE = '江南有渡曰白沙水闊而流急渡口有舟子操舟四十年未嘗覆溺';

test('an empty page offers examples, and another script gets a message and keeps its text', async ({
  page,
}) => {
  await page.goto('./');
  await expect(textBox(page)).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Try a Chinese example').click();
  await expect(marks(page).first()).toHaveAttribute('title', /^\d+%$/);

  await textBox(page).fill('Only English here.');
  await expect(page.getByText(/is neither Classical Chinese nor Urdu/)).toBeVisible();
  await page.getByLabel('Language').selectOption('Urdu');
  await expectDone(page);
  expect(await shownSource(page)).toBe('Only English here.');
});

test('every code unit survives editing: line ends, rare characters and folded lines', async ({ page }) => {
  const source = `${LINE}\r\n${LINE}\r𠀀\uF900⿰木目\u0000\u2028\n${LINE.repeat(300)}\r\n`;
  await begin(page, source);
  await press(page, 'ControlOrMeta+Home', 'End');
  await page.keyboard.type('乎');
  await press(page, 'Enter', 'ControlOrMeta+End', 'Backspace');
  await page.keyboard.type('也');
  await expectDone(page);
  expect(bare(await exported(page))).toBe(`${source.replace('\r\n', '乎\r\n\r\n').slice(0, -2)}也`);

  while (await button(page, 'Undo').isEnabled()) await button(page, 'Undo').click();
  await expect(button(page, 'Try a Chinese example')).toBeVisible();
  await button(page, 'Redo').click();
  expect(bare(await exported(page))).toBe(source);
});

test('a click adds or removes a break, and decisions follow edits and undo', async ({ page }) => {
  await begin(page, LINE);
  const [x, y] = await pointAfter(page, '四');
  await page.mouse.click(x, y);
  await expect(page.locator('.tags')).toContainText('U+56DB');
  await page.mouse.click(x + 3, y - 27);
  await expect(decided(page)).toHaveText(/./);
  await press(page, '!');
  expect(await shownDecisions(page)).toContain('四！十');

  await press(page, 'Escape', 'ControlOrMeta+Home');
  await page.keyboard.type('昔者');
  await expectDone(page);
  expect(await shownDecisions(page)).toBe(`昔者${LINE.replace('四', '四！')}`);

  await decided(page).click();
  await expect(decided(page)).toHaveClass(/current/);
  await page.waitForTimeout(600); // Not a double click.
  await decided(page).click();
  await expect(decided(page)).toHaveClass(/no-break/);
  await press(page, 'ControlOrMeta+z', 'ControlOrMeta+z');
  expect(await shownDecisions(page)).toBe(LINE.replace('四', '四！'));
  await press(page, 'ControlOrMeta+Shift+z', 'ControlOrMeta+Shift+z');
  expect(await shownDecisions(page)).toBe(`昔者${LINE}`);
});

test('Backspace after an added mark takes the mark and leaves the character', async ({ page }) => {
  await begin(page, LINE);
  await goAfter(page, '四');
  await press(page, '!', 'Escape', 'Backspace');
  expect(await shownDecisions(page)).toBe(LINE);
  await press(page, 'Backspace');
  expect(await shownSource(page)).toBe(LINE.replace('四', ''));
});

test('a composition is not disturbed by marks arriving or by review keys', async ({ page }) => {
  await page.goto('./');
  const session = await page.context().newCDPSession(page);
  const compose = (text) =>
    session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await textBox(page).evaluate((box) => {
    window.compositions = [];
    box.addEventListener('compositionstart', () => window.compositions.push('start'));
    box.addEventListener('compositionend', ({ data }) => window.compositions.push(data));
  });
  await paste(page, LINE);
  await compose('y');
  await expectDone(page);
  for (const key of ['Escape', 'Enter', 'F8'])
    await textBox(page).dispatchEvent('keydown', { key, code: key, isComposing: true });
  await compose('ye');
  await session.send('Input.insertText', { text: '也' });
  await expect(marks(page).first()).toBeVisible();
  await expectDone(page);
  expect(await page.evaluate(() => window.compositions)).toEqual(['start', '也']);
  expect(await shownSource(page)).toBe(`${LINE}也`);
  await press(page, 'ControlOrMeta+z');
  expect(await shownSource(page)).toBe(LINE);
});

test('review keys work through an input method, and stray typing changes nothing', async ({ page }) => {
  await begin(page, LINE);
  await goAfter(page, '四');
  await textBox(page).dispatchEvent('keydown', {
    key: 'Process',
    code: 'Slash',
    shiftKey: true,
    keyCode: 229,
  });
  await textBox(page).dispatchEvent('keydown', { key: 'ح', code: 'BracketRight' });
  await expectDone(page);
  expect(await shownDecisions(page)).toBe(LINE.replace('十', '十？'));

  const before = await shown(page);
  await page.keyboard.type('zhou2,');
  await expect(page.getByText('the text is closed to typing')).toBeVisible();
  expect(await shown(page)).toBe(before);
});

test('a book is punctuated from what is on screen, can be stopped, and is searched', async ({ page }) => {
  const source = bare(CHAPTER).replaceAll('\n', '');
  const book = Array.from(
    { length: 1500 },
    (_, index) => source.slice(index % 97) + String.fromCodePoint(0x4e00 + index),
  ).join('');
  await page.goto('./');
  await paste(page, `${book}鳳凰來儀`);
  await expect(marks(page).first()).toBeVisible();
  await expect(page.getByRole('progressbar', { name: 'Punctuating' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('Stopped before the end.')).toBeVisible();
  expect((await shownSource(page)).length).toBeLessThan(10_000);

  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.insertText('凤凰，来仪');
  await expect(page.locator('.match').first()).toBeInViewport();
  await expect(marks(page)).toHaveCount(0);
  await button(page, 'Continue').click();
  await expect(marks(page).last()).toBeInViewport();
});

test('markup is dimmed, notes are set apart, and a page can be gone to', async ({ page }) => {
  const pages = Array.from(
    { length: 40 },
    (_, index) =>
      `<pb:KR9z0001_WYG_001-${index + 1}a>¶\n江南有渡曰白沙(音紗/在郡東)水闊而流急¶\n渡口有舟子&KR0001;操舟四十年¶\n`,
  );
  await begin(page, `#+TITLE: 渡記\n#+PROPERTY: JUAN 1\n${pages.join('')}`);
  await expect(page.locator('.markup', { hasText: '001-1a' })).toBeVisible();
  await expect(page.locator('.note', { hasText: '音' }).first()).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('ControlOrMeta+g');
  await page.getByRole('textbox', { name: 'Go to' }).fill('37a');
  await page.keyboard.press('Enter');
  await expect(page.locator('.markup', { hasText: '001-37a' })).toBeInViewport();

  await goAfter(page, '有舟子');
  await press(page, '!', ']');
  expect(await shownDecisions(page)).toContain('&KR0001;！');
  await expect(inspector(page)).toContainText('Your decision');
});
