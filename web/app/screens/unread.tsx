// What a list says when storage cannot be read, so that it is never taken for an empty one.

export function Unread({ what, onRetry }: { what: string; onRetry: () => void }) {
  return (
    <div class="card form">
      <p role="alert">This browser’s storage cannot be read just now, so your {what} may not all show.</p>
      <button onClick={onRetry}>Try again</button>
    </div>
  );
}
