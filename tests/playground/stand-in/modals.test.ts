import { expect, it } from 'vitest';
import { byHand, hi, many } from './by-hand.js';

const INVALID = 50035;

const field = (name, input = {}, label = {}) => ({
  type: 18,
  label: 'Code',
  component: { type: 4, custom_id: name, style: 1, ...input },
  ...label,
});
const modal = (...components) => ({ custom_id: 'form', title: 'Form', components });
const over = (limit) => 'x'.repeat(limit + 1);

it('refuses a modal that is past a limit, or is not the first response', async () => {
  const { callback } = await byHand();
  const faulty = [
    modal(),
    modal(...many(6, field)),
    modal(field('a'), field('a')),
    { ...modal(field('a')), title: over(45) },
    { ...modal(field('a')), custom_id: over(100) },
    modal(field('a', {}, { label: over(45) })),
    modal(field('a', {}, { description: over(100) })),
    modal(field('a', { value: over(4000) })),
    modal(field('a', { value: 'abc', max_length: 2 })),
    modal(field('a', { placeholder: over(100) })),
    modal(field('a', { disabled: true })),
  ];
  for (const each of faulty) expect(await callback(9, each)).toBe(INVALID);
  expect(await callback(5)).toBe('ok');
  expect(await callback(9, modal(field('a')))).toBe(40060);
});

it('sends only a submit that a client would, and takes no modal or update in answer', async () => {
  const { standIn, seat, exchange, callback, call } = await byHand();
  expect(await callback(9, modal(field('a')))).toBe('ok');
  const { id } = (await exchange.answered).modal;
  const submit = (typed, user = seat.user) => standIn.submit({ ...seat, user }, id, typed);
  expect(() => submit({})).toThrow('Fill in "Code"');
  expect(() => submit({ a: 'x\ny' })).toThrow('one line');
  expect(() => submit({ a: over(4000) })).toThrow('4000 characters');
  expect(() => submit({ b: 'x' })).toThrow('no field "b"');
  expect(() => submit({ a: 'x' }, seat.guild.members[2])).toThrow('no longer open');

  const sent = submit({ a: 'x' }).exchange;
  const answer = (type, data) =>
    call('POST', `/interactions/${sent.id}/${sent.token}/callback`, { type, data });
  expect(await answer(9, modal(field('a')))).toBe(INVALID);
  expect(await answer(7, hi)).toBe(10008);
  expect(await answer(4, hi)).toBe('ok');
});

it('shows the first value again for a repeated custom id, as phones do', async () => {
  const { standIn, seat, call } = await byHand();
  const shown = async (custom_id, value) => {
    const { exchange } = standIn.command(seat, '/ping');
    const data = { ...modal(field('a', { value })), custom_id };
    await call('POST', `/interactions/${exchange.id}/${exchange.token}/callback`, {
      type: 9,
      data,
    });
    return (await exchange.answered).modal.components[0].component.value;
  };
  expect(await shown('one', 'old')).toBe('old');
  expect(await shown('one', 'new')).toBe('old');
  expect(await shown('two', 'new')).toBe('new');
});
