import { execFile } from "node:child_process";
import { promisify } from "node:util";

const TIMEOUT_MS = 10_000;

/** Windows shows toasts only for a registered application, so this borrows PowerShell's own id. */
const WINDOWS_TOAST = String.raw`
$manager = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]
$toast = $manager::GetTemplateContent([Windows.UI.Notifications.ToastTemplateType]::ToastText02)
$lines = $toast.GetElementsByTagName('text')
$null = $lines.Item(0).AppendChild($toast.CreateTextNode($env:ASM_TOAST_TITLE))
$null = $lines.Item(1).AppendChild($toast.CreateTextNode($env:ASM_TOAST_MESSAGE))
$application = '{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\WindowsPowerShell\v1.0\powershell.exe'
$manager::CreateToastNotifier($application).Show([Windows.UI.Notifications.ToastNotification]::new($toast))`;

const MAC_SCRIPT = ["on run argv", "display notification (item 2 of argv) with title (item 1 of argv)", "end run"];

/** The text travels as arguments or variables, never inside a script. */
export function notificationCommand(platform: NodeJS.Platform, title: string, message: string) {
  if (platform === "win32") {
    const args = ["-NoProfile", "-NonInteractive", "-Command", WINDOWS_TOAST];
    return { program: "powershell.exe", args, env: { ASM_TOAST_TITLE: title, ASM_TOAST_MESSAGE: message } };
  }
  if (platform === "darwin") {
    return { program: "osascript", args: [...MAC_SCRIPT.flatMap((line) => ["-e", line]), "--", title, message] };
  }
  // notify-send reads backslash escapes in the body, and notification servers read markup there.
  const body = message.replaceAll("\\", "\\\\").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return { program: "notify-send", args: ["--app-name=ASM", "--", title, body] };
}

export async function notify(title: string, message: string): Promise<void> {
  const { program, args, env } = notificationCommand(process.platform, title, message);
  await promisify(execFile)(program, args, { env: { ...process.env, ...env }, timeout: TIMEOUT_MS, windowsHide: true });
}
