import { MOST_PICTURE_MEGABYTES, photoOf, type Reader } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { Camera } from "lucide";
import { Button, Field, Form, Panel, PostButton } from "../../kit/index.ts";
import { recipeAddress } from "../addresses.ts";

/** With HEIC left out of this list, an iPhone converts its photo before sending it. */
export const PICTURE_TYPES = "image/jpeg,image/png,image/webp";

/** Takes, changes or removes a recipe's photo. */
export const PhotoPanel: FC<{ read: Reader; recipeId: string }> = ({ read, recipeId }) => {
  const photo = photoOf(read, recipeId);
  return (
    <Panel id="photo" title={photo ? "Change the photo" : "Add a photo"} icon={Camera} closes>
      <Form action={recipeAddress(recipeId, "photo")} upload class="stack">
        <Field
          label="Take or choose a photo"
          name="photo"
          type="file"
          accept={PICTURE_TYPES}
          required
          hint={`Up to ${MOST_PICTURE_MEGABYTES} MB. Where it was taken is not kept.`}
        />
        <Button icon={Camera}>Save the photo</Button>
      </Form>
      {photo && (
        <PostButton
          action={recipeAddress(recipeId, "photo/remove")}
          confirm="Remove this photo for good?"
          look="danger"
        >
          Remove the photo
        </PostButton>
      )}
    </Panel>
  );
};
