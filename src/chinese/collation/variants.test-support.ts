import type { Random } from '../../network/random.ts';

/** `text` with `share` of its characters changed, dropped or followed by another, in equal parts. Its marks stay. */
export function withVariants(text: string, share: number, random: Random): string {
  const characters = text.match(/\p{Script=Han}/gu) ?? [];
  const any = (): string => characters[Math.floor(random() * characters.length)];
  return text.replace(/\p{Script=Han}/gu, (character) => {
    const draw = (3 * random()) / share;
    return draw < 1 ? any() : draw < 2 ? '' : draw < 3 ? character + any() : character;
  });
}
