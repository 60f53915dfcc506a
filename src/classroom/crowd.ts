/** A figure for staff rests on at least so many members, so that it points at nobody. */
export const FEWEST_MEMBERS = 5;
