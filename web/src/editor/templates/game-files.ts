// Every file below game/, which is a project like any other. They are part of this module, so they load on
// demand and work offline.

const FOLDER = "./game/";
const addresses = import.meta.glob<string>("./game/**/*", {
  query: "?url&inline",
  import: "default",
  eager: true,
});

const bytesIn = (dataUrl: string) =>
  Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));

export const files = Object.entries(addresses).map(
  ([path, url]) => [path.slice(FOLDER.length), bytesIn(url)] as const,
);
