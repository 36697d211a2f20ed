import { inspector, press, shownSource } from './support/desk.ts';
import { expect, paste, test, textBox } from './support/test.ts';
import { ARTICLE, DRAFT } from './support/texts.ts';
import { begin, button, expectDone, expectSaved, URDU } from './support/work.ts';

const MIXED = [
  '2024 میں وہ یہاں آیا تھا اور اس کی عمر تھی 35',
  'Google نے یہ بات کہی اور اس کا نام رکھا New York',
  '”وہ کل آیا تھا“ اس نے کہا اور پوچھا ”تم کون ہو“',
  '’’وہ کل آیا‘‘ اس نے 12 بار کہا ’’Hello‘‘',
];

test('the caret keeps to the order of reading beside digits, English and curly quotes', async ({ page }) => {
  await begin(page, MIXED.join('\n'));
  /** The text as it would be with a sign typed at the caret, or over the selection. */
  async function caret() {
    await page.keyboard.insertText('¤');
    await expect(textBox(page)).toContainText('¤');
    const line = (await shownSource(page)).split('\n').find((each) => each.includes('¤'));
    await press(page, 'ControlOrMeta+z');
    return line;
  }
  for (const [index, line] of MIXED.entries()) {
    const box = await page.locator('.cm-line').nth(index).boundingBox();
    const y = box.y + box.height / 2;
    await page.mouse.click(box.x + 5, y);
    expect(await caret()).toBe(`${line}¤`);
    await press(page, 'Home');
    expect(await caret()).toBe(`¤${line}`);
    await press(page, ...Array(7).fill('Shift+ArrowLeft'));
    expect(await caret()).toBe(`¤${line.slice(7)}`);
    await press(page, 'End');
    expect(await caret()).toBe(`${line}¤`);
    await press(page, ...Array(6).fill('Shift+ArrowRight'));
    expect(await caret()).toBe(`${line.slice(0, -6)}¤`);
    await page.mouse.click(box.x + box.width + 12, y);
    expect(await caret()).toBe(`¤${line}`);
  }
});

test('Home and End keep to the row of a wrapped paragraph', async ({ page }) => {
  await begin(page, MIXED.join(' ').repeat(3));
  await press(page, 'ControlOrMeta+Home', 'End', 'ArrowLeft', 'ArrowLeft', 'Shift+Home');
  expect(await page.evaluate(() => getSelection().toString().length)).toBe(1);
  await press(page, 'Home', 'Shift+End');
  const rows = await page.evaluate(
    () =>
      getSelection().getRangeAt(0).getBoundingClientRect().height /
      parseFloat(getComputedStyle(document.querySelector('.cm-content')).lineHeight),
  );
  expect(rows).toBeLessThan(1.5);
  expect(await page.evaluate(() => getSelection().toString().length)).toBeGreaterThan(50);
});

test('a click on a mark and Delete reverse its verdict, also from Edit', async ({ page }) => {
  await begin(page, URDU);
  await page.locator('.sentence-marker').first().click();
  await press(page, 'Delete');
  await expect(page.locator('.phrase-marker.confirmed')).toHaveCount(1);
  expect(await shownSource(page)).toBe(URDU);
});

test('a dismissal can be taken back after a reload', async ({ page }) => {
  await begin(page, URDU.replace('۔', '؟'));
  await press(page, 'F8', 'Delete');
  await expect(page.locator('.finding')).toHaveCount(0);
  await expectSaved(page);
  await page.reload();
  await page.locator('.dismissed').click();
  await expect(inspector(page)).toContainText('You dismissed a finding here');
  await button(page, 'Unpin').click();
  await expect(page.locator('.finding')).toHaveCount(1);
});

test('a threshold can be put back to the model’s own', async ({ page }) => {
  await begin(page, URDU);
  await page.getByText('Advanced').click();
  const slider = page.getByRole('slider', { name: 'Sentence-end threshold' });
  const own = await slider.getAttribute('aria-valuetext');
  await slider.press('ArrowRight');
  await expect(slider).not.toHaveAttribute('aria-valuetext', own);
  await slider.press('ArrowLeft');
  await expect(slider).toHaveAttribute('aria-valuetext', own);
});

test('50,000 vowel signs are refused in a paste, and left undrawn in a file', async ({ page }) => {
  const run = `ب${'\u064E'.repeat(50_000)}`;
  await begin(page, URDU);
  await paste(page, run);
  await expect(page.getByText(/over 100 vowel signs/)).toBeVisible();
  await page.keyboard.insertText(run);
  expect(await shownSource(page)).toBe(URDU);

  const file = {
    name: 'signs.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(`${ARTICLE} ${run} ${URDU}`),
  };
  await page.locator('input[type=file]').first().setInputFiles(file);
  await expect(page.locator('.hidden-run')).toHaveCount(1);
  await expectDone(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a finding’s card comes into sight, and a double tap on Fix makes one fix', async ({ page }) => {
    await begin(page, DRAFT);
    await page.getByText('Latin mark').tap();
    await page.locator('details[open] .finding-row').first().tap();
    await expect(button(page, 'Fix it')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.target .fix')).toBeInViewport({ ratio: 1 });

    const { x, y, width, height } = await button(page, 'Fix it').boundingBox();
    const touch = await page.context().newCDPSession(page);
    await touch.send('Input.synthesizeTapGesture', { x: x + width / 2, y: y + height / 2, tapCount: 2 });
    await expectDone(page);
    await page.keyboard.press('Escape');
    await button(page, 'Undo').tap();
    await button(page, 'Undo').tap();
    await expect(button(page, 'Try an Urdu example')).toBeVisible();
  });
});
