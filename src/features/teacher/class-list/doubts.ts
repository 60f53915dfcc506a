// What a file can leave open. Reading stops at each doubt, and begins again with the teacher's answer.
import type { Phrase } from '../../../platform/text/phrase.js';

export interface Option {
  /** Names this option among those of every doubt, such as `column-2`. */
  readonly answer: string;
  readonly label: Phrase;
  readonly samples?: readonly string[];
}

/** Its samples come from any part of the file, so they are shown and never stored. */
export class Doubt extends Error {
  constructor(
    readonly question: Phrase,
    readonly options: readonly Option[],
    /** The column that the question is about. */
    readonly subject?: Omit<Option, 'answer'>,
  ) {
    super(question.key);
  }
}

/** What the teacher has said about a file so far. */
export class Answers {
  constructor(
    private readonly given: readonly string[] = [],
    /** Whether a member has linked this id, which shows that it is no heading. */
    readonly isLinked: (id: string) => boolean = () => false,
  ) {}

  /** The option that the teacher picked. @throws Doubt if they have not been asked yet. */
  pick<Picked extends Option>(
    question: Phrase,
    options: readonly Picked[],
    subject?: Doubt['subject'],
  ): Picked {
    const picked = options.find(({ answer }) => this.given.includes(answer));
    if (!picked) throw new Doubt(question, options, subject);
    return picked;
  }
}
