import { recipeGet, recipeSearch } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { Unlink } from "lucide";
import type { Visit } from "../../../env.ts";
import {
  Button,
  Decimal,
  Form,
  Heading,
  LinkRow,
  PostButton,
  page,
  queryOf,
  run,
  SearchField,
} from "../../kit/index.ts";
import { recipeAddress } from "../addresses.ts";
import type { Found } from "../warnings.tsx";

const OFFERED = 12;
const MOST_NAME_WORDS = 5;

/** First the line is chosen, and then its recipe, among those that its name finds. */
export async function linkPage(c: Visit<"/recipes/:id/link">): Promise<Response> {
  const found = await run(c, recipeGet, { recipeId: c.req.param("id") });
  const { recipe, recipeId, uses } = found;
  const at = Number.parseInt(c.req.query("line") ?? "", 10);
  const line = recipe.ingredients[at];
  const typed = queryOf(c);
  const { query = "", recipes = [] } = line ? await offersFor(c, recipeId, typed ? [typed] : namesIn(line.name)) : {};
  const address = recipeAddress(recipeId, "link");
  return page(
    c,
    { title: `Link a line of ${recipe.title}`, section: "recipes" },
    <>
      <Heading
        title={line ? `Which recipe is “${line.text}”?` : "Which line is a recipe?"}
        lead="It is then cooked and shopped for with this one."
        back={[recipeAddress(recipeId), recipe.title]}
      />
      {line ? (
        <Offers found={found} at={at} query={query} recipes={recipes} />
      ) : (
        <ul class="list card">
          {recipe.ingredients.map(({ text }, place) => (
            <LinkRow href={`${address}?line=${place}`}>
              {text}
              {uses.map(({ ingredient, title }) => ingredient === place && <small>Linked to {title}</small>)}
            </LinkRow>
          ))}
        </ul>
      )}
    </>,
  );
}

/** "Batch pizza dough", "pizza dough", "dough": a dish's name comes last. */
function namesIn(name: string): string[] {
  // biome-ignore lint/plugin: reads the cook's own line
  const words = name.slice(0, 200).split(" ").slice(-MOST_NAME_WORDS);
  return words.map((_, at) => words.slice(at).join(" "));
}

/** The other recipes that the first fruitful query finds. */
async function offersFor(c: Visit, own: string, queries: string[]): Promise<Pick<OffersProps, "query" | "recipes">> {
  for (const query of queries) {
    const found = await run(c, recipeSearch, { query, limit: OFFERED });
    const recipes = found.recipes.filter(({ recipeId }) => recipeId !== own);
    if (recipes.length > 0) return { query, recipes };
  }
  return { query: queries[0] ?? "", recipes: [] };
}

interface OffersProps {
  found: Found;
  at: number;
  query: string;
  recipes: { recipeId: string; title: string; servings: number }[];
}

const Offers: FC<OffersProps> = ({ found: { recipeId, revision, uses }, at, query, recipes }) => {
  const action = recipeAddress(recipeId, "link");
  const use = uses.find(({ ingredient }) => ingredient === at);
  return (
    <>
      {use && (
        <div class="card stack">
          <p>It is linked to {use.title}.</p>
          {use.recipeId && (
            <Form
              action={action}
              fields={{ line: at, to: use.recipeId, part: "times" }}
              revision={revision}
              class="row end"
            >
              <Decimal label="Batches of it" name="times" value={Number(use.times.toFixed(2))} />
              <Button>Save</Button>
            </Form>
          )}
          <PostButton action={action} fields={{ line: at }} revision={revision} icon={Unlink}>
            Make it a plain ingredient
          </PostButton>
        </div>
      )}
      <form method="get" action={action} class="row">
        <input type="hidden" name="line" value={at} />
        <SearchField label="Search recipes" query={query} />
      </form>
      {recipes.length === 0 ? (
        <p class="muted">No other recipe matches. Try other words, or import it first.</p>
      ) : (
        <ul class="list card">
          {recipes.map(({ recipeId: to, title, servings }) => (
            <li>
              <span class="grow">
                {title}
                <small>Serves {servings}</small>
              </span>
              <PostButton action={action} fields={{ line: at, to }} revision={revision}>
                Link<span class="unseen"> {title}</span>
              </PostButton>
            </li>
          ))}
        </ul>
      )}
    </>
  );
};
