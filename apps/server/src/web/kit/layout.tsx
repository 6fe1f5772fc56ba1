import { raw } from "hono/html";
import type { Child, FC, PropsWithChildren } from "hono/jsx";
import { X } from "lucide";
import type { Flash } from "./flash.ts";
import { Icon } from "./icon.tsx";
import { Navigation, type Section } from "./navigation.tsx";
import { Notice } from "./notice.tsx";
import { TimeZoneOffer } from "./time-zone.tsx";
import { useView } from "./view.ts";

export interface Frame {
  title: string;
  /** The tab to mark. Without one the page has no navigation, as before signing in. */
  section?: Section;
  /** It is drawn again whenever the household's log grows, and the device keeps a copy for when it is offline. */
  live?: boolean;
  /** It keeps the screen awake. */
  awake?: boolean;
  /** It uses the whole width of a tablet. */
  wide?: boolean;
  /** Further entries of web/assets/ to load, such as "alarms.js". */
  scripts?: string[];
}

interface LayoutProps extends Frame {
  assetVersion: string | undefined;
  banner: Child;
}

const HTMX_CONFIG = JSON.stringify({ includeIndicatorCSS: false, history: false });

export const Layout: FC<PropsWithChildren<LayoutProps>> = (props) => {
  const { title, section, live, awake, wide, scripts = [], assetVersion } = props;
  const { now, flash, household, hasOwnZone } = useView();
  const asset = (name: string): string => `/assets/${name}${assetVersion ? `?v=${assetVersion}` : ""}`;
  return (
    <>
      {raw("<!doctype html>")}
      <html lang="en">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
          <meta name="theme-color" content="#faf4ea" media="(prefers-color-scheme: light)" />
          <meta name="theme-color" content="#191411" media="(prefers-color-scheme: dark)" />
          <meta name="htmx-config" content={HTMX_CONFIG} />
          <title>{`${title} · Potwatch`}</title>
          <link rel="icon" href={asset("icon.svg")} type="image/svg+xml" />
          <link rel="apple-touch-icon" href={asset("icon-192.png")} />
          <link rel="manifest" href="/manifest.webmanifest" />
          <link rel="stylesheet" href={asset("app.css")} />
          {["app.js", ...scripts].map((name) => (
            <script src={asset(name)} defer />
          ))}
        </head>
        <body data-household={section ? household : undefined}>
          <header class="masthead">
            <a class="brand" href="/">
              <img src={asset("icon.svg")} alt="" width="32" height="32" />
              Potwatch
            </a>
            {section && <Navigation current={section} />}
          </header>
          {section && props.banner}
          <aside id="connection" aria-label="Connection" aria-live="polite" />
          <main id="page" class={wide ? "wide" : undefined}>
            <div id="flash" role="status">
              {flash && <Toast flash={flash} />}
            </div>
            <div
              id="content"
              class="stack loose"
              data-now={now}
              data-live={live ? "" : undefined}
              data-awake={awake ? "" : undefined}
            >
              {props.children}
            </div>
            {section && !hasOwnZone && <TimeZoneOffer />}
          </main>
        </body>
      </html>
    </>
  );
};

const Toast: FC<{ flash: Flash }> = ({ flash }) => (
  <div class="toast" data-tone={flash.tone} data-refused={flash.typed ? "" : undefined}>
    <Notice tone={flash.tone}>{flash.text}</Notice>
    <button type="button" class="button quiet" aria-label="Dismiss">
      <Icon of={X} />
    </button>
  </div>
);
