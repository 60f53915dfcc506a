import type { Feature } from '../../classroom/feature.js';
import { listFields } from '../../platform/discord/components.js';
import { list, phrase } from '../../platform/text/phrase.js';
import { PET_ACTIONS } from './actions.js';
import { PET_BUTTONS } from './buttons.js';
import { huntItem } from './hunts/agenda.js';
import { duelItems } from './lineups/agenda.js';
import { openPets, type PetParts } from './parts.js';
import { PET_HOLDINGS } from './store/personal-data.js';
import { profileLines } from './views/pets.js';

/** Cute creatures that battle, level up and evolve. */
export const pets = {
  games: ['pets'],
  actions: PET_ACTIONS,
  buttons: PET_BUTTONS,
  personalData: PET_HOLDINGS,
  open: openPets,
  keepHouse: ({ challenges, lineups }, guild, now) => {
    challenges.forgetExpired(guild, now);
    lineups.records.forgetOld(guild, now);
  },
  seasonLosses: ({ lineups }, guildId, now) => {
    const count = lineups.duels.countOpen(guildId, now);
    return count > 0 ? [phrase('lineup-season-loss', { count })] : [];
  },
  endSeason: ({ lineups }, guildId) => lineups.duels.endSeason(guildId),
  today: (parts, caller) => [huntItem(parts, caller), ...duelItems(parts.lineups, caller)],
  postedPart: 'hunt',
  dailyPost: ({ wilderness }, guildId, day) => {
    const arriving = wilderness.arrivingAfter(guildId, day);
    const names = list(arriving.map(({ name }) => name));
    return arriving.length > 0 ? (t) => ({ lines: [t('pets-arrivals', { names })] }) : undefined;
  },
  profile: ({ classroom: { ledger }, owned }, member) => {
    const all = owned.petsOf(member);
    return {
      record: [
        phrase('pets-record-wild', { count: ledger.timesPaid(member, 'wild') }),
        phrase('pets-record-duels', { count: ledger.timesPaid(member, 'duel') }),
      ],
      fields: (t) => listFields(t('game-pets'), profileLines(t, all)),
    };
  },
} satisfies Feature<PetParts, typeof PET_ACTIONS>;
