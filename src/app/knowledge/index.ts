export { restoreGlossary, startGlossary } from './glossary.ts';
export { KnowledgeButton, LearningStatus } from './knowledge-button.tsx';
export { learntFor, startLearning } from './learning.ts';
