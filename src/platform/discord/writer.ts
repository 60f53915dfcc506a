import { InteractionType, MessageFlags, type APIGuildInteraction } from 'discord-api-types/v10';
import type { Words } from '../text/words.js';
import type { Application } from './application.js';
import { toModalBody } from './modal.js';
import { commandsNamedIn, hasButtons, withSteps } from './next-steps.js';
import type { Reply, View, Written, WrittenReply } from './reply.js';
import type { Request } from './request.js';
import { barePathOf, type Router } from './router.js';

/** Puts a reply into its readers' language, and sees that it has a way on. */
export type Write = (reply: Reply) => WrittenReply;

interface WriterParts<App extends Application> {
  readonly app: App;
  readonly words: Words;
  readonly router: Router<App>;
}

/** A private message is in the member's language, and a public one in the server's. */
export function writerFor<App extends Application>(
  interaction: APIGuildInteraction,
  request: Request,
  { app: { gate }, words, router }: WriterParts<App>,
): Write {
  const { locale, guildId, guildLocale, userId } = request;
  const isClickedPrivate = ((interaction.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  // A button that only asks the same again is no way on.
  const repeated = barePathOf(interaction);
  const isTyped = interaction.type === InteractionType.ApplicationCommand;
  const ran = isTyped ? interaction.data.name : repeated?.split(' ')[0];
  const write = (view: View, isPrivate: boolean): Written => {
    const language = isPrivate ? locale : (gate.chosenLanguage(guildId) ?? guildLocale);
    const t = words.in(language, gate.variantOfWords(request));
    const message = view(t);
    if (hasButtons(message)) return { message, t };
    const steps = commandsNamedIn(message)
      .filter((path) => path !== repeated)
      .flatMap((path) => router.buttonFor(path, t, userId, isPrivate ? ran : undefined) ?? []);
    return { message: withSteps(message, steps), t };
  };
  return ({ to: wanted, view, aside, announcement, modal }) => {
    if (modal && interaction.type === InteractionType.ModalSubmit) {
      throw new Error("A modal's submit cannot open another.");
    }
    const to = wanted === 'clicked' && !interaction.message ? 'user' : wanted;
    return {
      to,
      ...write(view, to === 'user' || (to === 'clicked' && isClickedPrivate)),
      aside: aside && write(aside, true),
      announcement: announcement && write(announcement, false),
      modal: modal && toModalBody(modal(words.in(locale))),
    };
  };
}
