// The kernel's memory, used as a stack and never given back. This folder is
// AssemblyScript: the build compiles it to WebAssembly.

const PAGE_BYTES: usize = 1 << 16;
/** Vector loads and stores may run this far past the end of an array. */
const SLACK_BYTES: usize = 64;

let top: usize = 0;

/** Frees what lies at this address, which `allocate` gave, and above. With 0, everything. */
export function freeFrom(address: usize): void {
  top = max(address, (__heap_base + SLACK_BYTES) & ~15);
}

/** The address of `bytes` new bytes, which hold whatever an earlier puzzle left there. */
export function allocate(bytes: i32): usize {
  const address = top;
  top = (top + usize(bytes) + SLACK_BYTES) & ~15;
  const missing = i32(top / PAGE_BYTES) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) unreachable();
  return address;
}

export function get16(array: usize, index: i32): i32 {
  return load<u16>(array + (usize(index) << 1));
}

export function set16(array: usize, index: i32, value: i32): void {
  store<u16>(array + (usize(index) << 1), value);
}

export function get32(array: usize, index: i32): i32 {
  return load<i32>(array + (usize(index) << 2));
}

export function set32(array: usize, index: i32, value: i32): void {
  store<i32>(array + (usize(index) << 2), value);
}

/** A new instance of an unmanaged class, with none of its fields set. */
export function record<T>(): T {
  return changetype<T>(allocate(offsetof<T>()));
}
