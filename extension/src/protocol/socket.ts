import type { Transport } from "./client";
import { PithError } from "./problem";

const CONNECT_TIMEOUT_MS = 10_000;

/** Opens the websocket of the daemon on this machine, or fails as `disconnected`. */
export function openSocket(port: number): Promise<Transport> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/rpc`);
  const timeout = setTimeout(() => socket.close(), CONNECT_TIMEOUT_MS);
  const transport: Transport = {
    send: (message) => socket.send(JSON.stringify(message)),
    close: () => socket.close(),
    listen(onMessage, onClose) {
      socket.onmessage = ({ data }: MessageEvent<string>) => onMessage(JSON.parse(data));
      socket.onclose = () => onClose("The daemon closed the connection.");
    },
  };
  return new Promise<Transport>((resolve, reject) => {
    socket.onopen = () => resolve(transport);
    socket.onclose = () => reject(new PithError("disconnected", `Nothing answers on port ${port}.`, true));
  }).finally(() => clearTimeout(timeout));
}
