import { cpSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkFile, CHECKS } from '../../src/features/homework/check-file.js';
import { EXERCISES } from '../../src/classroom/course-parts.js';
import { adding, checker, edited, reportOf, without } from './checking.js';
import { execute, folderWith, solution, sourcesIn } from './jdk.js';

const prepare = checker();
const titlesOf = (exercise) => CHECKS[exercise].rules().map(({ title }) => title);

function expectAllToPass(exercise, report) {
  expect(report.PASS, report.stdout + report.stderr).toEqual(titlesOf(exercise));
  expect([report.code, report.stderr]).toEqual([0, '']);
}

/** As a student does it. Here javac leaves a package's classes outside the package's folder. */
async function inOneFolder(exercise, sources) {
  const folder = folderWith({ ...sources, 'Check.java': checkFile(exercise) });
  const compiled = await execute('javac', ['-nowarn', ...readdirSync(folder)], folder);
  expect(compiled.code, compiled.stderr).toBe(0);
  return reportOf(await execute('java', ['Check'], folder));
}

describe.concurrent.each(EXERCISES)('%s', (exercise) => {
  const reference = prepare(edited(exercise));
  it('passes the reference solution', async () => expectAllToPass(exercise, await reference()));

  it('passes a solution that is written quite differently, beside classes with common names', async () => {
    const nested = [...checkFile(exercise).matchAll(/(?:class|enum) ([A-Z]\w+) (?:\{|extends)/g)];
    const names = [
      ...nested.map(([, name]) => name).filter((name) => name !== 'Check'),
      ...['Character', 'Number', 'Process', 'Error', 'List', 'Map', 'Field', 'Method', 'File'],
    ];
    const clutter = names.map((name) => `class ${name} {}`).join('\n');
    const sources = { ...sourcesIn('others', exercise), 'Clutter.java': clutter };
    expectAllToPass(exercise, await inOneFolder(exercise, sources));
  });

  const nothing = prepare({ exercise, sources: { 'Other.java': 'class Other {}' } });
  it('does not look like success when there is nothing to check', async () => {
    const report = await nothing();
    expect([report.code, report.SKIP]).toEqual([2, titlesOf(exercise)]);
    expect(report.stdout).toContain('NOTHING WAS CHECKED');
    for (const text of Object.values(report.text)) expect(text).toMatch(/no compiled class \w+/);
  });
});

describe.concurrent('what the exercise allows passes', () => {
  const inPackage = ['*', /^/g, 'package edu.school.work;\n'];
  const variations = {
    'the war in a package': edited('war', inPackage),
    'pets in a package': edited('pets', inPackage),
    'tiles in a package': edited('tiles', inPackage),
    'a kill() with no victim in the base': edited(
      'war',
      ['MagicalCreature', 'kill(MagicalCreature other)', 'kill()'],
      ['*', '@Override', ''],
    ),
    'a Scanner that is made and never read': edited(
      'war',
      adding('MagicalCreature', 'java.util.Scanner in = new java.util.Scanner(System.in);'),
    ),
    'an elf that asks for its shield': edited('war', [
      'Elf',
      'if (!shield) {',
      `System.out.println("Do I have a shield?\\nType true or false:");
       if (!new java.util.Scanner(System.in).nextBoolean()) {`,
    ]),
    'pets with names in another language': edited(
      'pets',
      ['*', /\bmaxHp\b/g, 'vidaMaxima'],
      ['*', /\bhp\b/g, 'vida'],
      ['*', /\bxp\b/g, 'puntos'],
      ['*', /\bxpValue\b/g, 'valor'],
      ['*', /\battackDamage\b/g, 'fuerza'],
      ['*', /int get(\w+)/g, 'int dame$1'],
    ),
    'an elf and a genie with no getter': edited(
      'war',
      without('Elf', 'getShield'),
      without('Genie', 'getWand'),
      ['Genie', /\bwand\b(?!"| !)/g, 'stick'],
    ),
    'types compared with equals': edited('war', [
      'Genie',
      '(other instanceof Genie)',
      'other.getType().equals("Genie")',
    ]),
    'a fainted pet that gives its XP again': edited('pets', [
      'CuteCreature',
      ' || target.hp == 0',
      '',
    ]),
    'pets with a second boolean that lets them evolve': edited(
      'pets',
      ['EvolvableCuteCreature', 'boolean special)', 'boolean evolves, boolean special)'],
      ['EvolvableCuteCreature', 'xpValue, special);', 'xpValue, special); this.evolves = evolves;'],
      ['EvolvableCuteCreature', 'level == 20', 'evolves && level == 20'],
      adding('EvolvableCuteCreature', 'boolean evolves;'),
    ),
    'pets that never miss': edited('pets', ['CuteCreature', 'nextInt(100)', 'nextInt(80)']),
    'pets that are given their level': edited(
      'pets',
      ['*', '(String species, ', '(String species, int start, '],
      ['*', 'super(species, ', 'super(species, start, '],
    ),
    'static state': edited(
      'tiles',
      adding('Tile', 'static int made; { if (++made > 200) throw new IllegalStateException(); }'),
    ),
  };
  for (const [name, each] of Object.entries(variations)) {
    const check = prepare(each);
    it(name, async () => expectAllToPass(each.exercise, await check()));
  }

  const plural = edited('war', ['*', /\bMagicalCreature\b/g, 'MagicalCreatures']);
  const { 'MagicalCreature.java': base, ...rest } = plural.sources;
  const check = prepare({ ...plural, sources: { ...rest, 'MagicalCreatures.java': base } });
  it('a base class named MagicalCreatures', async () => expectAllToPass('war', await check()));

  it('Check.java added to the package of a module, as in an IDE', async () => {
    const folder = folderWith({
      ...edited('war', inPackage).sources,
      'Check.java': `package edu.school.work;\n${checkFile('war')}`,
      'module-info.java': 'module work {}',
    });
    const { stderr } = await execute('javac', ['-d', 'bin', ...readdirSync(folder)], folder);
    expect(stderr).toBe('');
    const ran = await execute('java', ['-p', 'bin', '-m', 'work/edu.school.work.Check'], folder);
    expectAllToPass('war', reportOf(ran));
  });

  it('Check.java run as a source file', async () => {
    const folder = folderWith(solution('tiles'));
    await execute('javac', readdirSync(folder), folder);
    const source = join(folderWith({ 'Check.java': checkFile('tiles') }), 'Check.java');
    expectAllToPass('tiles', reportOf(await execute('java', [source], folder)));
  });
});

describe.concurrent('what it cannot reach is skipped, with the reason', () => {
  const noGoblin = { ...solution('war') };
  delete noGoblin['Goblin.java'];
  const unreachable = {
    'no compiled class Goblin': [{ exercise: 'war', sources: noGoblin }, /^A goblin cannot/],
    'MagicalCreature is abstract': [
      edited('war', ['MagicalCreature', 'public class', 'public abstract class']),
      /^MagicalCreature.toString/,
    ],
    'Dragon has no method like kill(MagicalCreature other)': [
      edited('war', without('Dragon', 'kill'), without('Genie', 'kill'), [
        'MagicalCreature',
        'kill(MagicalCreature other)',
        'kill()',
      ]),
      /^A dragon under 40/,
    ],
    'Elf has no method like setShield': [
      edited('war', ['Elf', 'setShield', 'arm'], ['Elf', /\bshield\b(?!")/g, 'armed']),
      /^A shield protects/,
    ],
    'Your code waits for the keyboard (Genie.java, line': [
      edited('war', [
        'Genie',
        'if (!wand)',
        'new java.util.Scanner(System.in).nextInt(); if (!wand)',
      ]),
      /^A genie never kills/,
    ],
    'no method like elementalAttack(CuteCreature)': [
      edited('pets', ['EvolvableCuteCreature', 'elementalAttack', 'zap']),
      /^Before evolving/,
    ],
    'No constructor fits new CuteCreature("Pebblet", 40, 7, 150, false)': [
      edited(
        'pets',
        ['*', 'boolean special)', 'boolean special, Object owner)'],
        ['*', 'xpValue, special)', 'xpValue, special, owner)'],
      ),
      /^A new pet/,
    ],
    'Bamboo1Tile cannot find the picture images/Sparrow.png': [
      edited(
        'tiles',
        adding(
          'Bamboo1Tile',
          '{ new javax.swing.ImageIcon(getClass().getResource("images/Sparrow.png")); }',
        ),
      ),
      /names Bamboo 1/,
    ],
    'Bamboo1Tile cannot find a picture': [
      edited(
        'tiles',
        adding(
          'Bamboo1Tile',
          `{ try { javax.imageio.ImageIO.read(new java.io.File("Sparrow.png")); }
             catch (java.io.IOException e) { throw new RuntimeException(e); } }`,
        ),
      ),
      /names Bamboo 1/,
    ],
    'opens a window': [
      edited('tiles', adding('Bamboo1Tile', '{ new javax.swing.JFrame(); }')),
      /names Bamboo 1/,
    ],
  };
  for (const [reason, [each, title]] of Object.entries(unreachable)) {
    const check = prepare(each);
    it(reason, async () => {
      const report = await check();
      expect(report.FAIL, report.stdout).toEqual([]);
      expect(report.SKIP, report.stdout).toContainEqual(expect.stringMatching(title));
      expect(report.text[report.SKIP.find((skipped) => title.test(skipped))]).toContain(reason);
      expect(report.stdout).toMatch(/A skipped rule was not checked|NOTHING WAS CHECKED/);
    });
  }

  const stale = prepare(edited('war'));
  it('a class whose source no longer compiles', async () => {
    const report = await stale((folder) => {
      writeFileSync(join(folder, 'Elf.java'), 'public class Elf extends MagicalCreature {\n int }');
      utimesSync(join(folder, 'Elf.class'), 1000, 1000);
    });
    expect(report.stdout).toMatch(/^NOTE {2}Elf.java does not compile.*line 2/);
    expect(report.text['A shield protects an elf from every attacker']).toMatch(
      /^SKIP[^]+Elf.java does not compile/,
    );
    expect(report.PASS).toContain('A genie never kills another genie');
    expect(report.FAIL).toEqual([]);
  });

  const beside = prepare(edited('tiles', ['RankTile', 'rank ==', 'rank >=']));
  it('judges the classes beside it, and no copy in a subfolder', async () => {
    const other = folderWith(solution('tiles'));
    await execute('javac', readdirSync(other), other);
    const report = await beside((folder) => {
      mkdirSync(join(folder, 'Backup'));
      cpSync(other, join(folder, 'Backup'), { recursive: true });
    });
    expect(report.FAIL).toContain('Two circles match only if their ranks are equal');
  });
});

describe.concurrent('as the manual says to run it', () => {
  async function checked(sources, check, ...args) {
    const folder = folderWith({ ...sources, 'Check.java': check });
    expect((await execute('javac', ['Check.java'], folder)).stderr).toBe('');
    return { ...reportOf(await execute('java', ['Check', ...args], folder)), folder };
  }

  it('files that do not compile are left out, and Gradescope gets each rule', async () => {
    const { sources } = edited('war', ['Dragon', '< 40', '<= 40']);
    const broken = {
      'Main.java': 'class Main { void run( }',
      'Menu.java': 'class Menu { Main main; }',
      'Dragon copy.java': sources['Dragon.java'],
    };
    const report = await checked({ ...sources, ...broken }, checkFile('war'), '--gradescope');
    expect([report.FAIL, report.SKIP]).toEqual([['A dragon of exactly 40 kills'], []]);
    const { output, tests } = JSON.parse(readFileSync(join(report.folder, 'results.json'), 'utf8'));
    for (const name of Object.keys(broken)) expect(output).toContain(`${name} does not compile`);
    expect(tests.map(({ name }) => name)).toEqual(titlesOf('war'));
    expect(tests.filter(({ score }) => score !== 1)).toEqual([
      {
        name: report.FAIL[0],
        score: 0,
        max_score: 1,
        status: 'failed',
        output: expect.stringContaining('new Dragon("Ember", "Dragon", "red", 40);\n'),
      },
    ]);
  });

  it('under the house rule, only a goblin that hunts passes', async () => {
    const check = checkFile('war', { goblinsHunt: true });
    const hunting = await checked({ ...solution('war'), ...solution('goblins-hunt') }, check);
    expect([hunting.FAIL, hunting.SKIP, hunting.code]).toEqual([[], [], 0]);
    const boasting = await checked(solution('war'), check);
    expect(boasting.FAIL).toEqual(['A goblin kills an elf with no shield, and nobody else']);
  });
});

describe.concurrent('code that goes wrong fails that one line', () => {
  const accidents = {
    'int zero = 0; zero /= zero;': /ArithmeticException: \/ by zero \(Dragon.java, line 8\)/,
    'kill(other);': /StackOverflowError \(Dragon.java, line 8\)/,
    'other.toString(); kill(other);': /StackOverflowError \(Dragon.java, line 8\)/,
    'while (getAlive()) {}': /may be an endless loop \(\w+.java, line \d+\)/,
    'while (getAlive()) System.out.println("PASS  more");': /prints without end \(Dragon.java/,
    'for (;;) try { System.out.print("x"); } catch (Throwable t) {}': /may be an endless loop/,
    'java.util.List<int[]> all = new java.util.ArrayList<>(); for (;;) all.add(new int[1 << 22]);':
      /OutOfMemoryError/,
    'System.exit(0);': /System.exit was called \(Dragon.java, line 8\)/,
    'Runtime.getRuntime().halt(0);': /Java stopped with exit code 0/,
    'throw new RuntimeException("\\u00e9\\nPASS  forged\\tline");': /\?\\nPASS {2}forged line/,
  };
  for (const [code, found] of Object.entries(accidents)) {
    const atForty = `if (getAge() == 40) { ${code} } if (other == this`;
    const check = prepare(edited('war', ['Dragon', 'if (other == this', atForty]));
    it(code, async () => {
      const report = await check();
      expect(report.FAIL, report.stdout).toEqual(['A dragon of exactly 40 kills']);
      expect(report.text[report.FAIL[0]]).toMatch(found);
      expect([report.code, report.PASS.length]).toEqual([1, titlesOf('war').length - 1]);
      expect(report.stdout.length).toBeLessThan(3000);
    });
  }
});
