// For subjects, which lie outside this folder and so cannot import its packages.
export const minisearch = async () => (await import("minisearch")).default;
export const recognizers = async () => (await import("@microsoft/recognizers-text-number")).default;
