import { fileURLToPath } from "node:url";
import { build } from "esbuild";

// The strictest policy that the MCP Apps specification lets a host apply.
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";

const bridge = build({
  stdin: {
    contents: 'export * from "@modelcontextprotocol/ext-apps/app-bridge"',
    resolveDir: fileURLToPath(new URL(".", import.meta.url)),
  },
  bundle: true,
  globalName: "official",
  write: false,
});

const HOST = `async ({ html, input, result, theme, mayCall }) => {
  const frame = document.querySelector("iframe");
  const abilities = mayCall ? { serverTools: {}, updateModelContext: { text: {} } } : {};
  const host = new official.AppBridge(null, { name: "Host", version: "1" }, abilities, { hostContext: { theme } });
  host.oncalltool = (params) => callTool(params);
  host.onupdatemodelcontext = ({ content }) => tellModel(content[0].text).then(() => ({}));
  host.oninitialized = () => host.sendToolInput({ arguments: input }).then(() => host.sendToolResult(result));
  await host.connect(new official.PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html;
}`;

/** Calls a tool, and shows its MCP App in a sandboxed frame under the official host bridge. */
export async function showApp(browser, client, name, input, options = {}) {
  const { width = 768, height = 480, theme = "light", mayCall = true } = options;
  const { _meta } = (await client.listTools()).tools.find((tool) => tool.name === name);
  const [{ text }] = (await client.readResource({ uri: _meta.ui.resourceUri })).contents;
  const result = await client.callTool({ name, arguments: input });

  const page = await (await browser.newContext({ viewport: { width, height } })).newPage();
  const [toldModel, errors] = [[], []];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.exposeFunction("callTool", (params) => client.callTool(params));
  await page.exposeFunction("tellModel", (words) => void toldModel.push(words));
  const style = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
  await page.setContent(`<iframe title="App" sandbox="allow-scripts" style="${style}"></iframe>`);
  await page.addScriptTag({ content: (await bridge).outputFiles[0].text });
  const html = text.replace("<head>", `<head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`);
  await page.evaluate(`(${HOST})(${JSON.stringify({ html, input, result, theme, mayCall })})`);
  return { page, card: page.frameLocator("iframe"), toldModel, errors };
}
