/** "12:05", "1:02:05", or past the deadline "3:00 over". The server draws it first and the browser keeps it going. */
export function timeLeft(milliseconds: number): string {
  const seconds = Math.abs(Math.ceil(milliseconds / 1000));
  const two = (part: number): string => String(part).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const figures = `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
  return milliseconds <= -1000 ? `${figures} over` : figures;
}

/** "in 12:05", or "now". */
export const timeUntil = (milliseconds: number): string => (milliseconds > 0 ? `in ${timeLeft(milliseconds)}` : "now");
