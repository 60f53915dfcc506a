import {
  ApplicationCommandType,
  Locale,
  type APIGuildInteraction,
  type APIInteraction,
} from 'discord-api-types/v10';

function withoutNulls<Part extends object>(part: Part | undefined): Partial<Part> {
  const given = Object.entries(part ?? {}).filter(([, value]) => value !== null);
  return Object.fromEntries(given) as Partial<Part>;
}

/**
 * Fills in what a server that speaks Discord's protocol may leave out or send as null, so that no
 * reader has to. A member whose permissions are not given has none.
 */
export function completed(interaction: APIInteraction): APIInteraction {
  const given = withoutNulls(interaction as APIGuildInteraction);
  const { member, message, data } = given;
  const { user } = interaction;
  return {
    locale: given.guild_locale ?? Locale.EnglishUS,
    ...given,
    data: { type: ApplicationCommandType.ChatInput, ...withoutNulls(data) },
    member: member && { user, roles: [], permissions: '0', ...withoutNulls(member) },
    message: message && { embeds: [], attachments: [], ...withoutNulls(message) },
  } as APIInteraction;
}
