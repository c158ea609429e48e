/** This is kept apart from the renderers, so that listing the formats loads none. */
export const FORMATS = ["text", "json", "markdown", "sarif", "github"] as const;
export type Format = (typeof FORMATS)[number];
