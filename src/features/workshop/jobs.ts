// What the workshop runs on the engine's thread.
export { judge } from './judge/judge.js';
export { vet } from './judge/vet.js';
