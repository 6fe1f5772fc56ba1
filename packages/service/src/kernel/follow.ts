import type { Log, StreamId } from "@potwatch/log";

const POLL_MS = 200;

export type Follower = (changed: StreamId[]) => void;

export interface Feed {
  /** Tells of every stream that is written from now on, by this process or another. Returns the way to stop. */
  follow(follower: Follower): () => void;
  /** Looks now instead of at the next poll. */
  nudge(): void;
  stop(): void;
}

export function feed(log: Log, onError: (error: unknown) => void): Feed {
  const followers = new Set<Follower>();
  let position = 0;
  let poll: NodeJS.Timeout | undefined;
  let soon: NodeJS.Immediate | undefined;

  function tell(follower: Follower, changed: StreamId[]): void {
    try {
      follower(changed);
    } catch (error) {
      onError(error);
    }
  }

  function look(): void {
    soon = undefined;
    try {
      for (let rows = log.events.changedSince(position); rows.length > 0; rows = log.events.changedSince(position)) {
        position = rows.at(-1)?.position ?? position;
        const changed = [...new Map(rows.map((row) => [JSON.stringify([row.household, row.stream]), row])).values()];
        for (const follower of [...followers]) tell(follower, changed);
      }
    } catch (error) {
      onError(error);
    }
  }

  function stop(): void {
    clearInterval(poll);
    clearImmediate(soon);
    poll = undefined;
    soon = undefined;
  }

  return {
    stop,
    follow(follower) {
      if (!poll) {
        position = log.events.lastPosition();
        poll = setInterval(look, POLL_MS).unref();
      }
      followers.add(follower);
      return () => {
        followers.delete(follower);
        if (followers.size === 0) stop();
      };
    },
    nudge() {
      if (poll) soon ??= setImmediate(look);
    },
  };
}
