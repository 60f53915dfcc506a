import type { Caller } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import { download } from '../../../platform/tables/download.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { CreditStore } from '../credit/store/credit-store.js';
import { Answers, type Doubt } from './doubts.js';
import { readClassList, type ClassListFile } from './reader.js';
import type { OfferStore, OpenUpload } from './store.js';

/**
 * The files that a teacher is being asked about. Until they answer, any column may be names or
 * grades. So only a file's address is stored, and each answer fetches the file again.
 */
export class Uploads {
  constructor(
    private readonly classroom: Classroom,
    private readonly store: CreditStore,
    private readonly offers: OfferStore,
  ) {}

  async read({ guildId }: Caller, upload: OpenUpload): Promise<ClassListFile | Doubt> {
    const isLinked = (id: string): boolean => this.store.linkTo(guildId, id) !== undefined;
    return readClassList(await download(upload), new Answers(upload.answers, isLinked));
  }

  /** Opens a question about the file, and returns its id. */
  ask(caller: Caller, upload: OpenUpload): string {
    const confirmationId = this.classroom.confirmations.ask(caller, {});
    this.offers.keepUpload(caller.guildId, confirmationId, upload);
    return confirmationId;
  }

  /** The file of a question, with these answers added. @throws Refusal if the question is over. */
  answered({ guildId }: Caller, confirmationId: string, answers: readonly string[]): OpenUpload {
    const upload = this.offers.upload(guildId, confirmationId);
    if (!upload) throw new Refusal('question-over');
    return { ...upload, answers: [...upload.answers, ...answers] };
  }

  /** Closes a question, which forgets its file. @throws Refusal if it is over. */
  close(caller: Caller, confirmationId: string): void {
    this.classroom.confirmations.answer(caller, confirmationId);
  }
}
