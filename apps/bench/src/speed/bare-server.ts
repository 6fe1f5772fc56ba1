// The yardstick: Hono and one durable SQLite insert, with nothing of Potwatch.
import { serve } from "@hono/node-server";
import { Sqlite } from "@potwatch/log";
import { Hono } from "hono";

const database = new Sqlite(process.env.DATABASE_PATH);
database.pragma("journal_mode = WAL");
database.pragma("synchronous = FULL");
database.exec("CREATE TABLE rows (id INTEGER PRIMARY KEY, body TEXT)");
const insert = database.prepare("INSERT INTO rows (body) VALUES (?)");

const app = new Hono().post("/api/:tool", async (c) => c.json(insert.run(JSON.stringify(await c.req.json()))));
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) => console.log(`http://127.0.0.1:${port}`));
