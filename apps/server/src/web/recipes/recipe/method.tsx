import { type Recipe, tinAdvice } from "@potwatch/recipes";
import type { FC } from "hono/jsx";
import { ArrowUpDown, Check, Quote } from "lucide";
import { Button, duration, Notice, Panel, runsOf } from "../../kit/index.ts";
import { recipeAddress } from "../addresses.ts";
import { MoveButtons } from "../move.tsx";
import type { Found } from "../warnings.tsx";
import { equipmentOf } from "../wording.ts";
import { Part } from "./part.tsx";

export const Method: FC<{ found: Found; isMoving: boolean }> = ({ found, isMoving }) => {
  const { recipe, units, servings } = found;
  const cards = new Map(found.stepAmounts.map((card) => [card.step, card]));
  const tin = tinAdvice(recipe, servings);
  return (
    <section class="card stack" aria-labelledby="method">
      <div class="row">
        <h2 id="method" class="grow">
          Method
        </h2>
        {recipe.steps.length > 1 && (
          <Button
            href={`${recipeAddress(recipe.id)}${isMoving ? "" : "?order"}#method`}
            look="quiet"
            icon={isMoving ? Check : ArrowUpDown}
          >
            {isMoving ? "Done" : "Reorder"}
          </Button>
        )}
      </div>
      {servings !== recipe.servings && (
        <small>
          The amounts are for {servings}. Times and tins are for {recipe.servings}, and a plan scales the times.
        </small>
      )}
      {tin && <Notice tone="warn">{tin}</Notice>}
      {runsOf(recipe.steps, (step) => recipe.sections?.[step.instruction ?? -1] ?? null).map(
        ([heading, items, start]) => (
          <Part heading={heading}>
            <ol class="stack recipe-method" start={start + 1}>
              {items.map((step, at) => (
                <li>
                  <span class="recipe-number">{start + at + 1}</span>
                  <div class="grow">
                    <p>{cards.get(step.id)?.text}</p>
                    <p class="recipe-amounts">{cards.get(step.id)?.amounts.join(" · ")}</p>
                    <small>{[duration(step.seconds), equipmentOf(step, units)].filter(Boolean).join(" · ")}</small>
                  </div>
                  {isMoving && <MoveButtons found={found} step={step.id} at={start + at} />}
                </li>
              ))}
            </ol>
          </Part>
        ),
      )}
      {[recipe.keep && `If it has to wait: ${recipe.keep}`, ...(recipe.notes ?? [])].map(
        (note) => note && <p class="muted">{note}</p>,
      )}
    </section>
  );
};

export const AuthorsWords: FC<{ recipe: Recipe }> = ({ recipe: { instructions, sections, steps, source } }) => {
  const areTheSteps = instructions.every((paragraph, at) => paragraph === steps[at]?.text);
  if (areTheSteps && !source?.url && !source?.author) return null;
  return (
    <Panel id="author" title="The author's words" icon={Quote}>
      {source?.author && <p class="muted">By {source.author}</p>}
      {runsOf(instructions, (_, at) => sections?.[at]).map(([heading, items]) => (
        // biome-ignore lint/plugin: a site may give the heading as a paragraph too
        <Part heading={items[0]?.replace(/^\P{L}+|\P{L}+$/gu, "") === heading ? undefined : heading}>
          {items.map((paragraph) => (
            <p>{paragraph}</p>
          ))}
        </Part>
      ))}
      {source?.url && (
        <Button href={source.url} look="quiet" rel="noreferrer">
          Open the original page
        </Button>
      )}
    </Panel>
  );
};
