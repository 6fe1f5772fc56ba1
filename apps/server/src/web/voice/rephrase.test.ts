import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  answering,
  failing,
  withModelStandIn,
} from "../../../../../packages/service/src/outside/testing/model-stand-in.ts";
import { testApp } from "../../testing/server.ts";
import { visitor } from "../testing/visitor.ts";

const UNKNOWN = "Le riz est bien rincé";

const talking = (answers, story) =>
  withModelStandIn(answers, async (model, asked) => {
    const { app, call, service } = testApp({ settings: { model } });
    await call("cook_plan", { dishes: ["pantry-bowl"] });
    let page = await visitor(app)("/talk");
    assert.match(page.text(), "is sent to a-model");
    const say = async (words) => {
      page = await page.tap("Send", { words });
      return page.text("#exchange .talk-answer");
    };
    await story({ say, call, asked, position: () => service.log.events.lastPosition() });
  });

test("a model's guess at an unknown sentence waits for the cook's yes, and known words never reach it", () =>
  talking([answering({ sentence: "Rinse the rice is done" })], async ({ say, call, asked, position }) => {
    const before = position();
    assert.match(await say(UNKNOWN), /rinse.*\?/i);
    assert.is(position(), before);
    await say("yes");
    assert.is((await call("cook_status")).steps.find(({ id }) => id === "pantry-bowl/rinse").status, "done");
    await say("what's next?");
    assert.equal(
      asked.map(({ body }) => JSON.parse(body.messages[1].content).said),
      [UNKNOWN],
    );
  }));

test("no sentence from a model changes anything by itself", () => {
  const sentences = [
    "Start the dressing",
    "Rinse the rice needs 5 more minutes",
    "I burnt the rice",
    "Pause",
    "Dinner at 7:30 pm",
    "We are 6 for dinner",
    "We lost a burner",
    "We're out of rice",
    "Use couscous instead of rice",
    "Set an egg timer for 7 minutes, and add eggs to the list",
    "Add eggs to the list",
    "Cook the pantry bowl for 4 at 7 pm",
    "Undo",
    "Dinner is served",
  ];
  return talking(
    sentences.map((sentence) => answering({ sentence })),
    async ({ say, call, position }) => {
      await call("cook_start_step", { step: "pantry-bowl/rinse" });
      const before = position();
      for (const sentence of sentences) assert.match(`${sentence}: ${await say("Quoi de neuf")}`, /\?/);
      assert.is(position(), before);
    },
  );
});

test("a model's yes answers nothing, and its failure is named", () =>
  talking(
    [answering({ sentence: "Pause" }), answering({ sentence: "yes" }), failing(401)],
    async ({ say, position }) => {
      const before = position();
      await say(UNKNOWN);
      assert.match(await say(UNKNOWN), "did not follow");
      assert.match(await say(UNKNOWN), "did not accept the key");
      assert.is(position(), before);
    },
  ));

test.run();
