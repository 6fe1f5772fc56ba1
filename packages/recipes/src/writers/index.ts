export { toCooklang } from "./cooklang.ts";
export { exactJson } from "./exact.ts";
export { archiveOf, EXPORT_FORMATS, type ExportedFile, type ExportFormat, exportedFiles } from "./files.ts";
export { toJsonLd } from "./json-ld.ts";
