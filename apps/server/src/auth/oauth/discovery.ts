import type { OAuthMetadata, OAuthProtectedResourceMetadata } from "@modelcontextprotocol/sdk/shared/auth.js";

/** The first is the default. */
export const AUTH_METHODS = ["client_secret_basic", "client_secret_post", "none"] as const;

export const GRANT_TYPES = ["authorization_code", "refresh_token", "client_credentials"];

export const RESOURCE_METADATA_PATH = "/.well-known/oauth-protected-resource";

/** RFC 9728. A host checks that `resource` is the very address that it was given. */
export function resourceMetadata(origin: string, path = "/mcp"): OAuthProtectedResourceMetadata {
  return {
    resource: `${origin}${path}`,
    resource_name: "Potwatch",
    authorization_servers: [origin],
    bearer_methods_supported: ["header"],
  };
}

/** RFC 8414. */
export function serverMetadata(origin: string): OAuthMetadata {
  return {
    issuer: origin,
    authorization_endpoint: `${origin}/oauth/authorize`,
    token_endpoint: `${origin}/oauth/token`,
    registration_endpoint: `${origin}/oauth/register`,
    revocation_endpoint: `${origin}/oauth/revoke`,
    response_types_supported: ["code"],
    grant_types_supported: GRANT_TYPES,
    code_challenge_methods_supported: ["S256"],
    token_endpoint_auth_methods_supported: [...AUTH_METHODS],
    revocation_endpoint_auth_methods_supported: [...AUTH_METHODS],
    authorization_response_iss_parameter_supported: true,
  };
}
