import { expect, it } from 'vitest';
import { skipDrawing } from '../../features/mahjong/blank-pictures.js';
import { openClass } from '../../support/class.js';
import { makeGuild } from '../../support/people.js';

it('orders each picture in the turn of the server that waits for it', async () => {
  const drawing = skipDrawing();
  const guilds = [makeGuild(0), makeGuild(1)];
  const { people } = await openClass({ guilds });
  for (const guild of guilds) await people(guild).ada.run('/mahjong start');
  expect(drawing.mock.calls.map(([, guildId]) => guildId)).toEqual(guilds.map(({ id }) => id));
});
