/* The threads' counter blocks. A block is a fixed range of addresses that never moves and is never
 * unmapped: the marks of position-independent code, then a mirror of the executable's counters,
 * then the counters of the other units in the order in which they first ran. Needs the lock. */
#ifndef ICOUNT_RUNTIME_BLOCKS_H
#define ICOUNT_RUNTIME_BLOCKS_H

#include "format/metadata.h"
#include "format/raw.h"

#include <stddef.h>

/* The first MAX_UNIT_FUNCTIONS stay zero, for units that the runtime has not met. */
enum { MARKS_SIZE = MAX_UNIT_FUNCTIONS + (2 << 20) };

struct block {
  struct block *next;
  char *counters; /* the marks end here */
  struct raw_block *record;

  struct block *next_ended;
  struct thread_entry *thread;
  int thread_id;
  struct activation *active; /* the functions that its thread has run */
  struct region_state *regions;
  struct figure_state *figures;
};

/* Where the counters of a function or unit are, the same in every block. */
struct place {
  uint32_t segment;
  size_t segment_offset; /* from the segment's start */
  size_t offset;         /* from the block's `counters` */
};

extern struct block *all_blocks;

/* The address that code gives for a block's `counters`; the thread's %gs makes up the difference. */
extern uintptr_t counters_anchor;

/* From the thread pointer, or 0 if the executable has no near code. */
extern int32_t attached_flag_offset;

/* Some near code has counters that no block mirrors. It can run only while %gs is 0. */
extern bool has_stray_counters;

struct block *new_block(void);

struct place place_near(const void *address);
struct place place_far(size_t size);

/* An offset at which `size` bytes overlap other counters, for when memory has run out. */
size_t overlapping_offset(size_t size);

/* In the child of a fork: `own`, which may be null, starts afresh and the others are dropped. */
void blocks_restart(struct block *own);

#endif
