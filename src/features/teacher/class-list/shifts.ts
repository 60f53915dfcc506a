// Catches a value that stands under the wrong heading, because its row has a delimiter too many or too few.
import type { Row } from '../../../platform/tables/sheet.js';
import { isPlain, lookOf, patternOf, valueOf, type Column } from './looks.js';
import { fits, overflows, type Outline } from './outline.js';

/** `Roe, B, Jr` has two commas. */
const FARTHEST_PUSH = 2;

/**
 * Whether the row's value in this column may belong to another. The number of cells does not tell:
 * under `Name,ID,Notes`, the row `Roe, B,00102` has three. So the value is held against its column.
 */
export function mayBeShifted(row: Row, column: Column, outline: Outline): boolean {
  const { cells } = row;
  const { room, width, columns } = outline;
  if (room === 1) return false;
  const isWide = overflows(row, room) || cells.length > Math.max(room, width);
  const isNarrow = cells.length < Math.max(room, width);
  // Where most rows overflow, the column shows only what was pushed into it.
  if (isWide && column.at > 0 && outline.mostOverflow) return true;
  if (fits(row, column)) {
    // The value fits, but it may be that of a column of like values on its left.
    const before = columns[column.at - 1];
    const isLikeBefore = before?.patterns.has(patternOf(valueOf(cells[column.at]))) ?? false;
    if (isWide && isLikeBefore) return true;
    const isPushed = isLikeBefore && before !== undefined && !fits(row, before);
    return (isWide || isNarrow || isPushed) && hasStray(row, column, outline);
  }

  const look = lookOf(valueOf(cells[column.at]));
  if (isWide && column.at > 0 && look !== 'empty') return true;
  const isOddName = look === 'name' && column.look !== 'name';
  if (isOddName && (isNarrow || column.look === 'number')) return true;
  // Any note could pass for a login, so a stray word counts only beside a sign of trouble.
  const isOdd = isPlain(column.look) || isOddName || isWide || isNarrow;
  return isOdd && hasStray(row, column, outline);
}

/** Whether the row has something like one of this column's ids in a column of other things. */
function hasStray({ cells }: Row, column: Column, { columns, room }: Outline): boolean {
  // A row of the right length was pushed only into cells that it left out, so not far.
  const isInReach = (at: number): boolean =>
    cells.length !== room || (at > column.at && at <= column.at + FARTHEST_PUSH);
  return cells.some((cell, at) => {
    if (at === column.at || !isInReach(at)) return false;
    const pattern = patternOf(valueOf(cell));
    if (!column.patterns.has(pattern)) return false;
    const alike = columns[at]?.values.filter((value) => patternOf(value) === pattern) ?? [];
    return 2 * alike.length <= column.values.length;
  });
}
