/* A process's store (format/raw.h), checked and indexed. */
#ifndef ICOUNT_REPORT_STORE_H
#define ICOUNT_REPORT_STORE_H

#include "report/profile.h"
#include "report/walk.h"

struct stored_function {
  const struct raw_function *record;
  struct function_info info;
  struct function_id id;
  const char *name; /* demangled when first needed */
  uint64_t *total;  /* over all threads */
};

struct stored_segment {
  uint32_t number;
  uint64_t words; /* as far as its functions reach */
  struct table functions;
};

struct stored_extent {
  const struct stored_segment *segment;
  const uint64_t *counters;
  uint64_t words;
};

/* A block that is in use, or a thread that has left its block. */
struct stored_thread {
  uint32_t number;
  char name[THREAD_NAME_SIZE + 1];
  enum block_state state;
  struct table extents;
  struct bytes counts;
};

struct stored_slice {
  const struct raw_scope *scope;
  struct stored_function *function;
  const uint64_t *counters;
};

struct stored_nesting {
  const struct raw_scope *outer, *inner;
  uint64_t calls;
};

struct store {
  struct arena *arena;
  const struct raw_header *header;
  bool is_file; /* or else the running process's own memory */
  size_t size;
  struct table known; /* by id */
  struct table units, functions, segments, threads, slices, nestings;
  struct table others; /* of struct raw_record: those that need no index */
  struct table names;  /* the functions by their ids and aliases */
};

#define RAW_CORRUPT "it is corrupt"

/* Returns null, or what is wrong. */
const char *store_read(struct store *store);

struct stored_function *store_function_by_id(const struct store *store, uint64_t id);

/* Gives every function its `id`. */
void store_name_functions(struct store *store);

/* Null if no counted function has this name. */
struct stored_function *store_callee(const struct store *store, const struct step *call);

const char *store_function_name(const struct store *store, struct stored_function *function);

/* The NUL-terminated strings from `start` to the record's end. */
struct bytes record_texts(const struct raw_record *record, const char *start);

#endif
