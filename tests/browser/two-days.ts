// A class's first two days, played by tapping, in any language.
import { ButtonStyle } from 'discord-api-types/v10';
import { expect } from 'vitest';
import { splitId } from '../../src/platform/discord/actions.js';
import { DAY } from '../support/class.js';
import { playSolo } from '../support/solitaire.js';

/** What a student may type on the way, beside tapping. */
const COMMANDS = [
  '/help',
  '/profile',
  '/leaderboard',
  '/leaderboard by:teams',
  '/credit',
  '/quiz',
  '/workshop',
  '/lab war attacker:dragon 25 victim:elf with a shield',
  '/lab pets attacker:Ashkit',
  '/homework exercise:war',
  '/war moves:5',
  '/creatures',
  '/pet species',
  '/pet list',
  '/attack',
  '/evolve',
  '/tile match first:Plum second:Orchid',
  '/mahjong start layout:turtle',
  '/mahjong board',
  '/mahjong hint',
  '/mahjong results',
];

/** The first two would end the walk. The last is a board for screen readers, whose length is no fault. */
const LEFT_ALONE = ['privacy.erase', 'pet.release', 'solo.words'];

/** Buttons of one kind lead to the same kind of screen. */
function kindOf({ custom_id: id }) {
  const { action, values } = splitId(id);
  return action === 'run' ? values.join(' ') : action;
}

function tap(person, seen, part) {
  const values = (part.options ?? []).slice(0, part.min_values).map(({ value }) => value);
  return person.use(seen, part, values);
}

/** Follows whichever button stands out, from /today until all of it is done. Returns each screen. */
export async function playDay(room, person) {
  const screens = [await person.run('/today')];
  while (screens.length < 60) {
    const seen = screens.at(-1);
    const usable = seen.parts.filter(({ disabled }) => !disabled);
    const styled = (wanted) => usable.findLast(({ style }) => style === wanted);
    const isCard = seen.partFor('solo.open') && seen.partFor('hunt.open');
    if (isCard && !styled(ButtonStyle.Primary)) return screens;
    expect(usable, seen.text).not.toEqual([]);
    const part = styled(ButtonStyle.Primary) ?? styled(ButtonStyle.Success) ?? usable[0];
    screens.push(
      await (seen.partFor('solo.tap') ? playSolo(room, person) : tap(person, seen, part)),
    );
  }
  throw new Error(`The day does not end:\n${screens.at(-1).text}`);
}

/** Presses each kind of button that is not yet `pressed`, here and on the screens that follow. */
async function explore(person, seen, pressed) {
  if (seen.modal) {
    const filled = Object.entries(seen.modal.values).map(([name, text]) => [name, text || 's1']);
    return explore(person, await person.submit(seen, Object.fromEntries(filled)), pressed);
  }
  for (const part of seen.parts) {
    if (part.disabled || pressed.has(kindOf(part))) continue;
    pressed.add(kindOf(part));
    await explore(person, await tap(person, seen, part), pressed);
  }
}

/**
 * Everyone plays on two days, and one of them also looks at all that there is.
 * @returns The kinds of button that they pressed.
 */
export async function playTwoDays(room, beforeEachDay) {
  const { students, ada } = room;
  const kinds = [];
  for (const day of [1, 2]) {
    await beforeEachDay(day);
    for (const other of students.slice(1)) await playDay(room, other);
    const screens = await playDay(room, ada);
    for (const line of COMMANDS) screens.push(await ada.run(line));
    const pressed = new Set(LEFT_ALONE);
    for (const seen of screens) await explore(ada, seen, pressed);
    kinds.push(...pressed);
    room.wait(DAY);
  }
  return kinds;
}
