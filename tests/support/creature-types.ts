/** A type's class, with its usual constructor on line 2 and each of `members` on a line from 3. */
export function typeClass(name, parent, ...members) {
  const constructor = `public ${name}(String n, String t, String c, int a) { super(n, t, c, a); }`;
  return [`public class ${name} extends ${parent} {`, constructor, ...members, '}'].join('\n');
}

export const killing = (body) => `public void kill(MagicalCreature other) { ${body} }`;
export const dying = (body) => `public void die() { ${body} }`;

/** Types that keep the rules, and try them: odd fields, odd parents, and ways round a shield. */
export const ODD_TYPES = [
  typeClass(
    'Scribe',
    'Goblin',
    'long big = 1L << 60; double half = -0.0; char mark = 65; String last;',
    killing(
      'System.out.println(big + " " + half + " " + mark + " " + last); big *= 7; half = half / 2 - mark % 2; mark++; last = other.getType(); if (big < 0) other.die();',
    ),
  ),
  typeClass(
    'Wyrm',
    'Dragon',
    dying('super.die(); super.die();'),
    killing('other.die(); other.die();'),
  ),
  typeClass('Sprite', 'Elf', 'int hits;', dying('if (++hits > 1) super.die();')),
  typeClass(
    'Ifrit',
    'Genie',
    killing('if (other.getAge() % 2 == 0) other.die(); else super.kill(other);'),
  ),
  typeClass('Pebble', 'MagicalCreature', 'int knocks;', dying('knocks++;')),
];
