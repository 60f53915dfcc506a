// Settles which columns hold ids, and of what kind. No other column is ever kept.
import { itemAt } from '../../../platform/lists.js';
import { onLine } from '../../../platform/tables/faults.js';
import { TableError } from '../../../platform/tables/format.js';
import { quoted } from '../../../platform/text/names.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { ID_KINDS, type IdKind } from '../gradebook/student.js';
import type { Answers, Option } from './doubts.js';
import { canvasColumn, isNameHeading, mayBeCanvasRoster, meaningOf } from './headings.js';
import { valueOf, type Column } from './looks.js';
import { overflows, type Outline } from './outline.js';

const SAMPLES_SHOWN = 3;

/** In the order of the menu. */
const KINDS_OFFERED = ['number', 'login', 'canvas', 'plain'] as const;

export interface IdColumn extends Column {
  readonly kind: IdKind;
}

interface HeadedColumn extends IdColumn {
  readonly isVague: boolean;
}

export function kindName(kind: IdKind): Phrase {
  return phrase(`class-list-kind-${kind}`);
}

/**
 * At most one column of each kind. The first is the one that students know best.
 * @throws Doubt if the file does not say which or of what kind, or Refusal if it has no ids.
 */
export function idColumns(outline: Outline, answers: Answers): IdColumn[] {
  const headed = headedColumns(outline);
  const sure = headed.filter(
    (column) =>
      !column.isVague &&
      column.kind !== 'number' &&
      headed.find(({ kind }) => kind === column.kind) === column,
  );
  const numbers = headed.filter(({ kind }) => kind === 'number' || kind === 'plain');
  const others = outline.columns
    .filter(
      ({ at, heading, couldBeIds }) =>
        couldBeIds && !isNameHeading(heading) && !headed.some((column) => column.at === at),
    )
    .sort((a, b) => Number(b.isLikelyIds) - Number(a.isLikelyIds));

  // Beside a heading that is clear, a bare `ID` is the row's number or some program's own.
  const clear = numbers.filter(({ isVague }) => !isVague);
  const rivals = others.filter(({ isLikelyIds, look }) => isLikelyIds && look !== 'email');
  const claims = clear.length > 0 ? clear : numbers;
  const isSettled =
    clear.length === 1 || (headed.length > 0 && claims.length <= 1 && rivals.length === 0);
  const { header } = outline;
  const isKindOpen = clear.length === 0 && claims.length > 0 && header && mayBeCanvasRoster(header);
  if (isSettled && !isKindOpen) return inOrder([...claims, ...sure]);

  const candidates = isSettled ? claims : [...numbers, ...others, ...sure];
  if (candidates.length === 0) throw noIds(outline);
  const column = pickColumn(candidates, answers);
  const known = [...clear, ...sure].find(({ at }) => at === column.at);
  const picked = { ...column, kind: known?.kind ?? pickKind(column, outline, answers) };
  return [picked, ...inOrder(sure).filter(({ kind }) => kind !== picked.kind)];
}

/** The columns whose headings are known, the likeliest first. None counts if values belie one. */
function headedColumns({ header, columns, body, hasPointsPossible }: Outline): HeadedColumn[] {
  if (!header) return [];
  const canvasAt = canvasColumn(header, hasPointsPossible);
  const headed = columns.flatMap((column) => {
    const meaning = meaningOf(column.heading);
    if (!meaning || !body.some(({ cells }) => valueOf(cells[column.at]))) return [];
    const asCanvas = column.at === canvasAt && ({ kind: 'canvas', isVague: false } as const);
    return [{ ...column, ...meaning, ...asCanvas }];
  });
  const hasIds = columns.some(({ couldBeIds }) => couldBeIds);
  // Logins may have capitals, as names do. An address that is missing may be a remark.
  const isBelied = ({ kind, look }: IdColumn): boolean =>
    kind === 'email' ? look === 'number' : look === 'name' && (kind !== 'login' || hasIds);
  return headed.some(isBelied) ? [] : headed.sort((a, b) => a.rank - b.rank);
}

/** Stray commas may have pushed every id past the header. */
function noIds({ body, room }: Outline): Refusal {
  const wide = body.filter((row) => room > 1 && overflows(row, room));
  if (wide.length === 0) return new Refusal('class-list-no-ids');
  return new TableError(
    wide.map(({ line, cells }) =>
      onLine(line, phrase('row-wider-than-header', { width: cells.length, columns: room })),
    ),
  );
}

function inOrder(columns: readonly IdColumn[]): IdColumn[] {
  const order: readonly IdKind[] = ['number', 'plain', ...ID_KINDS];
  return columns.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}

function pickColumn(candidates: readonly Column[], answers: Answers): Column {
  if (candidates.length === 1) return itemAt(candidates, 0);
  const options = candidates.map((column) => ({
    answer: `column-${column.at}`,
    ...shown(column),
    column,
  }));
  return answers.pick(phrase('class-list-ask-column'), options).column;
}

function pickKind(column: Column, { header, above, columns }: Outline, answers: Answers): IdKind {
  const isAlone = columns.filter(({ values }) => values.length > 0).length === 1;
  // A file of nothing but ids says nothing to get wrong, unless its lines are several values joined.
  const isJoined = column.values.some((value) => /[./-].*[./-]/.test(value.replace(/@.*/, '')));
  if (!header && above.length === 0 && isAlone && !isJoined) return 'plain';
  if (column.look === 'email' && isAlone && !isJoined) return 'email';
  const kinds: readonly IdKind[] =
    column.look === 'email'
      ? ['email', 'login', 'plain']
      : KINDS_OFFERED.filter((kind) => kind !== 'canvas' || column.look === 'number');
  const options = kinds.map((kind) => ({
    answer: `kind-${kind}`,
    label: kind === 'plain' ? phrase('class-list-kind-unsure') : kindName(kind),
    kind,
  }));
  return answers.pick(phrase('class-list-ask-kind'), options, shown(column)).kind;
}

function shown({ at, heading, values }: Column): Omit<Option, 'answer'> {
  const number = at + 1;
  return {
    label: heading
      ? phrase('class-list-headed-column', { number, heading: quoted(heading) })
      : phrase('class-list-column', { number }),
    samples: values.slice(0, SAMPLES_SHOWN),
  };
}
