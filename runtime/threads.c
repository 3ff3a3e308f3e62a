#include "runtime/threads.h"

#include "report/attribute.h"
#include "runtime/figures.h"
#include "runtime/procfs.h"
#include "runtime/regions.h"
#include "runtime/segment.h"
#include "runtime/store.h"
#include "runtime/system.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <string.h>
#include <sys/prctl.h>

/* Later threads count in the total but are not listed, so that a server's memory stays bounded. */
enum { MAX_LISTED_THREADS = 1 << 16 };

/* The sanitizers end a thread in the very last round of destructors. */
enum { LAST_END_ROUND = PTHREAD_DESTRUCTOR_ITERATIONS - 1 };

struct thread_entry *all_threads;
THREAD_LOCAL struct block *own_block;

static struct block *ended_blocks;
static uint32_t thread_count;
static pthread_key_t end_key;
static THREAD_LOCAL unsigned end_rounds;

static bool is_dead(const struct block *block) {
  return SYSTEM_CALL(tgkill, store_header->pid, block->thread_id, 0) == -ESRCH;
}

static void mark_ended(struct block *block) {
  SYSTEM_CALL(prctl, PR_GET_NAME, block->record->name);
  block->record->state = BLOCK_ENDED;
  check_segment();
}

static void offer_block(void *unused) {
  (void)unused;
  mark_ended(own_block);
  own_block->next_ended = ended_blocks;
  ended_blocks = own_block;
}

/* Waits for the last round of destructors, since the others may run counted code. */
static void thread_ending(void *value) {
  if (++end_rounds < LAST_END_ROUND) {
    pthread_setspecific(end_key, value);
    return;
  }
  update_regions();
  with_lock(offer_block, NULL);
}

bool watch_for_thread_ends(void) {
  static bool has_key;
  has_key = has_key || pthread_key_create(&end_key, thread_ending) == 0;
  return has_key;
}

static size_t put_number(uint8_t *bytes, size_t size, uint64_t number) {
  do {
    if (bytes)
      bytes[size] = (uint8_t)(number & 0x7f) | (number > 0x7f ? 0x80 : 0);
    size++;
  } while (number >>= 7);
  return size;
}

/* Returns the size; with null for `bytes`, that is all it does. */
static size_t encode_counts(const struct block *block, uint8_t *bytes) {
  size_t size = 0;
  for (const struct activation *active = block->active; active; active = active->next) {
    if (!any_counted(active->counters, active->count))
      continue;
    size = put_number(bytes, size, active->function->record->record.id);
    for (uint32_t i = 0; i < active->count; i++)
      size = put_number(bytes, size, active->counters[i]);
  }
  return put_number(bytes, size, 0);
}

static void list_thread(struct block *block) {
  struct raw_thread *record = store_begin(RAW_THREAD, sizeof *record + encode_counts(block, NULL));
  record->number = block->record->thread_number;
  memcpy(record->name, block->record->name, sizeof record->name);
  encode_counts(block, record->counts);
  store_commit();
  block->thread->retired = record;
}

static void retire(struct block *block) {
  if (block->thread->number < MAX_LISTED_THREADS)
    list_thread(block);
  block->thread->block = NULL;
  while (block->active) {
    struct activation *active = block->active;
    struct counted_function *function = active->function;
    for (uint32_t i = 0; i < active->count; i++) {
      function->record->retired[i] += active->counters[i];
      active->counters[i] = 0;
    }
    block->counters[function->mark] = 0;
    block->active = active->next;
    active->next = function->spare_activations;
    function->spare_activations = active;
  }
  abandon_regions(block);
  clear_figures(block);
}

/* A thread can run counted code until it is dead. */
static struct block *take_ended_block(void) {
  for (struct block **link = &ended_blocks; *link; link = &(*link)->next_ended) {
    struct block *block = *link;
    if (is_dead(block)) {
      *link = block->next_ended;
      retire(block);
      return block;
    }
  }
  return NULL;
}

static void claim(struct block *block, struct thread_entry *thread) {
  block->record->state = BLOCK_RUNNING;
  block->record->thread_number = thread->number = thread_count++;
  SYSTEM_CALL(prctl, PR_GET_NAME, block->record->name);
  block->thread_id = (int)SYSTEM_CALL(gettid, 0);
  block->thread = thread;
  thread->block = block;
  thread->next = all_threads;
  all_threads = thread;
}

/* Thread-local storage is cleared once more after the ifunc resolvers have run. */
static struct block *find_forgotten_block(void) {
  bool is_first = thread_count == 1 && all_blocks && all_blocks->record->state == BLOCK_RUNNING;
  return is_first && all_blocks->thread_id == SYSTEM_CALL(gettid, 0) ? all_blocks : NULL;
}

struct block *attach_thread(void) {
  if (own_block)
    return own_block;
  struct block *block = find_forgotten_block();
  if (!block) {
    struct thread_entry *thread = ARENA_NEW(&runtime_arena, struct thread_entry, 1);
    block = take_ended_block();
    block = block ? block : new_block();
    claim(block, thread);
  }
  own_block = block;
  if (watch_for_thread_ends())
    pthread_setspecific(end_key, block);
  return block;
}

void settle_threads(void) {
  if (own_block)
    mark_ended(own_block);
  for (struct block *block = all_blocks; block; block = block->next)
    if (block->record->state == BLOCK_RUNNING)
      block->record->state = is_dead(block)                       ? BLOCK_ENDED
                             : is_thread_asleep(block->thread_id) ? BLOCK_ASLEEP
                                                                  : BLOCK_RUNNING;
}

void unsettle_threads(void) {
  for (struct block *block = all_blocks; block; block = block->next)
    if (block->record->state == BLOCK_ASLEEP || (block == own_block && end_rounds < LAST_END_ROUND))
      block->record->state = BLOCK_RUNNING;
}

void threads_restart(void) {
  struct block *block = own_block;
  ended_blocks = NULL;
  all_threads = NULL;
  thread_count = 0;
  blocks_restart(block);
  if (!block)
    return;
  claim(block, block->thread);
  for (struct activation *active = block->active; active; active = active->next) {
    memset(active->seen, 0, sizeof(uint64_t) * 2 * active->count);
    active->last_region = NULL;
    block->counters[active->function->mark] = 1;
  }
}
