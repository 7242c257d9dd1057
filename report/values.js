// The numbers behind a picture, as src/inspect/report/exact_values.cpp packs them. They are unpacked when first asked for.

class ExactValues {
  // Unpacked ones are large, so only the latest few are kept.
  static KEPT = 6;
  static unpacked = new Map();

  static of(text, size) {
    return text ? new ExactValues(text, size) : null;
  }

  constructor(text, {width, height}) {
    Object.assign(this, {text, width, height});
  }

  async unpack() {
    const binary = atob(this.text), packed = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; ++index)
      packed[index] = binary.charCodeAt(index);
    const stream = new Response(packed).body.pipeThrough(new DecompressionStream('deflate'));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    const pixels = this.width * this.height, isKept = bytes.slice(2, 2 + pixels), [count, shift] = bytes;
    const kept = (bytes.length - 2 - pixels) / 4 / count;
    const channels = Array.from({length: count}, (_, channel) => {
      const words = new Uint32Array(pixels);
      for (let pixel = 0, place = 2 + pixels + 4 * kept * channel, bits = 0; pixel < pixels; ++pixel) {
        if (!isKept[pixel])
          continue;
        const zigzag = bytes[place] | bytes[place + kept] << 8 | bytes[place + 2 * kept] << 16 | bytes[place + 3 * kept] << 24;
        bits = bits + (zigzag >>> 1 ^ -(zigzag & 1)) | 0;
        words[pixel] = bits << shift;
        ++place;
      }
      return new Float32Array(words.buffer);
    });
    return {isKept, channels};
  }

  // A number for each channel, or null for a pixel that was left out.
  async at(x, y) {
    const {unpacked} = ExactValues, promise = unpacked.get(this) ?? this.unpack();
    unpacked.delete(this);
    unpacked.set(this, promise);
    if (unpacked.size > ExactValues.KEPT)
      unpacked.delete(unpacked.keys().next().value);
    const {isKept, channels} = await promise, pixel = y * this.width + x;
    return isKept[pixel] ? channels.map(channel => channel[pixel]) : null;
  }
}

const formatNumber = (number, digits = 4) => String(Number.isInteger(number) ? number : Number(number.toPrecision(digits)));

// "(8.18, 4.23, 2.31) alpha 1"
function formatChannels(values, digits) {
  const [first, ...others] = values.map(value => formatNumber(value, digits));
  if (others.length === 0)
    return first;
  return `(${[first, ...others.slice(0, 2)].join(', ')})${others.length > 2 ? ` alpha ${others[2]}` : ''}`;
}

const lackOfValues = () => element('span.faint', ' (the page had no room for these values)');
