export interface BedrockSettings {
  region: string;
  modelId: string;
  /** How long to wait for an answer, retries included. */
  timeoutMs?: number;
}

/** What operations know of the installation. */
export interface ServiceSettings {
  /** For a household that has not chosen one. */
  timeZone: string;
  /** Where callers reach this server, without a final slash. Addresses in results begin with it. */
  baseUrl: string;
  /** Whether addresses that users enter may lead to this machine or the home network. */
  allowPrivateAddresses: boolean;
  /** Makes a path under /media/ loadable without a credential, as an assistant loads a card's picture. */
  signPath(path: string, household: string): string;
  /** With this, meal plans are asked of Amazon Bedrock before they are made locally. */
  bedrock?: BedrockSettings;
}

export function defaultSettings(): ServiceSettings {
  return {
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC",
    baseUrl: "http://127.0.0.1:4317",
    allowPrivateAddresses: false,
    signPath: (path) => path,
  };
}
