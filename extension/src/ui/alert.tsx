/** What just went wrong, if anything did. */
export function Alert({ message }: { message?: string }) {
  return message ? (
    <p class="error sentence" role="alert">
      {message}
    </p>
  ) : null;
}
