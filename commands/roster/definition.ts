import type { SlashCommandSubcommandBuilder } from '@discordjs/builders';
import { MAX_SEED } from '../../src/domain/random.js';
import { CREATURE_TYPES, ROSTER_LIMITS } from '../../src/domain/war/roster.js';
import { importSubcommand, oneOf, staffSlash, sub, suggested, text, whole } from '../options.js';

function withTraits(
  subcommand: SlashCommandSubcommandBuilder,
  isRequired: boolean,
): SlashCommandSubcommandBuilder {
  const age = whole('age', 'In years; a dragon can kill from 40', 0, ROSTER_LIMITS.age);
  return subcommand
    .addStringOption(oneOf('type', 'Its class', CREATURE_TYPES).setRequired(isRequired))
    .addStringOption(text('color', 'Any color').setRequired(isRequired))
    .addIntegerOption(age.setRequired(isRequired));
}

const existing = suggested('name', 'The creature').setRequired(true);

export const definition = staffSlash('roster', 'Choose the creatures of the war')
  .addSubcommand(
    withTraits(
      sub('add', 'Add a creature to the running war').addStringOption(
        text('name', 'A name that no other creature has').setRequired(true),
      ),
      true,
    ),
  )
  .addSubcommand(
    withTraits(
      sub('edit', 'Change a creature at once')
        .addStringOption(existing)
        .addStringOption(text('new-name', 'Its new name')),
      false,
    ),
  )
  .addSubcommand(sub('remove', 'Take a creature out at once').addStringOption(existing))
  .addSubcommand(
    importSubcommand(
      'Bring in creatures (name,type,color,age); any samples go, and then a new war starts',
    ),
  )
  .addSubcommand(sub('export', 'Download the roster as CSV'))
  .addSubcommand(
    sub('reset', 'Start a new war with everyone standing').addIntegerOption(
      whole('seed', 'The same roster and seed give the same war', 0, MAX_SEED),
    ),
  );
