#include "report/table.h"

#include <string.h>

enum { FIRST_INDEX_SIZE = 4 };

/* Open addressing, at most three quarters full. */
struct table_index {
  size_t size, used;
  struct slot {
    uint64_t hash;
    void *item;
  } slots[];
};

static uint64_t mix(uint64_t hash, uint64_t word) {
  __uint128_t product = (__uint128_t)(hash ^ word) * 0x9e3779b97f4a7c15U;
  return (uint64_t)product ^ (uint64_t)(product >> 64);
}

uint64_t hash_bytes(uint64_t seed, const void *bytes, size_t size) {
  const unsigned char *next = bytes;
  uint64_t hash = mix(seed, size + 1), word;
  for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
    memcpy(&word, next, sizeof word);
    hash = mix(hash, word);
  }
  for (word = 0; size > 0; size--)
    word = word << 8 | *next++;
  return mix(hash, word);
}

uint64_t hash_string(uint64_t seed, const char *text) {
  return hash_bytes(seed, text, strlen(text));
}

void table_append(struct arena *arena, struct table *table, void *item) {
  table->items = (void **)arena_grow(arena, (void *)table->items, sizeof item, &table->capacity,
                                     (size_t)table->count + 1);
  table->items[table->count++] = item;
}

void *table_append_copy(struct arena *arena, struct table *table, const void *item, size_t size) {
  void *copy = memcpy(arena_allocate(arena, 1, size), item, size);
  table_append(arena, table, copy);
  return copy;
}

static void index_put(struct table_index *index, struct slot slot) {
  size_t place = slot.hash & (index->size - 1);
  while (index->slots[place].item)
    place = (place + 1) & (index->size - 1);
  index->slots[place] = slot;
  index->used++;
}

static struct table_index *larger_index(struct arena *arena, const struct table_index *old) {
  size_t size = old ? 2 * old->size : FIRST_INDEX_SIZE;
  struct table_index *index = arena_allocate(arena, 1, sizeof *index + size * sizeof(struct slot));
  index->size = size;
  for (size_t place = 0; old && place < old->size; place++)
    if (old->slots[place].item)
      index_put(index, old->slots[place]);
  return index;
}

void table_insert(struct arena *arena, struct table *table, uint64_t hash, void *item) {
  if (!table->index || 4 * table->index->used >= 3 * table->index->size)
    table->index = larger_index(arena, table->index);
  index_put(table->index, (struct slot){hash, item});
  table_append(arena, table, item);
}

void *table_find(const struct table *table, uint64_t hash,
                 bool (*matches)(const void *item, const void *key), const void *key) {
  const struct table_index *index = table->index;
  for (size_t place = hash; index; place++) {
    const struct slot *slot = &index->slots[place & (index->size - 1)];
    if (!slot->item || (slot->hash == hash && matches(slot->item, key)))
      return slot->item;
  }
  return NULL;
}

typedef int comparison(const void *left, const void *right);

/* Joins the sorted runs items[0..middle) and items[middle..end). */
static void merge_runs(void **items, size_t middle, size_t end, void **scratch,
                       comparison *compare) {
  memcpy((void *)scratch, (void *)items, middle * sizeof *items);
  for (size_t left = 0, right = middle, out = 0; left < middle; out++) {
    bool takes_right = right < end && compare(items[right], scratch[left]) < 0;
    items[out] = takes_right ? items[right++] : scratch[left++];
  }
}

void table_sort(struct arena *arena, struct table *table, comparison *compare) {
  void **scratch = NULL;
  for (size_t width = 1; width < table->count; width *= 2) {
    for (size_t start = 0; start + width < table->count; start += 2 * width) {
      void **items = table->items + start;
      size_t left = table->count - start;
      if (compare(items[width - 1], items[width]) <= 0)
        continue;
      if (!scratch)
        scratch = ARENA_NEW(arena, void *, table->count);
      merge_runs(items, width, left < 2 * width ? left : 2 * width, scratch, compare);
    }
  }
}
