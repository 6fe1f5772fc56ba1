// The SDK is CommonJS, and once bundled loses its named exports to a dynamic import. Through this module it keeps them.
export { BedrockRuntimeClient, ConverseCommand } from "@aws-sdk/client-bedrock-runtime";
export { NodeHttpHandler } from "@smithy/node-http-handler";
