// On a computer that serves the app only to itself, asks where pupils can find it.

import { useState } from "preact/hooks";
import { unlessItFails } from "#board/storage.js";
import { isLocal } from "../routes";
import { type Published } from "./links";

/** The address of the app's page, from whatever was typed or pasted, if that is a site which others can reach. */
function addressIn(typed: string): string | undefined {
  const url = unlessItFails(() => new URL(typed.includes("://") ? typed : `https://${typed}`));
  const isUsable =
    url && /^https?:$/.test(url.protocol) && /^[\w-]+(\.[\w-]+)+$/.test(url.hostname) && !isLocal(url);
  return isUsable ? url.origin + url.pathname : undefined;
}

export function PublishedAddress({ published: [address, change] }: { published: Published }) {
  const [typed, setTyped] = useState(address);
  if (!isLocal(location)) return null;
  const type = (text: string): void => {
    setTyped(text);
    change(addressIn(text.trim()) ?? "");
  };
  const advice = address
    ? `Links and QR codes lead to ${address}`
    : `This app is running on ${location.hostname}, so its links and QR codes work only on this computer, and not for a pupil.`;
  return (
    <div class={address ? "fields" : "fields remarks"}>
      <p class={address ? "aside" : ""} role="status">
        {advice}
      </p>
      <label class="field">
        Address where the app is published
        <input
          type="url"
          placeholder="https://example.org/crosshunt/"
          value={typed}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
    </div>
  );
}
