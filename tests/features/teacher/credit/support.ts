import { vi } from 'vitest';
import { openClass } from '../../../support/class.js';
import { makeGuild, RED } from '../../../support/people.js';

export const CANVAS = [
  'Student,ID,SIS User ID,SIS Login ID,Section',
  'Points Possible,,,,',
  '"Lovelace, Augusta",501,0012345,alove,Lab A',
  '"Okri, Benjamin",502,0012346,bokri,Lab A',
  '"Young, Cyrus",503,0012347,cyoung,Lab B',
].join('\n');
export const TWO_WEEKS = ['2026-12-28', '2026-12-29', '2027-01-04', '2027-01-10'];
export const rowsOf = (text) => text.trim().split('\n');

/** It is Monday 11 January. Ada is Red, and she and Dee have two weeks of season 1 behind them. */
export async function openTerm(options = {}) {
  const guild = makeGuild();
  guild.members[1] = { ...guild.members[1], roleIds: [RED.id] };
  const room = await openZoned({ guilds: [guild], ...options });
  const { teacher, ada, dee } = room;
  vi.spyOn(room.app().classroom.agenda, 'daysAnswered').mockImplementation(({ userId }, season) =>
    season === 1 && [ada.id, dee.id].includes(userId) ? TWO_WEEKS : [],
  );
  await teacher.run(`/class team role:${RED.name}`);
  for (const person of [ada, dee]) await person.run('/war');
  await teacher.run('/class enrol', CANVAS);
  await ada.run('/credit id:ALove');
  return room;
}

export async function openZoned(options = {}) {
  const room = await openClass(options);
  await room.teacher.run('/class settings time-zone:UTC');
  return room;
}

export const endSeason = async (teacher) =>
  teacher.press(await teacher.run('/class season'), 'End the season');
