// A reference client: what an assistant does, written out. It needs only the official SDK.
import { randomUUID } from "node:crypto";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

type Agrees = (question: string) => Promise<boolean>;
type Call = <Result>(tool: string, input?: object) => Promise<Result>;

interface Checkpoint {
  taskId: string;
  revision: number;
  nextStep: string | null;
}

export async function walkThrough(mcpUrl: URL, agrees: Agrees): Promise<void> {
  const client = new Client({ name: "potwatch-demo", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(mcpUrl));
  const { tools } = await client.listTools();

  /** Says the answer or the refusal. Sending the same request ID again would act only once. */
  async function call<Result>(name: string, input: object = {}): Promise<Result> {
    console.log(`\n> ${name} ${JSON.stringify(input)}`);
    const answer = await client.callTool({ name, arguments: { ...input, requestId: randomUUID() } });
    const result = answer.structuredContent ?? JSON.parse((answer.content as [{ text: string }])[0].text);
    console.log(answer.isError ? `Refused, ${result.error.code}: ${result.error.message}` : result.speech);
    return result;
  }

  console.log(`Connected, with ${tools.length} tools.`);
  for (const [title, story] of Object.entries({
    Recovery: recovery,
    "Kitchen run": kitchenRun,
    Checklist: checklist,
  })) {
    console.log(`\n=== ${title} ===`);
    await story(call, agrees);
  }
  await client.close();
}

/** A rehearsal, so that its clock can be moved. */
async function recovery(call: Call, agrees: Agrees): Promise<void> {
  await call("pantry_upsert", { items: [{ name: "couscous", quantity: 500, unit: "g" }] });
  await call("cook_plan", { dishes: ["pantry-bowl"], rehearsal: true });
  if (!(await agrees("Have you chopped the vegetables?"))) return console.log("Then the step stays open.");
  await call("cook_confirm_step", { step: "pantry-bowl/chop" });
  await call("cook_start_step", { step: "pantry-bowl/fry" });
  await call("cook_pause", { note: "The doorbell" });
  await call("cook_advance_clock", { minutes: 25 });
  // This is refused: only the cook knows what became of the pan.
  await call("cook_resume");
  const heat = (await agrees("Did you turn the heat off before you left?")) ? "off" : "unchanged";
  await call("cook_resume", { heat });
  await call("cook_journal");
}

async function kitchenRun(call: Call, agrees: Agrees): Promise<void> {
  await call("pantry_import", { sample: true });
  await call("prefs_set", { diet: ["vegetarian"], allergies: ["peanuts"], servings: 2 });
  const { cart } = await call<{ cart: { cartId: string } }>("kitchen_run", { days: 3 });
  if (await agrees("Confirm this cart? Nothing is ordered.")) await call("cart_confirm", { cartId: cart.cartId });
}

async function checklist(call: Call, agrees: Agrees): Promise<void> {
  const steps = ["Pack the towel", "Find the goggles", "Fill the water bottle"];
  let task = await call<Checkpoint>("create_task", { title: "Swimming bag", steps });
  async function update(action: string, more: object = {}): Promise<void> {
    task = await call("update_task", { taskId: task.taskId, expectedRevision: task.revision, action, ...more });
  }
  await update("pause", { note: "The towel is in the dryer" });
  await call("session_recall");
  await update("resume");
  while (task.nextStep && (await agrees(`Have you completed this step: ${task.nextStep}?`))) {
    await update("confirm_step");
  }
}
