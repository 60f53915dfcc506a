import { expect, it } from 'vitest';
import { toUser } from '../../../src/platform/discord/reply.js';
import { ApiError } from '../../../src/playground/stand-in/api-error.js';
import { openClass } from '../../support/class.js';
import { makeGuild } from '../../support/people.js';

const FILES = [{ name: 'grades.csv', content: 'id,score\n7,100\n' }];

/** A class whose `/help` sends the files twice over, and says whether they arrived. */
async function classThatMails(options = {}) {
  const room = await openClass(options);
  const view = (t) => ({ content: t('reply-below'), files: FILES });
  const prepare = async ({ sendDirect }) => {
    const content = `${(await sendDirect(view)) && (await sendDirect(view))}`;
    return () => toUser(() => ({ content }));
  };
  await room.restart({ commands: [{ name: 'help', access: 'read', prepare }] });
  return room;
}

it('sends the member one direct message with its files, in their language', async () => {
  const { ada, ben } = await classThatMails();
  expect((await ada.with({ locale: 'de' }).run('/help')).text).toBe('true');
  await ben.run('/help');
  expect(ada.directMessages.map(({ files }) => files)).toEqual([
    { 'grades.csv': FILES[0].content },
  ]);
  expect(ada.directMessages[0].text).not.toBe(ben.directMessages[0].text);
});

it.each([
  ['the member takes none', {}, ({ ada }) => ada.closeDirectMessages()],
  ['the server has no bot', { hasBot: false }, () => undefined],
  [
    'the upload is refused',
    {},
    ({ standIn }) =>
      (standIn.onCall = ({ files }) => {
        if (files.length > 0) throw new ApiError(413, 40005, 'Request entity too large');
      }),
  ],
])('says that nothing arrived if %s', async (_, server, spoil) => {
  const room = await classThatMails({
    guilds: [{ ...makeGuild(), ...server }],
    expectsFaults: true,
  });
  spoil(room);
  expect((await room.ada.run('/help')).text).toBe('false');
  expect(room.ada.directMessages).toEqual([]);
});

it.each([
  [false, 'grades.csv'],
  [true, 'none'],
])('tells a button which files its message has (uploads refused: %s)', async (isRefused, names) => {
  const guilds = [{ ...makeGuild(), uploadsRestricted: isRefused }];
  const { ada, app, restart } = await openClass({ guilds, expectsFaults: true });
  const rows = [{ type: 1, components: [{ type: 2, style: 1, label: 'Go', custom_id: '1:go:' }] }];
  const offer = () => toUser(() => ({ content: 'Here', rows, files: FILES }));
  await restart({ commands: [{ name: 'help', access: 'read', run: offer }] });
  const run = ({ attachedFiles }) => toUser(() => ({ content: attachedFiles.join() || 'none' }));
  app().buttons.set('go', { readers: {}, handler: { access: 'read', run } });
  expect((await ada.press(await ada.run('/help'), 'Go')).text).toBe(names);
});
