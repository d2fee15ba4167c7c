import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { Argument, type Command } from "commander";
import { action } from "../action.ts";
import { commandsOption, example } from "../options.ts";
import { print, tell, toJson } from "../terminal.ts";

interface Server {
  command: string;
  args: string[];
  env: Record<string, string>;
}

const asMcpServers = (asm: Server) => toJson({ mcpServers: { asm } }, 2);

/** JSON's strings and arrays are valid TOML. */
function asToml({ command, args, env }: Server): string {
  const variables = Object.entries(env).map(([name, value]) => `${name} = ${toJson(value)}`);
  return [
    "[mcp_servers.asm]",
    `command = ${toJson(command)}`,
    `args = ${toJson(args)}`,
    "",
    "[mcp_servers.asm.env]",
    ...variables,
  ].join("\n");
}

const CLIENTS = {
  "claude-desktop": { file: "claude_desktop_config.json", write: asMcpServers },
  "claude-code": { file: ".mcp.json", write: asMcpServers },
  cursor: { file: ".cursor/mcp.json", write: asMcpServers },
  vscode: {
    file: ".vscode/mcp.json",
    write: (server: Server) => toJson({ servers: { asm: { type: "stdio", ...server } } }, 2),
  },
  gemini: {
    file: ".gemini/settings.json",
    write: (server: Server) => asMcpServers({ ...server, args: [...server.args, "--portable-schemas"] }),
  },
  codex: { file: "~/.codex/config.toml", write: asToml },
};

export function define(command: Command): void {
  command
    .description("print the settings that connect an MCP client to asm serve")
    .addArgument(new Argument("[client]").choices(Object.keys(CLIENTS)).default("claude-desktop"))
    .option("--toolsets <names>", "as for asm serve")
    .addOption(commandsOption())
    .addHelpText(...example("asm mcp-config cursor --role manager --store downtown"))
    .action(
      action(
        async (
          session,
          client: keyof typeof CLIENTS,
          { toolsets, commands }: { toolsets?: string; commands?: string },
        ) => {
          const { tenant, store, role } = session.flags;
          const flags = { tenant, store, role: role?.join(), toolsets, commands: commands && resolve(commands) };
          // Clients start servers in a folder and with a PATH of their own, so every path is absolute.
          const args = [
            realpathSync(process.argv[1] as string),
            "serve",
            ...Object.entries(flags).flatMap(([name, value]) => (value ? [`--${name}`, value] : [])),
          ];
          const env = {
            ASM_HOME: session.home.folder,
            ...(session.databaseUrl && { ASM_DATABASE_URL: "postgresql://USER:PASSWORD@HOST/DATABASE" }),
          };
          print(CLIENTS[client].write({ command: process.execPath, args, env }));
          tell(`Add this to ${CLIENTS[client].file}${session.databaseUrl ? ", with your own ASM_DATABASE_URL" : ""}.`);
        },
      ),
    );
}
