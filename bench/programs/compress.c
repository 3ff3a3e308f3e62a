/* LZ77 with hash chains: compress text, expand it again and compare. */
#include "common.h"
#include <stdio.h>

enum { SIZE = 1 << 18, WINDOW = 1 << 15, BUCKETS = 1 << 13, SHORTEST = 4, LONGEST = 127 };
enum { TRIES = 8, MATCH_FLAG = 0x80 };

struct index {
  int newest[BUCKETS], older[WINDOW];
};

struct match {
  int length, distance;
};

static unsigned bucket_of(const char *bytes) {
  uint32_t word;
  memcpy(&word, bytes, sizeof word);
  return (word * 2654435761U >> 19) % BUCKETS;
}

static void remember(struct index *index, const char *text, int position) {
  unsigned bucket = bucket_of(text + position);
  index->older[position % WINDOW] = index->newest[bucket];
  index->newest[bucket] = position;
}

static struct match longest_match(const struct index *index, const char *text, int position) {
  struct match best = {0, 0};
  int candidate = index->newest[bucket_of(text + position)];
  for (int tries = TRIES; tries && candidate && position - candidate < WINDOW; tries--) {
    int length = 0;
    while (length < LONGEST && text[candidate + length] == text[position + length])
      length++;
    if (length > best.length)
      best = (struct match){length, position - candidate};
    candidate = index->older[candidate % WINDOW];
  }
  return best;
}

/* The text is ASCII, so a byte with the high bit set can stand for a match. */
size_t compress(const char *text, int size, uint8_t *packed) {
  struct index *index = calloc(1, sizeof *index);
  uint8_t *out = packed;
  for (int position = 0; position < size;) {
    struct match match = longest_match(index, text, position);
    if (match.length < SHORTEST) {
      *out++ = text[position];
      match.length = 1;
    } else {
      *out++ = MATCH_FLAG | match.length;
      *out++ = match.distance & 0xff;
      *out++ = match.distance >> 8;
    }
    while (match.length--)
      remember(index, text, position++);
  }
  free(index);
  return out - packed;
}

void expand(const uint8_t *packed, size_t size, char *text) {
  for (const uint8_t *end = packed + size; packed < end;) {
    int code = *packed++;
    if (!(code & MATCH_FLAG)) {
      *text++ = (char)code;
      continue;
    }
    const char *from = text - (packed[0] | packed[1] << 8);
    packed += 2;
    for (int length = code & LONGEST; length; length--)
      *text++ = *from++;
  }
}

int main(int argc, char **argv) {
  static char text[SIZE + 2 * LONGEST], copy[sizeof text];
  static uint8_t packed[sizeof text];
  size_t sum = 0;
  make_text(text, SIZE);
  for (int round = rounds_asked(argc, argv); round > 0; round--) {
    size_t size = compress(text, SIZE, packed);
    expand(packed, size, copy);
    sum += size;
  }
  printf("%zu\n", sum);
  return memcmp(text, copy, SIZE) != 0;
}
