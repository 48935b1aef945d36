// The macros keep their memory as text, in a user's flags under "world". A Scene names its map there.
export {};

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Scene: { world: Record<string, string> };
    User: { world: Record<string, string> };
  }
}
