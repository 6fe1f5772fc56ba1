import { modelOf, Refusal } from "@potwatch/service";
import { counted } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { BookCheck, BookOpenText, Copy, type IconNode, ScanText, TriangleAlert } from "lucide";
import type { Visit } from "../../env.ts";
import { Button, Heading, householdOf, LinkRow, Notice, Panel, page } from "../kit/index.ts";
import { recipeAddress } from "./addresses.ts";
import { findUpload, type Named, type Tally, type Upload } from "./uploads.ts";

const FORGOTTEN =
  "That report is no longer kept. What was imported is among your recipes, and uploading the files again adds only the rest.";
const UNFOLDED_RECIPES = 12;

export async function reportPage(c: Visit<"/import/:id">): Promise<Response> {
  const upload = findUpload(householdOf(c), c.req.param("id"));
  if (!upload) throw new Refusal("NOT_FOUND", FORGOTTEN);
  const [only] = upload.finished && upload.done === 1 ? upload.toCheck : [];
  if (only)
    return c.req.header("HX-Request")
      ? c.body(null, 200, { "HX-Redirect": only.address })
      : c.redirect(only.address, 303);
  const { added, toCheck } = upload;
  const outcome =
    added.count === 0 && toCheck.length > 0
      ? `Read ${counted(toCheck.length, "recipe")}`
      : `Imported ${counted(added.count, "recipe")}`;
  const title = upload.finished ? outcome : "Importing…";
  return page(
    c,
    { title, section: "recipes" },
    <>
      <Heading title={title} back={["/import", "Import recipes"]} />
      {upload.finished ? <Report upload={upload} /> : <Progress upload={upload} />}
      {upload.finished && upload.added.count > 0 && modelOf(c.var.service.settings) && (
        <Button href="/reading" icon={BookOpenText}>
          {c.var.service.readings.of(upload.household)?.waiting.size
            ? "See how far the model has read"
            : "Have the model read them"}
        </Button>
      )}
    </>,
  );
}

const Progress: FC<{ upload: Upload }> = ({ upload: { id, done, total, scanned } }) => (
  <div
    id="progress"
    class="card stack"
    hx-get={`/import/${id}`}
    hx-trigger="every 700ms"
    hx-target="#content"
    hx-select="#content"
    hx-swap="outerMorph"
  >
    <progress value={done + (scanned ?? 0)} max={total} aria-label="Recipes read" />
    <p>
      {done.toLocaleString("en")} of {counted(total, "recipe")} read.{" "}
      {scanned === undefined
        ? "You can leave this page: the import goes on."
        : `Making out the words: ${Math.round(100 * scanned)}%. Stay to check them.`}
    </p>
    <noscript>
      <Button href={`/import/${id}`}>Look again</Button>
    </noscript>
  </div>
);

const Report: FC<{ upload: Upload }> = ({ upload: { added, duplicates, skipped, withoutPhoto, toCheck, failure } }) => (
  <>
    {failure && (
      <Notice tone="bad">The import stopped early. {failure} Uploading the files again adds only the rest.</Notice>
    )}
    {toCheck.length > 0 && (
      <Panel id="to-check" title={`${toCheck.length} to check and save`} icon={ScanText} open>
        <ul class="list">
          {toCheck.map(({ title, address }) => (
            <LinkRow href={address}>{title}</LinkRow>
          ))}
        </ul>
      </Panel>
    )}
    <Faults id="skipped" title="skipped" tally={skipped} />
    <Faults id="without-photo" title="without a photo" tally={withoutPhoto} />
    <Recipes id="added" title="added, ready to review" icon={BookCheck} tally={added} />
    <Recipes id="duplicates" title="that you already had" icon={Copy} tally={duplicates} />
    <div class="row">
      <Button href="/recipes?show=own" look="primary">
        Your recipes
      </Button>
      <Button href="/import">Import more</Button>
    </div>
  </>
);

const Faults: FC<{ id: string; title: string; tally: Upload["skipped"] }> = ({ id, title, tally }) =>
  tally.count === 0 ? null : (
    <Panel id={id} title={`${tally.count.toLocaleString("en")} ${title}`} icon={TriangleAlert} open>
      <ul class="list recipe-skipped">
        {tally.first.map(({ file, error }) => (
          <li>
            <span class="grow">
              <strong>{file}</strong>
              <small>{error}</small>
            </span>
          </li>
        ))}
      </ul>
      <Rest of={tally} />
    </Panel>
  );

const Recipes: FC<{ id: string; title: string; icon: IconNode; tally: Tally<Named> }> = ({ id, title, icon, tally }) =>
  tally.count === 0 ? null : (
    <Panel
      id={id}
      title={`${tally.count.toLocaleString("en")} ${title}`}
      icon={icon}
      open={tally.count <= UNFOLDED_RECIPES}
    >
      <ul class="list">
        {tally.first.map((recipe) => (
          <LinkRow href={recipeAddress(recipe.recipeId, "review")}>{recipe.title}</LinkRow>
        ))}
      </ul>
      <Rest of={tally} />
    </Panel>
  );

const Rest: FC<{ of: Tally<unknown> }> = ({ of: { count, first } }) =>
  count > first.length ? <p class="muted">And {(count - first.length).toLocaleString("en")} more.</p> : null;
