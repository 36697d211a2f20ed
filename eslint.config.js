import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** A folder may import only from the rows above its own. */
const ROWS = [
  ['text'],
  ['formats'],
  ['network'],
  ['chinese', 'urdu'],
  ['evaluation'],
  ['migrations'],
  ['engine'],
  ['api', 'desk'],
  ['documents'],
  ['cli', 'app'],
];

/** The same holds within `app/`. */
const APP_ROWS = [
  ['ui'],
  ['session'],
  ['marks', 'review', 'file-worker'],
  ['notes'],
  ['second-reader'],
  ['editor', 'export', 'find', 'retrain', 'characters'],
  ['collation'],
  ['references'],
  ['inspector', 'document-list', 'names', 'views'],
  ['book'],
  ['files', 'recovery'],
  ['offline'],
  ['shell'],
];

const TENSORFLOW = { group: ['@tensorflow/*'], message: 'Only network/ and scripts/ import TensorFlow.js.' };
const REACT = { group: ['react', 'react-*', 'zustand', '@codemirror/view'], message: 'Only app/ draws.' };

const folders = (names, way = '(\\.\\./)+(src/)?') => ({
  regex: `^${way}(${names.join('|')})/`,
  message: 'A folder imports only from the rows above it: see docs/reference/architecture.md.',
});

const notAbove = (rows, folder) =>
  rows
    .slice(rows.findIndex((row) => row.includes(folder)))
    .flat()
    .filter((other) => other !== folder);

const barredIn = (folder) => [
  folders([...notAbove(ROWS, folder), 'scripts']),
  ...(folder === 'network' ? [] : [TENSORFLOW]),
  ...(folder === 'app' ? [] : [REACT]),
];

const layering = ROWS.flat().map((folder) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': ['error', { patterns: barredIn(folder) }],
    'no-restricted-globals': folder === 'app' ? 'off' : ['error', 'document', 'window'],
  },
}));

const appLayering = APP_ROWS.flat().map((folder) => ({
  files: [`src/app/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [...barredIn('app'), folders(notAbove(APP_ROWS, folder), '\\.\\./')] },
    ],
  },
}));

export default defineConfig(
  globalIgnores(['dist', 'build', 'runs', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.strict,
  { files: ['src/app/**'], ...reactHooks.configs.flat.recommended },
  {
    files: ['{src,scripts}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  layering,
  appLayering,
  { files: ['scripts/**'], rules: { 'no-restricted-imports': ['error', { patterns: [folders(['app'])] }] } },
);
