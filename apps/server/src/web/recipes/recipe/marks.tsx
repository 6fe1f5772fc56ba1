import { RECIPE_LIMITS } from "@potwatch/recipes";
import { counted } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { Heart, NotebookPen, Star, Tag } from "lucide";
import { Button, Field, Form, Panel, PostButton, TextArea } from "../../kit/index.ts";
import { recipeAddress } from "../addresses.ts";
import type { Found } from "../warnings.tsx";

const STARS = [1, 2, 3, 4, 5];

/** Tapping the rating that it has takes it off. */
export const Marks: FC<{ found: Found }> = ({ found: { recipeId, favourite, rating } }) => (
  <div class="recipe-marks">
    {STARS.map((stars) => (
      <PostButton
        action={recipeAddress(recipeId, "rating")}
        fields={{ stars, rating: stars === rating ? 0 : stars }}
        look={`quiet star ${stars <= (rating ?? 0) ? "lit" : stars - 1 < (rating ?? 0) ? "half" : ""}`}
        icon={Star}
        aria-pressed={stars === Math.ceil(rating ?? 0) ? "true" : "false"}
      >
        <span class="unseen">{counted(stars, "star")}</span>
      </PostButton>
    ))}
    <PostButton
      action={recipeAddress(recipeId, "favourite")}
      fields={{ favourite: favourite ? undefined : "on" }}
      look={favourite ? "heart lit" : "heart"}
      icon={Heart}
      aria-pressed={favourite ? "true" : "false"}
    >
      <span class="unseen">Favourite</span>
    </PostButton>
  </div>
);

/** The form says which tags it showed, so that one added on another device meanwhile stays. */
export const Tags: FC<{ found: Found }> = ({ found: { recipeId, recipe } }) => (
  <div class="row recipe-tags">
    {recipe.tags.map((tag) => (
      <a href={`/recipes?${new URLSearchParams({ tag })}`}>
        <span class="chip">{tag}</span>
      </a>
    ))}
    <Panel id="tags" title={recipe.tags.length > 0 ? "Edit tags" : "Add tags"} icon={Tag} closes>
      <Form action={recipeAddress(recipeId, "tags")} class="row end">
        {recipe.tags.map((tag) => (
          <input type="hidden" name="shown" value={tag} />
        ))}
        <Field label="Tags, with commas" name="tags" value={recipe.tags.join(", ")} autocapitalize="none" />
        <Button look="primary">Save the tags</Button>
      </Form>
    </Panel>
  </div>
);

export const Note: FC<{ found: Found }> = ({ found: { recipeId, note } }) => (
  <section class="card recipe-note" aria-label="Your notes">
    {note && (
      <>
        <h2>Your notes</h2>
        <p>{note}</p>
      </>
    )}
    <Panel id="note" title={note ? "Change your notes" : "Add a note"} icon={NotebookPen} closes>
      <Form action={recipeAddress(recipeId, "note")} class="stack">
        <input type="hidden" name="shown" value={note ?? ""} />
        <TextArea
          label="Your notes"
          hideLabel
          name="note"
          value={note ?? ""}
          placeholder="What to do differently next time"
          maxlength={RECIPE_LIMITS.paragraphCharacters}
        />
        <Button look="primary">Save the note</Button>
      </Form>
    </Panel>
  </section>
);
