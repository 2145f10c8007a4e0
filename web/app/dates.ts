// Days of the calendar, which the engine takes as 2027-03-01.

export const twoDigits = (number: number): string => String(Math.floor(number)).padStart(2, "0");

export function dateText(date: Date): string {
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** Where the player is. */
export function today(): string {
  return dateText(new Date());
}

/** Such as "Mon 1 Mar", or in full "Monday 1 March". */
export function dayName(date: string, style: "short" | "long" = "short"): string {
  return new Date(`${date}T12:00`).toLocaleDateString("en-GB", {
    weekday: style,
    day: "numeric",
    month: style,
  });
}
