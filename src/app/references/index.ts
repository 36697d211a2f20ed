export { restoreGlossary, startGlossary } from './glossary.ts';
export { ReferencesButton, LearningStatus } from './references-button.tsx';
export { learntFor, startLearning } from './learning.ts';
