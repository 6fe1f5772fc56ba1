import { test } from "uvu";
import * as assert from "uvu/assert";
import { testApp } from "../testing/server.ts";
import { furnish } from "./testing/crawl.ts";
import { visitor } from "./testing/visitor.ts";

const PROGRAMMERS_WORDS = /\w\.\d*\.?\w+: |[a-z][A-Z]|[<>]=|Too (big|small)|expected |Invalid|could not be read/;
const SLIPS = ["-2.5", "99999999999999999999", "w".repeat(10_001)];

async function furnished() {
  const { app, call } = testApp();
  const addresses = await furnish(call);
  const { tasks } = await call("list_tasks");
  const others = ["/", "/pantry", "/pantry/item?food=couscous", "/preferences", "/shopping", "/meals/choose", "/tasks"];
  const editors = ["duration", "attention", "equipment", "more"].map((fix) => `review?step=step-2&fix=${fix}`);
  const recipe = ["edit", "review", ...editors].map((page) => `/recipes/tomato-toast/${page}`);
  const imports = ["/new-recipe", "/import", "/pantry/import", "/prices"];
  return {
    open: visitor(app),
    addresses: [...addresses, ...others, ...recipe, ...imports, `/tasks/${tasks[0].taskId}`],
  };
}

const REFUSED = [
  ["/pantry/item?food=couscous", "Save", { quantity0: "-1" }, "The amount cannot be less than 0."],
  [
    "/pantry/item?food=couscous",
    "Save",
    { useBy0: "2027-02-30" },
    "The use-by date must be a date that the calendar has.",
  ],
  ["/preferences", "Save", { budget: "-1" }, "The budget cannot be less than $0.00."],
  ["/preferences", "Save", { ovenMinutes: "500" }, "The time to heat an oven cannot be more than 2 hours."],
  ["/preferences", "Save", { currency: "abc" }, "The currency must be a code such as USD or EUR."],
  ["/preferences", "Save", { allergiesTyped: "x".repeat(81) }, "Each allergy can have at most 80 characters."],
  [
    "/preferences",
    "Save",
    { servings: "0", burners: "1.5" },
    "The number of servings cannot be less than 1. The number of burners must be a whole number.",
  ],
  ["/", "Start the timer", { minutes: "50000" }, "The time cannot be more than 30 days."],
  ["/tasks", "Start the checklist", { title: "Bag", steps: "" }, "Give at least one step."],
  ["/tasks", "Start the checklist", { title: "Bag", steps: "x\n".repeat(999) }, /^There can be at most \d+ steps\.$/],
  ["/recipes/tomato-toast/edit", "Save", { servings: "0" }, "The number of servings must be more than 0."],
  [
    "/recipes/tomato-toast/edit",
    "Save",
    { ingredients: `salt\n${"x".repeat(1001)}` },
    "The text of ingredient 2 can have at most 1,000 characters.",
  ],
];

test("a refused form names its field, and the bound with its unit", async () => {
  const { open } = await furnished();
  for (const [address, button, typed, words] of REFUSED) {
    const { notice } = await (await open(address)).tap(button, typed);
    if (words instanceof RegExp) assert.match(notice, words);
    else assert.is(notice, words);
  }
});

test("no slip in any field is answered in a programmer's words", async () => {
  const { open, addresses } = await furnished();
  const tried = new Set();
  const faults = [];
  let refusals = 0;
  for (const address of addresses) {
    let page = await open(address);
    const controls = "form[method=post] :is(input[type=text], input[type=number], textarea)";
    for (const control of page.document.querySelectorAll(controls)) {
      const [form, name] = [control.closest("form"), control.getAttribute("name")];
      const key = `${form.getAttribute("action")} ${form.querySelector("[name=part], [name=what]")?.value} ${name.replace(/\d/g, "")}`;
      if (tried.has(key)) continue;
      tried.add(key);
      for (const slip of SLIPS) {
        const { document, notice } = await page.send(page.document.getElementById(form.id) ?? form, { [name]: slip });
        if (!document.querySelector("[data-refused]")) {
          page = await open(address);
          continue;
        }
        refusals++;
        if (PROGRAMMERS_WORDS.test(notice)) faults.push(`${address}, ${name}: ${notice.slice(0, 200)}`);
      }
    }
  }
  assert.equal(faults, []);
  assert.ok(refusals > 100, `only ${refusals} were refused`);
});

test.run();
