import { cookIngredients, cookSubstitute, type ResultOf } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { Carrot } from "lucide";
import { Button, Empty, Field, Form, Panel, page, run } from "../../kit/index.ts";
import { type Dinner, type DinnerContext, elementId, loadDinner } from "../dinner.ts";
import { DinnerHeading } from "../parts.tsx";
import { Change, Choice } from "../stove/buttons.tsx";

type Ingredient = ResultOf<typeof cookIngredients>["ingredients"][number];

export async function ingredientsPage(c: DinnerContext): Promise<Response> {
  const dinner = await loadDinner(c);
  const { ingredients } = await run(c, cookIngredients, { sessionId: dinner.sessionId });
  const missingFirst = ingredients.toSorted((a, b) => Number(b.missing ?? false) - Number(a.missing ?? false));
  return page(
    c,
    { title: "Ingredients", section: "cook", live: true },
    <>
      <DinnerHeading dinner={dinner} title="What to get out" />
      {ingredients.length === 0 ? (
        <Empty icon={Carrot} title="No ingredients">
          <p>These dishes list only their steps.</p>
        </Empty>
      ) : (
        <div class="card topics">
          {missingFirst.map((ingredient) => (
            <Line dinner={dinner} ingredient={ingredient} />
          ))}
        </div>
      )}
    </>,
  );
}

const Line: FC<{ dinner: Dinner; ingredient: Ingredient }> = ({ dinner, ingredient }) => {
  const { name, text, missing, leftOut, inPlaceOf, dishes, substitutes } = ingredient;
  const title = (
    <>
      {text} {missing && <span class="chip warn">Missing</span>}
      {leftOut && <span class="chip info">Left out</span>}
      {inPlaceOf && <span class="chip info">for {inPlaceOf}</span>}
    </>
  );
  const choices = [...(inPlaceOf ? [{ name: inPlaceOf, note: "As the recipe has it." }] : []), ...substitutes];
  const callFor = (other: string) => ({ tool: cookSubstitute.name, input: { ingredient: name, with: other } });
  return (
    <Panel id={elementId("food", text)} title={title} open={missing && !leftOut}>
      <p class="muted">For {dishes.map(dinner.dishTitle).join(", ")}.</p>
      {dinner.open && (
        <>
          {(missing || leftOut) && (
            <Change dinner={dinner} to={{ foundIngredient: name }}>
              Found the {name} after all
            </Change>
          )}
          {choices.map((other) => (
            <div class="stack substitute">
              <Choice dinner={dinner} call={callFor(other.name)} anyTime>
                Use {other.name}
              </Choice>
              <small>{other.note}</small>
            </div>
          ))}
          <Form action={`${dinner.address}/substitute`} fields={{ ingredient: name, line: text }} class="row end">
            <Field label="Something else" name="with" maxlength={100} required />
            <Button>Use it</Button>
          </Form>
          {!leftOut && (
            <Change dinner={dinner} to={{ goWithout: name }}>
              Go without {name}
            </Change>
          )}
          {!missing && !leftOut && (
            <Change dinner={dinner} to={{ missingIngredient: name }} look="quiet">
              We have no {name}
            </Change>
          )}
        </>
      )}
    </Panel>
  );
};
