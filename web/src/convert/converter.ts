// The page's side of the converter's worker.

import type { ConvertChoices, ConvertedImage } from "#api";
import { asPng } from "../art/as-png.ts";
import { UserError } from "../base/errors.ts";
import { readChecked } from "../project/limits.ts";
import { fileOf } from "../project/project.ts";
import type { Answer, Call, ConverterApi } from "./worker.ts";

export class Converter {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url));
  private readonly notStarted = new Promise<Answer>((resolve) => {
    const failure = "The converter could not be started. Check the connection, and open it again.";
    this.worker.addEventListener("error", () => resolve({ failure }));
  });

  async call<Name extends keyof ConverterApi>(
    name: Name,
    ...values: Parameters<ConverterApi[Name]>
  ): Promise<ReturnType<ConverterApi[Name]>> {
    const { port1, port2 } = new MessageChannel();
    const answered = new Promise<Answer>((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
    this.worker.postMessage({ name, values } satisfies Call, [port2]);
    const answer = await Promise.race([answered, this.notStarted]);
    port1.close();
    if ("failure" in answer) throw new UserError(answer.failure);
    return answer.value as ReturnType<ConverterApi[Name]>;
  }

  /** Throws if the file cannot be converted. */
  async convert(file: File, choices: ConvertChoices): Promise<ConvertedImage> {
    const bytes = await readChecked(file.name, fileOf(file));
    let result = await this.call("convert", bytes, choices);
    const png = result.browserMayDecode && (await asPng(file.name, bytes));
    if (png) result = await this.call("convert", png, choices);
    if (result.problem) throw new UserError(result.problem);
    return result;
  }

  /** A call under way is never answered. */
  stop(): void {
    this.worker.terminate();
  }
}
