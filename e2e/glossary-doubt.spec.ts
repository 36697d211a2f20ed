import { goAfter, inspector, press, shown } from './support/desk.ts';
import { expect, test } from './support/test.ts';
import { begin, button } from './support/work.ts';

test('an entry that meets by chance across a sure break is a doubt, which a key settles', async ({
  page,
}) => {
  await begin(page);
  await button(page, 'References').click();
  const file = { name: 'mine.txt', mimeType: 'text/plain', buffer: Buffer.from('說乎有朋') };
  await page.getByRole('region', { name: 'Glossary' }).locator('input[type=file]').setInputFiles(file);
  await expect.poll(() => shown(page)).toContain('說乎有朋');
  await page.keyboard.press('Escape');
  await goAfter(page, '說乎');
  await expect(inspector(page)).toContainText('Your glossary keeps these characters together');
  await press(page, '?');
  await expect.poll(() => shown(page)).toContain('說乎？');
  await expect(inspector(page)).not.toContainText('Your glossary');
});
