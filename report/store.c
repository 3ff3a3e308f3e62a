#include "report/store.h"

#include <string.h>

struct known {
  const struct raw_record *record;
  void *value;
};

static bool has_id(const void *item, const void *id) {
  return ((const struct known *)item)->record->id == *(const uint64_t *)id;
}

static void *find_known(const struct store *store, enum raw_type type, uint64_t id) {
  const struct known *known = table_find(&store->known, hash_id(id), has_id, &id);
  return known && known->record->type == type ? known->value : NULL;
}

static bool remember(struct store *store, const struct raw_record *record, const void *value) {
  uint64_t id = record->id;
  if (table_find(&store->known, hash_id(id), has_id, &id))
    return false;
  struct known *known = ARENA_NEW(store->arena, struct known, 1);
  *known = (struct known){record, (void *)value};
  table_insert(store->arena, &store->known, hash_id(id), known);
  return true;
}

struct stored_function *store_function_by_id(const struct store *store, uint64_t id) {
  return find_known(store, RAW_FUNCTION, id);
}

/* Null if the bytes are not all there. */
static const void *locate(const struct store *store, struct raw_location location, uint64_t size) {
  if (!store->is_file)
    return (const void *)(uintptr_t)location.address;
  bool fits = location.offset % RAW_ALIGNMENT == 0 && location.offset <= store->size &&
              size <= store->size - location.offset;
  return fits ? (const char *)store->header + location.offset : NULL;
}

static bool is_absent(const struct store *store, struct raw_location location) {
  return store->is_file ? !location.offset : !location.address;
}

struct bytes record_texts(const struct raw_record *record, const char *start) {
  return bytes_between(start, (const char *)record + record->size);
}

static bool has_number(const void *item, const void *number) {
  return ((const struct stored_segment *)item)->number == *(const uint32_t *)number;
}

static struct stored_segment *find_segment(struct store *store, uint32_t number) {
  struct stored_segment *segment =
      table_find(&store->segments, hash_id(number), has_number, &number);
  if (!segment) {
    segment = ARENA_NEW(store->arena, struct stored_segment, 1);
    segment->number = number;
    table_insert(store->arena, &store->segments, hash_id(number), segment);
  }
  return segment;
}

static bool add_unit(struct store *store, const struct raw_unit *record) {
  struct unit_info *unit = ARENA_NEW(store->arena, struct unit_info, 1);
  table_append(store->arena, &store->units, unit);
  return read_unit(store->arena, record, unit) && remember(store, &record->record, unit);
}

static bool add_function(struct store *store, const struct raw_function *record) {
  const struct unit_info *unit = find_known(store, RAW_UNIT, record->unit);
  struct stored_function *function = ARENA_NEW(store->arena, struct stored_function, 1);
  if (!unit || !read_function(store->arena, record, unit, &function->info))
    return false;
  function->record = record;
  function->total = ARENA_NEW(store->arena, uint64_t, record->counter_count);
  memcpy(function->total, record->retired, record->counter_count * sizeof(uint64_t));
  struct stored_segment *segment = find_segment(store, record->segment);
  uint64_t end = (uint64_t)record->position + record->counter_count;
  segment->words = end > segment->words ? end : segment->words;
  table_append(store->arena, &segment->functions, function);
  table_append(store->arena, &store->functions, function);
  return remember(store, &record->record, function);
}

static struct stored_thread *new_thread(struct store *store, uint32_t number, const char *name) {
  struct stored_thread *thread = ARENA_NEW(store->arena, struct stored_thread, 1);
  thread->number = number;
  thread->state = BLOCK_ENDED;
  memcpy(thread->name, name, THREAD_NAME_SIZE);
  table_append(store->arena, &store->threads, thread);
  return thread;
}

static bool add_block(struct store *store, const struct raw_block *record) {
  struct stored_thread *thread = new_thread(store, record->thread_number, record->name);
  thread->state = record->state <= BLOCK_ASLEEP ? record->state : BLOCK_RUNNING;
  return remember(store, &record->record, thread);
}

static bool add_thread(struct store *store, const struct raw_thread *record) {
  new_thread(store, record->number, record->name)->counts =
      record_texts(&record->record, (const char *)record->counts);
  return true;
}

static bool add_extent(struct store *store, const struct raw_extent *record) {
  if (is_absent(store, record->counters))
    return true;
  struct stored_thread *thread = find_known(store, RAW_BLOCK, record->block);
  struct stored_extent *extent = ARENA_NEW(store->arena, struct stored_extent, 1);
  extent->segment = find_segment(store, record->segment);
  extent->words = record->words;
  extent->counters = locate(store, record->counters, record->words * sizeof(uint64_t));
  if (!thread || !extent->counters || record->words > UINT32_MAX)
    return false;
  table_append(store->arena, &thread->extents, extent);
  return true;
}

static bool add_slice(struct store *store, const struct raw_slice *record) {
  struct stored_slice *slice = ARENA_NEW(store->arena, struct stored_slice, 1);
  *slice = (struct stored_slice){find_known(store, RAW_SCOPE, record->scope),
                                 store_function_by_id(store, record->function), record->counters};
  table_append(store->arena, &store->slices, slice);
  return slice->scope && slice->function &&
         record->record.size ==
             sizeof *record + slice->function->info.counter_count * sizeof(uint64_t);
}

static bool add_nesting(struct store *store, const struct raw_nesting *record) {
  struct stored_nesting nesting = {find_known(store, RAW_SCOPE, record->outer),
                                   find_known(store, RAW_SCOPE, record->inner), record->calls};
  TABLE_APPEND_COPY(store->arena, &store->nestings, nesting);
  return nesting.outer && nesting.inner;
}

/* A record that ends in text must end in a terminator. */
static bool add_other(struct store *store, const struct raw_record *record, size_t head) {
  table_append(store->arena, &store->others, (void *)record);
  return record->size > head && !((const char *)record)[record->size - 1];
}

static bool add_record(struct store *store, const struct raw_record *record) {
#define HOLDS(type) (record->size >= sizeof(struct type))
  const void *whole = record;
  switch (record->type) {
  case RAW_NOTHING:
    return true;
  case RAW_COMMAND:
  case RAW_TEST:
  case RAW_WARNING:
    return add_other(store, record, sizeof(struct raw_text));
  case RAW_UNIT:
    return add_unit(store, whole);
  case RAW_FUNCTION:
    return HOLDS(raw_function) && add_function(store, whole);
  case RAW_BLOCK:
    return HOLDS(raw_block) && add_block(store, whole);
  case RAW_EXTENT:
    return HOLDS(raw_extent) && add_extent(store, whole);
  case RAW_THREAD:
    return HOLDS(raw_thread) && add_thread(store, whole);
  case RAW_SCOPE:
    return add_other(store, record, sizeof(struct raw_scope)) && remember(store, record, record);
  case RAW_SLICE:
    return HOLDS(raw_slice) && add_slice(store, whole);
  case RAW_NESTING:
    return HOLDS(raw_nesting) && add_nesting(store, whole);
  case RAW_CELL:
    return add_other(store, record, sizeof(struct raw_cell));
  case RAW_PERF_COUNTERS:
    table_append(store->arena, &store->others, (void *)record);
    return HOLDS(raw_perf_counters);
  default:
    return false;
  }
#undef HOLDS
}

static bool read_chunk(struct store *store, const struct raw_chunk *chunk, uint64_t used) {
  const char *records = (const char *)(chunk + 1);
  if (store->is_file && used > store->size - (size_t)(records - (const char *)store->header))
    return false;
  for (uint64_t at = 0; at < used;) {
    const struct raw_record *record = (const void *)(records + at);
    if (used - at < sizeof *record || record->size < sizeof *record || record->size > used - at ||
        !add_record(store, record))
      return false;
    at += raw_aligned(record->size);
  }
  return true;
}

static bool read_chunks(struct store *store) {
  const struct raw_chunk *chunk = &store->header->first;
  for (;;) {
    uint64_t used = chunk->used;
    if (!read_chunk(store, chunk, used))
      return false;
    if (is_absent(store, chunk->next))
      return true;
    const struct raw_chunk *next = locate(store, chunk->next, sizeof *next);
    if (!next || (store->is_file && (const char *)next < (const char *)(chunk + 1) + used))
      return false;
    chunk = next;
  }
}

static bool extents_hold_their_functions(const struct store *store) {
  TABLE_EACH (struct stored_thread, thread, &store->threads) {
    TABLE_EACH (struct stored_extent, extent, &thread->extents) {
      if (extent->words < extent->segment->words)
        return false;
    }
  }
  return true;
}

static const char *check_header(const struct store *store) {
  const struct raw_header *header = store->header;
  if (store->size < sizeof *header)
    return "it is cut short";
  if (memcmp(header->magic, RAW_MAGIC, sizeof header->magic) != 0)
    return "it is corrupt, or comes from the runtime of another release";
  return header->file_size > store->size ? "it is cut short" : NULL;
}

const char *store_read(struct store *store) {
  const char *problem = store->is_file ? check_header(store) : NULL;
  if (problem)
    return problem;
  if (!read_chunks(store) || !extents_hold_their_functions(store))
    return RAW_CORRUPT;
  store_name_functions(store);
  return NULL;
}
