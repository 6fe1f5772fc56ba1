import type { FC } from "hono/jsx";
import {
  CalendarPlus,
  Carrot,
  ChartNoAxesGantt,
  History,
  Mic,
  NotebookText,
  Pause,
  Printer,
  Shuffle,
  Undo2,
} from "lucide";
import { WillItRing } from "../../alarms/will-it-ring.tsx";
import { Button, Icon, page } from "../../kit/index.ts";
import * as fact from "../ahead/facts.ts";
import { factsOfDinner } from "../ahead/heard.ts";
import { Ahead, When } from "../ahead/when.tsx";
import { type Dinner, type DinnerContext, isToCome, isUnderWay, loadDinner, placedSteps } from "../dinner.ts";
import { RehearsalClock } from "../rehearsal/clock.tsx";
import { PresentChart } from "../timeline/chart.tsx";
import { NewTimer } from "../timers.tsx";
import { Queued } from "./buttons.tsx";
import { cardsOf } from "./cards.ts";
import { ComingUp } from "./coming-up.tsx";
import { Countdowns, Glance } from "./countdowns.tsx";
import { EndEarly, Ended, SaveMenu } from "./ending.tsx";
import { JustOut } from "./happened.tsx";
import { OvenPrompts } from "./now.tsx";
import { Forecast, isNews, LastChange, Offers } from "./outlook.tsx";
import { Questions } from "./questions.tsx";
import { RecipeQuestions } from "./recipe-questions.tsx";
import { Turns, turnsOf } from "./turns.tsx";
import { Warnings, WarningsAhead } from "./warnings.tsx";
import { CookChips, cookAt } from "./whose-device.tsx";

const PLACES = [
  ["timeline", "Timeline", ChartNoAxesGantt],
  ["ingredients", "Ingredients", Carrot],
  ["journal", "Journal", NotebookText],
  ["replay", "Replay", History],
  ["timetable", "Print", Printer],
  ["calendar.ics", "Calendar", CalendarPlus],
] as const;

export async function stovePage(c: DinnerContext): Promise<Response> {
  const dinner = await loadDinner(c);
  const { open, title, rehearsal } = dinner;
  return page(
    c,
    { title: rehearsal ? `Rehearsal: ${title}` : title, section: "cook", live: true, awake: open, wide: open },
    open ? (
      <Ahead facts={factsOfDinner(dinner)} dinner={dinner}>
        <Stove c={c} dinner={dinner} cook={cookAt(c, dinner)} />
      </Ahead>
    ) : (
      <>
        <Forecast dinner={dinner} />
        <Ended dinner={dinner} />
        <SaveMenu dinner={dinner} />
        <Places dinner={dinner} />
      </>
    ),
  );
}

const Stove: FC<{ c: DinnerContext; dinner: Dinner; cook: string | undefined }> = ({ c, dinner, cook }) => {
  const steps = placedSteps(dinner);
  const turns = turnsOf(dinner, cook);
  const shown = dinner.pause ? [] : turns.map(({ step }) => step.id);
  const cards = cardsOf(dinner, shown);
  const isFinished = !steps.some((step) => isToCome(step) || isUnderWay(step));
  const news = isNews(dinner);
  return (
    <>
      <div class="stove-head">
        <Forecast dinner={dinner} />
        <CookChips dinner={dinner} cook={cook} address={dinner.address} />
      </div>
      <div class="stove">
        <div id="work" class="stack">
          <Glance dinner={dinner} shown={shown} />
          <WarningsAhead dinner={dinner} />
          {news && (
            <When none={[fact.TAPPED]}>
              <LastChange dinner={dinner} news />
            </When>
          )}
          <Questions dinner={dinner} />
          <RecipeQuestions dinner={dinner} />
          <OvenPrompts dinner={dinner} />
          <Turns dinner={dinner} turns={turns} cards={cards} cook={cook} />
          {cook && !isFinished && !dinner.next.some((next) => next.cook === cook) && (
            <p class="card">Nothing more is planned for {cook}.</p>
          )}
        </div>
        <div id="ahead" class="stack loose">
          <Countdowns dinner={dinner} shown={shown} cook={cook} />
          <WillItRing c={c} dinner={dinner.sessionId} />
          {dinner.rehearsal && <RehearsalClock dinner={dinner} />}
          <JustOut dinner={dinner} />
          <Offers dinner={dinner} />
          <Warnings dinner={dinner} grave={false} />
          <ComingUp dinner={dinner} cards={cards} shown={shown} cook={cook} />
        </div>
      </div>
      <PresentChart dinner={dinner} />
      <div id="sundries" class="grid sundries">
        {!news && <LastChange dinner={dinner} />}
        <NewTimer dinner={dinner} />
        <SaveMenu dinner={dinner} />
        {!isFinished && <EndEarly dinner={dinner} />}
      </div>
      <Places dinner={dinner} />
      <Bar dinner={dinner} cook={cook} />
    </>
  );
};

const Places: FC<{ dinner: Dinner }> = ({ dinner }) => (
  <nav id="places" class="places" aria-label="This dinner">
    {PLACES.filter(([path]) => dinner.open || path !== "calendar.ics").map(([path, label, icon]) => (
      <a class="card" href={`${dinner.address}/${path}`}>
        <Icon of={icon} />
        {label}
      </a>
    ))}
  </nav>
);

/** Always under the thumb. */
const Bar: FC<{ dinner: Dinner; cook?: string }> = ({ dinner, cook }) => (
  <div id="stove-bar" class="stove-bar">
    <Queued
      dinner={dinner}
      action={`${dinner.address}/pause`}
      queue="Pause"
      move={{ type: "pause" }}
      class="returns-to-top"
    >
      <When none={[fact.PAUSED]}>
        <Button icon={Pause}>Pause</Button>
      </When>
      <When all={[fact.PAUSED]}>
        <Button icon={Pause} disabled>
          Pause
        </Button>
      </When>
    </Queued>
    <Queued action={`${dinner.address}/undo`} revision={dinner.revision} queue="Undo" move={{ type: "undo" }}>
      <When none={[fact.TAPPED]}>
        <Button icon={Undo2} disabled={dinner.undo === null} title={dinner.undo ?? undefined}>
          <span class="whose">Undo{dinner.undoCook && dinner.undoCook !== cook && ` (${dinner.undoCook})`}</span>
        </Button>
      </When>
      <When all={[fact.TAPPED]}>
        <Button icon={Undo2}>Undo</Button>
      </When>
    </Queued>
    <Button href={`${dinner.address}/change`} icon={Shuffle} look="changed">
      Something changed
    </Button>
    <Button href={`/talk?${new URLSearchParams({ session: dinner.sessionId })}`} icon={Mic}>
      Talk
    </Button>
  </div>
);
