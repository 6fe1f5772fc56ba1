import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  pageWith,
  SOUP,
  SOUP_TEXT,
  soupNode,
  wording,
} from "../../../../packages/recipes/src/readers/testing/files.ts";
import { withSite } from "../../../../packages/service/src/outside/testing/site.ts";
import { PANCAKES, pdfOf } from "../../../../packages/service/src/scans/testing/files.ts";
import { COMMAND, potwatch, scratchDatabase } from "../../../server/src/testing/server.ts";

function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "potwatch-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content as string);
  }
  return folder;
}

const linesOf = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("a dry run gives a line for each file in order, goes on after a bad one, and makes no database", async () => {
  const folder = folderWith({ "news.html": "<html><h1>News</h1></html>", "soup.txt": SOUP_TEXT, "empty/.keep": "" });
  const files = ["news.html", "lost.txt", "empty", "soup.txt"].map((name) => join(folder, name));
  const DATABASE_PATH = scratchDatabase();
  const { status, stdout } = await potwatch(["import", ...files, "--dry-run", "--json"], { DATABASE_PATH });
  const lines = linesOf(stdout);
  assert.equal(
    lines.map(({ file }) => file),
    files,
  );
  assert.match(lines[0].error, "No recipe was found");
  assert.match(lines[1].error, "no such file");
  assert.match(lines[2].error, "holds no recipe files");
  assert.equal(wording(lines[3].recipe), SOUP);
  assert.equal([status, existsSync(DATABASE_PATH)], [1, false]);
});

test("a recipe that one uses and that never came is named at the end", async () => {
  const folder = folderWith({ "Salad.cook": "Toss @lettuce{1} with @./Dressing{}." });
  const { status, stderr } = await potwatch(["import", folder], { DATABASE_PATH: scratchDatabase() });
  assert.match(stderr, 'Salad uses the recipe "Dressing", which was not found');
  assert.is(status, 0);
});

test("a folder is searched once through, and importing it twice makes no duplicates", async () => {
  const folder = folderWith({
    "soup.txt": SOUP_TEXT,
    "README.md": "These are my recipes.",
    "soup.jpg": "",
    "sauces/Dressing.cook": "Shake @oil{3%tbsp} with @vinegar{1%tbsp}.",
    "salads/Salad.cook": "Toss @lettuce{1} with @./sauces/Dressing{}.",
  });
  symlinkSync(folder, join(folder, "sauces", "back"), "junction");
  const env = { DATABASE_PATH: scratchDatabase() };
  const first = await potwatch(["import", folder], env);
  assert.match(
    first.stdout,
    /Salad \(salad\): 3 ingredients, 2 steps\n {2}Groups: Dressing\n[\s\S]*Imported 3 recipes\.\n$/,
  );
  assert.is(first.status, 0);
  assert.match((await potwatch(["import", folder], env)).stdout, "Imported 0 recipes. 3 were already there.");
});

test("a long report lists its first recipes, and everything that was skipped", async () => {
  const soups = Array.from({ length: 25 }, (_, at) => soupNode({ name: `Soup ${at}` }));
  const folder = folderWith({ "all.json": JSON.stringify(soups), "scan.pdf": "%PDF-1.4" });
  const { stdout } = await potwatch(["import", folder, "--dry-run"]);
  assert.match(stdout, /and 5 more.*\nSkipped .*scan\.pdf: This PDF is damaged.*\nRead 25 recipes\. Skipped 1\./);
});

test("text is read from standard input", () => {
  const stdout = execFileSync(process.execPath, [COMMAND, "import", "-", "--dry-run", "--json"], { input: SOUP_TEXT });
  assert.equal(wording(linesOf(String(stdout))[0].recipe), SOUP);
});

test("a page on this machine is fetched only when that is allowed", () =>
  withSite(
    (_request, response) => response.end(pageWith(soupNode())),
    async ({ url, asked }) => {
      const command = ["import", `${url}/soup`, "--dry-run", "--json"];
      assert.match(linesOf((await potwatch(command)).stdout)[0].error, "ALLOW_PRIVATE_ADDRESSES");
      assert.is(asked.length, 0);
      const [{ recipe }] = linesOf((await potwatch([...command, "--allow-private-addresses"])).stdout);
      assert.equal([wording(recipe), recipe.source.url], [SOUP, `${url}/soup`]);
    },
  ));

for (const [format, name] of Object.entries({ cooklang: "creme-of-leek.cook", "json-ld": "creme-of-leek.json" })) {
  test(`an export as ${format} reads back as the same recipe, and replaces a changed file only by force`, async () => {
    const env = { DATABASE_PATH: scratchDatabase() };
    await potwatch(["import", folderWith({ "soup.txt": SOUP_TEXT })], env);
    const folder = join(folderWith(), "out");
    const command = ["export-recipes", folder, "--format", format];
    assert.match((await potwatch(command, env)).stdout, "Exported 1 recipe");
    assert.equal(readdirSync(folder), [name]);
    assert.match((await potwatch(["import", folder], env)).stdout, "1 was already there");

    const file = join(folder, name);
    writeFileSync(file, "My own changes");
    const refused = await potwatch(command, env);
    assert.match(refused.stdout, "--force replaces it");
    assert.equal([refused.status, readFileSync(file, "utf8")], [1, "My own changes"]);
    await potwatch([...command, "--force"], env);
    assert.match(readFileSync(file, "utf8"), SOUP.title);
  });
}

test("an export does not make a database that is missing", async () => {
  const DATABASE_PATH = scratchDatabase();
  const { status, stderr } = await potwatch(["export-recipes", folderWith()], { DATABASE_PATH });
  assert.match(stderr, DATABASE_PATH);
  assert.equal([status, existsSync(DATABASE_PATH)], [1, false]);
});

test("the built command reads a PDF", async () => {
  const file = `${scratchDatabase()}.pdf`;
  writeFileSync(file, pdfOf([PANCAKES]));
  const { recipe } = JSON.parse((await potwatch(["import", "--dry-run", "--json", file])).stdout);
  assert.equal([recipe.title, recipe.ingredients.length, recipe.instructions.length], ["Pancakes", 3, 2]);
});

test.run();
