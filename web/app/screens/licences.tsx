// The licences of the app and of all that it is built with. They are too long to keep for use offline.

import { CannotOpen, Page } from "../frame";
import { useLatest } from "../use-latest";

export function Licences() {
  const { done, failure } = useLatest(true, async () => {
    const response = await fetch("licences.txt");
    return response.ok ? response.text() : Promise.reject(response.status);
  });
  if (failure) return <CannotOpen reason="The licences can be read only when you are online." />;
  return (
    <Page title="Licences">
      <pre class="licences">{done?.output ?? "Loading…"}</pre>
    </Page>
  );
}
