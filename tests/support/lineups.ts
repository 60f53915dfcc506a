/** Presses the pets whose labels begin with these, and then the first on offer until three are chosen. */
export async function orderPets(person, card, ...names) {
  let seen = card;
  while (!/:lineup\.(send|fight):/.test(seen.parts[0].custom_id)) {
    const name = names.shift() ?? '';
    const tapped = seen.parts.find(({ label }) => label?.startsWith(name));
    seen = await (seen.selects.length > 0 ? person.choose(seen, name) : person.use(seen, tapped));
  }
  return seen;
}

/** Returns the challenge that the channel sees. */
export async function sendLineup(challenger, rival, ...names) {
  const ready = await orderPets(
    challenger,
    await challenger.run(`/pet duel target:${rival.name}`),
    ...names,
  );
  return (await challenger.use(ready, ready.parts[0])).announcement();
}

/** Returns the rival's private result. */
export async function answerLineup(rival, challenge, ...names) {
  const ready = await orderPets(rival, await rival.use(challenge, challenge.parts[0]), ...names);
  return rival.use(ready, ready.parts[0]);
}
