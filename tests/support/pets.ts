import { openClass } from './class.js';

/** Ada has a pet that wins every wild battle with its first hit. */
export async function withTitan(xp = 0) {
  const room = await openClass();
  await room.teacher.run('/species add name:Titan hp:9000 attack:900 xp-value:100');
  await room.ada.run('/pet adopt species:Titan');
  if (xp) await room.teacher.run(`/class award member:Ada xp:${xp}`);
  return room;
}

export async function withAshkit(options?) {
  const room = await openClass(options);
  await room.ada.run('/pet adopt species:Ashkit nickname:Sparky');
  return room;
}
