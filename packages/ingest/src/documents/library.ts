import { AsmError, clip, type LibraryDocument, messageOf } from "@asm/core";
import { type FoundFile, findFiles } from "../files/walk.ts";

export interface LibraryReading {
  documents: LibraryDocument[];
  /** Files, or parts of them, that were not read. */
  skipped: { file: string; reason: string }[];
}

/** Reads each file on its own, so that one bad file in a folder does not keep the rest out. */
export async function readLibrary(
  paths: readonly string[],
  read: (file: FoundFile, warn: (reason: string) => void) => Promise<LibraryDocument[]>,
): Promise<LibraryReading> {
  const documents = new Map<string, LibraryDocument>();
  const skipped: LibraryReading["skipped"] = [];
  for (const file of findFiles(paths)) {
    const warn = (reason: string) => void skipped.push({ file: file.source, reason });
    try {
      const found = await read(file, warn);
      if (found.length === 0) warn("It holds no text.");
      for (const document of found) {
        const twin = documents.get(document.id);
        if (twin)
          warn(
            `${twin.source} also holds "${clip(document.id, 80)}". The copy with the later date, or else the later file, was kept.`,
          );
        if (!twin || (document.date ?? "") >= (twin.date ?? "")) documents.set(document.id, document);
      }
    } catch (error) {
      // The libraries that read PDF and docx fail in their own ways on damaged files.
      warn(
        error instanceof AsmError
          ? error.message
          : `It could not be read (${clip(messageOf(error), 200)}). Save it again.`,
      );
    }
  }
  return { documents: [...documents.values()], skipped };
}
