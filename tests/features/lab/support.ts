/** The lines of a reply's trace, without their arrows. */
export const methods = (seen) =>
  seen.list('Methods').map((line) => line.replace(/[\u2003▸↳`\\]/g, '').trim());

export const printed = (seen) => seen.list('Printed').slice(1, -1).join('\n');

/** The heading of an example's last field, which says what happened. */
export const outcome = (seen) => seen.message.embeds[0].fields.at(-1).name;

/** The Java that an example shows. */
export const java = (seen) => seen.message.embeds[0].description.split('\n').slice(1, -1);
