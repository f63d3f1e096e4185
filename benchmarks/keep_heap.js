// Run in the worker before Python starts. The browser's memory report leaves out
// WebAssembly's heaps, so each is noted when it is first read.
(() => {
  const { prototype } = WebAssembly.Memory, heaps = new Set();
  const read = Object.getOwnPropertyDescriptor(prototype, "buffer")?.get;
  Object.defineProperty(prototype, "buffer", {
    get() {
      heaps.add(this);
      return read?.call(this);
    },
  });
  const heapBytes = () => [...heaps].reduce((sum, heap) => sum + heap.buffer.byteLength, 0);
  Object.assign(globalThis, { heapBytes });
})();
