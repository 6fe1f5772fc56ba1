import { writeFile } from "node:fs/promises";

const LISTING = {
  name: { value: "Potwatch" },
  shortDescription:
    "Gets several dishes to the table at one time, and gets dinner back on track after an interruption.",
  fullDescription: [
    "Say what you are cooking and when you want to eat, and Potwatch tells you what to do next.",
    "If you are called away, lose a burner or run out of something, it keeps what you have done, repairs the plan and tells you when dinner will be.",
    "It also keeps your pantry, plans the week's meals, makes the shopping list, and remembers your place in a checklist.",
    "It needs your own Potwatch server. It never places an order or moves money.",
  ].join(" "),
  examplePhrases: [
    "Plan the pantry bowl for seven o'clock",
    "I'm back, where is dinner up to?",
    "What can I cook with what is about to expire?",
    "Pause my packing checklist",
  ],
};

export async function writeAddon(file: string, { publicUrl }: { publicUrl?: string }): Promise<void> {
  if (!publicUrl?.startsWith("https://")) {
    throw new Error("Alexa+ connects over HTTPS. Set PUBLIC_URL or --public-url, such as https://kitchen.example.");
  }
  const manifest = {
    manifestVersion: "1.0",
    storeListing: { distributionCountries: ["US"], locales: { "en-US": LISTING } },
    integrations: [
      { type: "MCP", config: { endpoints: { default: { type: "HTTPS", uri: `${publicUrl}/mcp/assistant` } } } },
    ],
  };
  const text = JSON.stringify(manifest, null, 2);
  if (file === "-") return console.log(text);
  await writeFile(file, `${text}\n`, { flag: "wx" }).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EEXIST" ? "It exists, and may hold your own changes. Move it first." : error.message;
    throw new Error(`${file} was not written. ${cause}`);
  });
  console.log(`Wrote ${file}, for ${publicUrl}/mcp/assistant.`);
}
