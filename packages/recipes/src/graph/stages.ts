import type { Task } from "./effort.ts";

/** The tasks of one step: handwork, then at most one thing that lasts, then the handwork that ends it. */
export interface Stage {
  tasks: Task[];
  main?: Task;
  /** The indexes of the stages whose food it takes. */
  after: number[];
}

const FURTHER_JOB_SHARE = 0.6;
const LONGEST_HANDWORK_SECONDS = 300;
/** More work than this before a wait is a step of its own, so that the wait's timer is true. */
const LONGEST_LEAD_SECONDS = 60;
const LONGEST_LEAD_IN_SENTENCE_SECONDS = 150;

/** A run of jobs shares its tools and its place, so all but the longest take less than they would alone. */
export function secondsOf(tasks: readonly Task[]): number {
  const longest = Math.max(0, ...tasks.map(({ seconds, stated }) => (stated ? 0 : seconds)));
  const total = tasks.reduce((sum, { seconds, stated }) => sum + (stated ? seconds : seconds * FURTHER_JOB_SHARE), 0);
  return Math.round((total + longest * (1 - FURTHER_JOB_SHARE)) / 5) * 5;
}

/** The thing that lasts which the tasks from `at` lead up to within their sentence. */
function waitAhead(tasks: readonly Task[], at: number): Task | undefined {
  return tasks.slice(at, at + 5).find(({ lasts, sentence }) => lasts && sentence === tasks[at]?.sentence);
}

function endsWait(stage: Stage, main: Task, task: Task, ahead: Task | undefined): boolean {
  if (task.lasts || task.after.length > 1 || stage.tasks.length > 8) return false;
  const takesOut = /^(off|drain|strain)$/.test(task.verb.name) && main.heating !== undefined;
  if (ahead) return takesOut && ahead.heating !== undefined && task.sentence === main.sentence;
  const last = stage.tasks.at(-1);
  if (task.sentence === last?.sentence)
    return task.seconds <= 60 && (task.verb.kind !== "serve" || task.words.length < 6);
  const isPutAside = task.verb.name === "transfer" && task.spot.kind === "plate";
  return main.heating !== undefined && (task.verb.kind === "lift" || isPutAside);
}

function belongsTo(stage: Stage, tasks: readonly Task[], at: number): boolean {
  const [task, last] = [tasks[at], stage.tasks.at(-1)];
  if (!task || !last || last !== tasks[at - 1] || last.paragraph !== task.paragraph) return false;
  if (last.verb.kind === "make" && stage.tasks.length === 1) return true;
  if (!task.after.includes(at - 1)) return false;
  const ahead = waitAhead(tasks, at);
  if (stage.main) return endsWait(stage, stage.main, task, ahead);
  const sameSentence = task.sentence === last.sentence;
  const sofar = secondsOf(stage.tasks);
  if (sameSentence) return !task.lasts || sofar <= LONGEST_LEAD_IN_SENTENCE_SECONDS;
  if (task.after.length > 1 || (task.verb.kind === "serve" && task.seconds > 10)) return false;
  if (ahead) return sofar <= LONGEST_LEAD_SECONDS;
  return sofar + task.seconds <= LONGEST_HANDWORK_SECONDS && task.heating?.source === last.heating?.source;
}

export function stagesOf(tasks: readonly Task[]): Stage[] {
  const stages: Stage[] = [];
  const stageAt = new Map<number, number>();
  tasks.forEach((task, at) => {
    // Preheating is no step: the timeline says when to set the oven.
    if (task.verb.kind === "oven") return;
    const open = stages.at(-1);
    const stage = open && belongsTo(open, tasks, at) ? open : { tasks: [], after: [] };
    if (stage !== open) stages.push(stage);
    const index = stages.length - 1;
    stageAt.set(at, index);
    stage.tasks.push(task);
    if (task.lasts) stage.main = task;
    for (const earlier of task.after.map((each) => stageAt.get(each) ?? index)) {
      if (earlier !== index && !stage.after.includes(earlier)) stage.after.push(earlier);
    }
  });
  return stages;
}
