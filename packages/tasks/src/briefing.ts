import type { Checkpoint } from "./checkpoint.ts";

const SPOKEN_WORDS = 25;

/** A person's words as a sentence, cut short enough to leave room for the rest of the briefing. */
function sentence(text: string): string {
  const words = text.split(/\s+/);
  if (words.length > SPOKEN_WORDS) return `${words.slice(0, SPOKEN_WORDS).join(" ")}…`;
  return /[.!?…]$/.test(text) ? text : `${text}.`;
}

export function spokenLength(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (minutes < 2) return minutes < 1 ? "under a minute" : "a minute";
  return minutes < 120 ? `${minutes} minutes` : `about ${Math.round(minutes / 60)} hours`;
}

/** What to tell someone who comes back to a task, the most important first. */
export function briefing(checkpoint: Checkpoint, now: number): string[] {
  const { title, steps, status, completed, nextStep, note, reminder } = checkpoint;
  if (status === "completed") return [`${title} is finished: every step is done.`];
  if (nextStep === null) return [`${title} is cancelled, with ${completed} of ${steps.length} steps done.`];
  const said = [
    `${title}${status === "paused" ? " is paused at" : ","} step ${completed + 1} of ${steps.length}: ${sentence(nextStep)}`,
  ];
  if (note !== null) said.push(`Your note: ${sentence(note)}`);
  if (reminder?.expired) said.push("The reminder has run out, and the step still waits for you.");
  else if (reminder) said.push(`The reminder is in ${spokenLength((Date.parse(reminder.deadline) - now) / 1000)}.`);
  return said;
}
