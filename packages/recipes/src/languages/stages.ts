import type { Job } from "./jobs.ts";

/** The jobs of one step, all from one paragraph. */
export interface Stage {
  /** Handwork before the wait, or all of it if there is no wait. */
  lead: Job[];
  waits: Job[];
  tail: Job[];
}

/** This much handwork shares the step of the wait beside it, and leaves its timer as the author gave it. */
const MOMENT_SECONDS = 60;
/** Beyond this many steps, each further paragraph is one. */
const MOST_STAGES = 200;

export function secondsOf(jobs: readonly Job[]): number {
  return jobs.reduce((sum, { seconds }) => sum + seconds, 0);
}

export function jobsIn({ lead, waits, tail }: Stage): Job[] {
  return [...lead, ...waits, ...tail];
}

export function says(jobs: readonly Job[], sense: Job["clause"]["senses"][number]): boolean {
  return jobs.some(({ clause }) => clause.senses.includes(sense));
}

function isMoment(jobs: readonly Job[]): boolean {
  return secondsOf(jobs) <= MOMENT_SECONDS && !jobs.some(({ stated }) => stated);
}

/** Moves what finishes off the last wait ("and drain") from `handwork` to its tail. */
function finish(stage: Stage | undefined, handwork: Job[], next?: Job): void {
  const sentence = stage?.waits.at(-1)?.clause.sentence;
  if (!stage || !sentence) return;
  const others = handwork.findIndex(({ clause }) => clause.sentence !== sentence);
  const own = handwork.slice(0, others < 0 ? undefined : others);
  const endsHeat = own.findLastIndex((job) => says([job], "drain") || says([job], "takeOff"));
  const choices = [next ? [] : handwork, next?.clause.sentence === sentence ? [] : own, own.slice(0, endsHeat + 1)];
  const rest = choices.find((jobs) => jobs.length > 0 && isMoment(jobs) && !says(jobs, "meanwhile"));
  stage.tail = handwork.splice(0, rest?.length ?? 0);
}

/** Takes from the end of `handwork` what sets the wait going. */
function leadOf(handwork: Job[], wait: Job): Job[] {
  let start = handwork.length;
  while (start > 0 && isMoment(handwork.slice(start - 1)) && !says(handwork.slice(start - 1, start), "drain")) start--;
  const { sentence } = wait.clause;
  // The cut falls between sentences where it can.
  while (start > 0 && handwork[start] && handwork[start]?.clause.sentence !== sentence) {
    if (handwork[start]?.clause.sentence !== handwork[start - 1]?.clause.sentence) break;
    start++;
  }
  return handwork.splice(start);
}

function paragraphStages(jobs: readonly Job[]): Stage[] {
  const stages: Stage[] = [];
  let handwork: Job[] = [];
  const close = (): void => {
    if (handwork.length > 0) stages.push({ lead: handwork, waits: [], tail: [] });
    handwork = [];
  };
  for (const job of jobs) {
    if (!job.waits) {
      handwork.push(job);
      continue;
    }
    finish(stages.at(-1), handwork, job);
    const lead = leadOf(handwork, job);
    close();
    stages.push({ lead, waits: [job], tail: [] });
  }
  finish(stages.at(-1), handwork);
  close();
  return stages;
}

/** Cuts each paragraph at its waits. */
export function stagesOf(jobs: readonly Job[]): Stage[] {
  const stages: Stage[] = [];
  const starts = jobs.flatMap(({ clause }, at) => (clause.paragraph === jobs[at - 1]?.clause.paragraph ? [] : [at]));
  for (const paragraph of starts.map((start, at) => jobs.slice(start, starts[at + 1]))) {
    const cut = paragraphStages(paragraph);
    if (stages.length + cut.length <= MOST_STAGES) stages.push(...cut);
    else
      stages.push({
        lead: paragraph.filter(({ waits }) => !waits),
        waits: paragraph.filter(({ waits }) => waits),
        tail: [],
      });
  }
  return stages;
}
