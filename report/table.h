/* A list of pointers that can also be searched by key. A zeroed table is empty. */
#ifndef ICOUNT_REPORT_TABLE_H
#define ICOUNT_REPORT_TABLE_H

#include "report/arena.h"

#include <stdbool.h>
#include <stdint.h>

struct table {
  void **items; /* in the order of insertion, until sorted */
  uint32_t count, capacity;
  struct table_index *index;
};

uint64_t hash_bytes(uint64_t seed, const void *bytes, size_t size);
uint64_t hash_string(uint64_t seed, const char *text);

/* For a table that is only a list. */
void table_append(struct arena *arena, struct table *table, void *item);

/* Appends a copy of an object, which may be a compound literal, and returns the copy. */
#define TABLE_APPEND_COPY(arena, table, ...)                                                       \
  table_append_copy(arena, table, &(__VA_ARGS__), sizeof(__VA_ARGS__))
void *table_append_copy(struct arena *arena, struct table *table, const void *item, size_t size);

void table_insert(struct arena *arena, struct table *table, uint64_t hash, void *item);
void *table_find(const struct table *table, uint64_t hash,
                 bool (*matches)(const void *item, const void *key), const void *key);

/* Stable. `compare` receives two items. Searching still works afterwards. */
void table_sort(struct arena *arena, struct table *table,
                int (*compare)(const void *left, const void *right));

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a name to declare. */
#define TABLE_EACH(type, item, table)                                                              \
  for (type * item, **item##_slot = (type **)(table)->items;                                       \
       item##_slot && item##_slot < (type **)(table)->items + (table)->count &&                    \
       (item = *item##_slot, true);                                                                \
       item##_slot++)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
