import type { FC } from "hono/jsx";
import { Bookmark, BookPlus, Share2 } from "lucide";
import type { Visit } from "../../env.ts";
import { Button, Field, Form, Heading, Panel, page, TextArea } from "../kit/index.ts";
import { sharedText } from "./browser/shared.ts";

/** Any site can lead here, with any words. So opening it fetches and saves nothing. */
export function sharedPage(c: Visit): Promise<Response> {
  return page(
    c,
    { title: "Import this?", section: "recipes", scripts: ["import.js"] },
    <>
      <Heading title="Import this?" lead="It was sent from another page or app. Nothing is saved until you say so." />
      <Form action="/import" fields={{ page: "", url: "" }} class="card stack import-shared">
        <p class="import-sender">
          <strong data-page-name />
          <small data-page-address />
        </p>
        <TextArea
          label="What was shared"
          name="text"
          value={sharedText(new URL(c.req.url).searchParams)}
          rows={10}
          required
        />
        <Button look="primary" icon={BookPlus}>
          Import
        </Button>
        <Button href="/recipes" look="quiet">
          Cancel
        </Button>
      </Form>
    </>,
  );
}

export const WaysToSend: FC = () => (
  <Panel id="send" title="Send a page from your browser" icon={Share2}>
    <p>Drag this to your bookmarks bar, and tap it on a recipe's page. It also works where a site refuses Potwatch.</p>
    <Button href="/import/shared" icon={Bookmark} data-bookmarklet>
      Send to Potwatch
    </Button>
    <Field label="On a phone, make this a bookmark's address" name="bookmarklet" readonly />
    <p class="muted">On Android, once Potwatch is installed, it is also in the Share menu of other apps.</p>
  </Panel>
);
