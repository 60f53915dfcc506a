import { expect, it } from 'vitest';
import { openClass } from '../../support/class.js';

it('leads from the report to each gradebook’s file, with what to do right above it', async () => {
  const { teacher, ada } = await openClass();
  await teacher.run('/class settings time-zone:Berlin');
  const list = 'Student ID\ns1001\ns1002';
  expect((await teacher.run('/class enrol', list)).buttons).toEqual(['Report']);
  expect((await teacher.run('/class report')).buttons).toEqual([]);
  expect((await teacher.run('/class report format:canvas')).buttons).toEqual(['Who played']);

  await ada.run('/credit id:s1001');
  const report = await teacher.run('/class report');
  expect(report.buttons).toEqual(['For Canvas', 'For Moodle']);
  const canvas = await teacher.press(report, 'For Canvas');
  expect(canvas.files['canvas.csv']).toContain('SIS User ID');
  expect(canvas.text).toMatch(/linked no id[^]*upload it as it is/);
  expect((await teacher.press(report, 'For Moodle')).text).toContain('In Moodle, open');
});

it('turns a setting off and on from the menu, and tells only of that change', async () => {
  const { teacher, ada } = await openClass();
  const changed = await teacher.run('/class settings energy:15');
  expect(changed.text).not.toContain('teams');
  const off = await teacher.press(await teacher.choose(changed, 'Leaderboards'), 'Turn it off');
  expect(off.text).toContain('off ✅ changed');
  expect((await ada.run('/leaderboard')).text).toContain('off');
  const on = await teacher.press(await teacher.choose(off, 'Leaderboards'), 'Turn it on');
  expect(on.text).toContain('on ✅ changed');
});

it('gives a schedule that was just set no button that only repeats it', async () => {
  const { teacher } = await openClass();
  await teacher.run('/class settings time-zone:Berlin');
  const set = await teacher.run('/class schedule time:9am');
  expect(set.text).toContain('09:00');
  expect(set.buttons).toEqual([]);
});
