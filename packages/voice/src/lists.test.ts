import { test } from "uvu";
import { midDinner } from "./testing/dinner.ts";
import { calls, changesNothing, offers } from "./testing/listen.ts";

test("the shopping list", () => {
  const list = (input, phrases, scene) => calls("changeShopping", input, phrases, scene);
  list({ add: [{ name: "eggs" }] }, [
    "add eggs to the list",
    "we're out of eggs, put them on the list",
    "we need eggs",
  ]);
  list(
    {
      add: [
        { name: "milk", quantity: 2, unit: "liter" },
        { name: "eggs", quantity: 12 },
      ],
    },
    ["add two litres of milk and a dozen eggs to the list"],
  );
  const adds = (...names) => ({ add: names.map((name) => ({ name })) });
  list(adds("half and half"), ["Add half and half to the list", "we need half and half"]);
  list(adds("toast", "butter"), ["add toast and butter", "put toast and butter on the list"]);
  list(adds("eggs", "milk", "bread"), ["add eggs, milk, bread to the list", "add eggs milk and bread to the list"]);
  list(adds("salt and vinegar crisps", "soap"), ["add salt and vinegar crisps and soap to the list"]);
  list(adds("goat's cheese"), ["add goat's cheese to the list"]);
  const written = { ...midDinner(), shopping: ["eggs", "milk", "bread"] };
  list(
    { tick: written.shopping },
    ["tick off eggs, milk and bread", "tick off eggs, milk, bread", "tick off eggs, milk, and bread from the list"],
    written,
  );
  list({ remove: ["milk"] }, ["take the milk off my shopping list"]);
  list({ tick: ["Cucumbers"] }, ["tick off the cucumber"], { ...midDinner(), shopping: ["Cucumbers"] });
  calls("listShopping", {}, ["what's on the list", "read me the shopping list"]);
});

test("the pantry", () => {
  const add = [
    { name: "onions", quantity: 2 },
    { name: "rice", quantity: 1.5, unit: "kilogram" },
  ];
  calls("changePantry", { add }, [
    "add two onions and 1,5 kg rice to the pantry",
    "put 2 onions, 1.5 kg of rice in the larder",
  ]);
  offers("changePantry", { remove: ["eggs", "milk"] }, ["remove the eggs and the milk from the pantry"]);
  offers("changePantry", { add: [{ name: "flour" }] }, ["I put the flour in the pantry"]);
  calls("searchPantry", { q: "eggs, milk and bread" }, ["do we have eggs, milk and bread?"]);
  changesNothing(["don't add eggs to the pantry"]);
});

test.run();
