export interface Planner {
  close(): Promise<void>;
}

export const inlinePlanner: Planner = { close: async () => {} };
