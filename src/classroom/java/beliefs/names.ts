// The wrong beliefs about Java that the bot can recognise. This file does not load the engine.
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Topic } from '../../course-parts.js';

/** Each belief, with the topic that corrects it. These names are stored, so they never change. */
export const BELIEF_TOPICS = {
  'fields-shared': 'objects',
  'name-means-field': 'objects',
  'initializer-runs-last': 'objects',
  'free-constructor-stays': 'objects',
  'private-is-open': 'objects',
  'assignment-copies': 'references',
  'passing-copies': 'references',
  'returning-copies': 'references',
  'parameter-changes-caller': 'references',
  'same-compares-contents': 'strings',
  'strings-change': 'strings',
  'removal-leaves-gap': 'lists',
  'add-replaces': 'lists',
  'list-stores-copy': 'lists',
  'remove-by-value': 'lists',
  'static-per-object': 'static',
  'static-sees-object': 'static',
  'subclass-sees-private': 'inheritance',
  'instanceof-exact-class': 'inheritance',
  'one-level-only': 'inheritance',
  'parent-constructor-skipped': 'constructors',
  'parent-constructor-last': 'constructors',
  'constructors-inherited': 'constructors',
  'fields-before-parent': 'constructors',
  'declared-type': 'overriding',
  'call-stays-in-parent': 'overriding',
  'super-goes-to-top': 'overriding',
  'private-overridden': 'overriding',
  'override-is-free': 'overriding',
  'override-runs-parent': 'overriding',
  'compiler-sees-object': 'polymorphism',
  'fields-overridden': 'polymorphism',
  'statics-overridden': 'polymorphism',
  'cast-converts-object': 'casts',
  'upcast-needs-cast': 'casts',
  'downcast-needs-none': 'casts',
  'abstract-has-objects': 'abstract',
  'abstract-is-no-type': 'abstract',
  'abstract-is-optional': 'abstract',
  'default-wins': 'interfaces',
  'object-picks-overload': 'overloading',
  'first-overload': 'overloading',
  'overload-overrides': 'overloading',
  'equals-compares-fields': 'equality',
  'equals-is-same': 'equality',
} as const satisfies Record<string, Topic>;

export type Belief = keyof typeof BELIEF_TOPICS;

export const BELIEFS = Object.keys(BELIEF_TOPICS) as readonly Belief[];

export function isBelief(name: string): name is Belief {
  return Object.hasOwn(BELIEF_TOPICS, name);
}

/** What the student believes, in a few words. */
export function beliefName(belief: Belief): Phrase {
  return phrase(`belief-name-${belief}`);
}

/** What is true, with an example, for someone who keeps missing it. */
export function beliefLesson(belief: Belief): Phrase {
  return phrase(`belief-lesson-${belief}`);
}
