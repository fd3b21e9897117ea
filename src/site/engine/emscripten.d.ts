// The JavaScript that Emscripten writes. pack-game.js bundles it under this name.
declare module "rocketmancer" {
  export interface Module {
    FS: import("./disk.js").FileSystem;
    ENV: Record<string, string>;
    SDL2?: { audioContext?: AudioContext };
    callMain(args: string[]): void;
  }
  export default function createModule(settings: object): Promise<Module>;
}
