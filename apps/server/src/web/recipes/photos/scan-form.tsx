import type { FC } from "hono/jsx";
import { Camera } from "lucide";
import { Button, Field, Form } from "../../kit/index.ts";
import { PICTURE_TYPES } from "./panel.tsx";

export const ScanForm: FC = () => (
  <Form action="/import/files" fields={{ of: "photos" }} upload class="card stack">
    <h2>Photograph a cookbook, or send a PDF</h2>
    <Field
      label="Photos or PDFs"
      name="files"
      type="file"
      accept={`${PICTURE_TYPES},application/pdf`}
      multiple
      required
      hint="Get the whole of a recipe into one photo, flat and in good light."
    />
    <Button icon={Camera}>Read the pages</Button>
  </Form>
);
