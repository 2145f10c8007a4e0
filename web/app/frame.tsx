// What stands around every screen: its heading, and any notices.

import { type ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { takeFocus } from "#board/framing.js";
import { drawable } from "#board/words.js";
import { Notices } from "./notices";
import { Icon } from "./parts";
import { FRONT_PAGE_RULES, go } from "./routes";

interface FrameProps {
  title: string;
  subtitle?: string;
  /** What stands at each end of the heading. */
  start?: ComponentChildren;
  end?: ComponentChildren;
  children?: ComponentChildren;
}

export function IconLink(props: { icon: Parameters<typeof Icon>[0]["name"]; label: string; href: string }) {
  return (
    <a class="icon" href={props.href} aria-label={props.label} title={props.label}>
      <Icon name={props.icon} />
    </a>
  );
}

export function Frame({ title, subtitle: whole, start, end, children }: FrameProps) {
  const subtitle = whole && drawable(whole);
  useEffect(() => {
    document.title = [...new Set([title, subtitle, "Crosshunt"])].filter(Boolean).join(" · ");
  }, [title, subtitle]);
  return (
    <>
      <header>
        {start ?? <IconLink icon="menu" label="Menu" href="#/menu" />}
        <h1>
          {title} {subtitle && <small dir="auto">{subtitle}</small>}
        </h1>
        {end}
      </header>
      <main>
        <Notices />
        {children}
      </main>
    </>
  );
}

/** A screen that scrolls, as all but a game do. */
export function Page({ children, ...frame }: FrameProps) {
  const page = useRef<HTMLDivElement>(null);
  // The link that led here has gone, and the keyboard must not be sent back to the top.
  useLayoutEffect(() => takeFocus(page.current), []);
  return (
    <Frame start={<IconLink icon="previous" label="Menu" href="#/menu" />} {...frame}>
      <div class="page" tabIndex={0} role="region" aria-label={frame.title} ref={page}>
        <div>{children}</div>
      </div>
    </Frame>
  );
}

/** The children are the way on, unless that is today's puzzle. */
export function CannotOpen({ reason, children }: { reason: string; children?: ComponentChildren }) {
  return (
    <Page title="Crosshunt">
      <div class="card form problem">
        <h2>This cannot be opened</h2>
        <p role="alert">{reason}</p>
        {children ?? (
          <button class="main" onClick={() => go(FRONT_PAGE_RULES)}>
            Play today’s puzzle
          </button>
        )}
      </div>
    </Page>
  );
}

export function Waiting({ title, text }: { title: string; text: string }) {
  return (
    <Frame title={title}>
      <p class="loading" role="status">
        {text}
      </p>
    </Frame>
  );
}
