/** Set these to run several test sessions side by side. */
export const PORT = Number(process.env.CAESURA_PORT ?? 7483);
export const BUILD_FOLDER = process.env.CAESURA_BUILD ?? 'build/test';
