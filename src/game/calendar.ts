/** Days are `YYYY-MM-DD` in UTC, and a week is named by its Monday. */

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
export const WEEK_DAYS = 7;

export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function startOf(day: string): number {
  return Date.parse(day);
}

export function addDays(day: string, days: number): string {
  return dayOf(startOf(day) + days * DAY_MS);
}

export function weekOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % WEEK_DAYS));
}

export function addWeeks(week: string, weeks: number): string {
  return addDays(week, weeks * WEEK_DAYS);
}

export function daysFrom(first: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => addDays(first, index));
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(startOf(text));
}
