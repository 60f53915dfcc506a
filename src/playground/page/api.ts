import type { ActionResult, PageAction, PageEvent } from '../protocol.js';

/** Who is playing is kept in the address, so that each tab can be someone else. */
export function switchTo(name: string): void {
  history.replaceState(null, '', `?as=${encodeURIComponent(name)}`);
}

export async function act(action: PageAction): Promise<ActionResult> {
  try {
    const response = await fetch(`/act${location.search}`, {
      method: 'POST',
      body: JSON.stringify(action),
    });
    return (await response.json()) as ActionResult;
  } catch {
    return { problem: 'The playground has stopped. Start it again with npm start.' };
  }
}

let events: EventSource | undefined;

/** Follows the channel as the current member. The first event is always a snapshot. */
export function watch(onEvent: (event: PageEvent) => void): void {
  events?.close();
  events = new EventSource(`/events${location.search}`);
  events.onmessage = ({ data }: MessageEvent<string>) => onEvent(JSON.parse(data) as PageEvent);
}

export function toBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^[^,]*,?/, ''));
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}
