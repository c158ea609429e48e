/**
 * Each format with its file's extension. This is kept apart from the renderers, so that listing the formats loads none.
 */
export const AUDIT_FORMATS = { text: "txt", json: "json", markdown: "md", csv: "csv", html: "html" } as const;
export type AuditFormat = keyof typeof AUDIT_FORMATS;
