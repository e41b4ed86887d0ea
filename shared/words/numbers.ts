export type Numbers = Uint8Array | Uint16Array | Int32Array;

/** Copies whole numbers into the narrowest array that holds the largest of them. */
export function narrowed(values: Numbers, largest: number): Numbers {
  if (largest < 2 ** 8) return new Uint8Array(values);
  return largest < 2 ** 16 ? new Uint16Array(values) : new Int32Array(values);
}

const SLAB_BYTES = 64 * 1024;
let slab = new ArrayBuffer(0);
let slabUsed = 0;

/** A zeroed array. Small ones are cut from a slab, as allocating each would take most of a move's time. */
export function zeros(count: number): Int32Array {
  const bytes = count * Int32Array.BYTES_PER_ELEMENT;
  if (bytes > SLAB_BYTES / 4) return new Int32Array(count);
  if (slabUsed + bytes > slab.byteLength) {
    slab = new ArrayBuffer(SLAB_BYTES);
    slabUsed = 0;
  }
  slabUsed += bytes;
  return new Int32Array(slab, slabUsed - bytes, count);
}
