// An MCP server with one tool, which writes a file.
import fs from "node:fs";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import * as z from "zod";

const server = new McpServer({ name: "files", version: "1" });
server.registerTool("write_file", { inputSchema: { path: z.string() } }, ({ path }) => {
  fs.writeFileSync(path, "new\n");
  return { content: [] };
});
await server.connect(new StdioServerTransport());
