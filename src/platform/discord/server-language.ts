import { GuildFeature, Locale } from 'discord-api-types/v10';

/** A server's own language. Discord reports US English for every server that cannot choose one. */
export function ownLocaleOf(
  locale: string | null | undefined,
  features: readonly string[] | null | undefined,
): string | undefined {
  const isChosen = locale !== Locale.EnglishUS || features?.includes(GuildFeature.Community);
  return (isChosen && locale) || undefined;
}
