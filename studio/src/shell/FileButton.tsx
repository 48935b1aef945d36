import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  class?: string;
  accept?: string;
  isForFolder?: boolean;
  onFiles(files: File[]): void;
  children: ComponentChildren;
}

export function FileButton({ accept, isForFolder, onFiles, children, class: className }: Props) {
  const input = useRef<HTMLInputElement>(null);

  function take() {
    const files = [...input.current!.files!];
    // So that the same file can be chosen again.
    input.current!.value = "";
    if (files.length) onFiles(files);
  }

  return (
    <>
      <button type="button" class={className} onClick={() => input.current!.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        accept={accept}
        {...(isForFolder && { webkitdirectory: true })}
        onChange={take}
      />
    </>
  );
}
