/* Statistic events within nested contexts, in the format that libFirm's statev_sql.py loads. Link
 * with -licount_events.
 *
 * Everything here vanishes, arguments included, without -DFIRM_STATISTICS or with -DDISABLE_STATEV.
 * Contexts and timers belong to the calling thread. */
#ifndef ICOUNT_STATEV_H
#define ICOUNT_STATEV_H

#include <stddef.h>

enum stat_ev_clock { STAT_EV_TICKS, STAT_EV_INSTRUCTIONS };

#if defined(FIRM_STATISTICS) && !defined(DISABLE_STATEV)

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Nonzero while a log is open. */
extern int stat_ev_enabled;

/* Opens PREFIX.ev or PREFIX.ev.gz, after ending a log that is still open. Only keys in which the
 * POSIX extended regex `filter` finds a match are logged; null passes all. Returns 0, or -1 after a
 * message on stderr. */
int stat_ev_begin(const char *prefix, const char *filter);
int stat_ev_begin_gz(const char *prefix, const char *filter);
void stat_ev_flush(void);
void stat_ev_end(void);

/* Chooses what timers measure. Returns -1 after a message on stderr, and changes nothing, if
 * instructions are asked for and no counted code has run. */
int stat_ev_set_clock(enum stat_ev_clock clock);

/* The formatter of stat_ev_ctx_push_fobj works as snprintf does. The default prints the address. */
void stat_ev_set_formatter(int (*formatter)(char *text, size_t size, const void *object));

/* While this is on, each region of icount.h is a context, with its cost as events. */
void stat_ev_log_regions(int on);

/* The time between the two, less nested timers and logging. A null name logs nothing. */
void stat_ev_tim_push(void);
void stat_ev_tim_pop(const char *name);

/* Wide enough for every signed and unsigned 64-bit value. */
__extension__ typedef __int128 __icount_ev_integer;

void __icount_ev_push_text(const char *key, const char *value);
void __icount_ev_push_format(const char *key, const char *format, ...);
void __icount_ev_push_object(const char *key, const void *object);
void __icount_ev_pop(const char *key);
void __icount_ev_int(const char *name, __icount_ev_integer value);
void __icount_ev_double(const char *name, double value);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#define ICOUNT_IF_LOGGING_(call) (stat_ev_enabled ? (call) : (void)0)
#define stat_ev_do(expr) (stat_ev_enabled ? ((void)(expr), 1) : __icount_ev_zero())
#define stat_ev_cnt_decl(var) long stat_ev_cnt_var_##var = 0
#define stat_ev_cnt_inc(var) ((void)++stat_ev_cnt_var_##var)

#else

#define stat_ev_enabled 0
#define stat_ev_begin(prefix, filter) __icount_ev_zero()
#define stat_ev_begin_gz(prefix, filter) __icount_ev_zero()
#define stat_ev_flush() ((void)0)
#define stat_ev_end() ((void)0)
#define stat_ev_set_clock(clock) __icount_ev_zero()
#define stat_ev_set_formatter(formatter) ((void)0)
#define stat_ev_log_regions(on) ((void)0)
#define stat_ev_tim_push() ((void)0)
#define stat_ev_tim_pop(name) ((void)0)

#define ICOUNT_IF_LOGGING_(call) ((void)0)
#define stat_ev_do(expr) __icount_ev_zero()
#define stat_ev_cnt_decl(var) ((void)0)
#define stat_ev_cnt_inc(var) ((void)0)

#endif

/* A zero that a statement may discard without a warning. */
static __inline__ __attribute__((always_inline, no_instrument_function, unused)) int
__icount_ev_zero(void) {
  return 0;
}

#define stat_ev_if if (stat_ev_enabled)

/* The arguments of these are evaluated only while a log is open. */
#define stat_ev_ctx_push(key) stat_ev_ctx_push_str(key, NULL)
#define stat_ev_ctx_push_str(key, text) ICOUNT_IF_LOGGING_(__icount_ev_push_text(key, text))
#define stat_ev_ctx_push_fmt(key, ...) ICOUNT_IF_LOGGING_(__icount_ev_push_format(key, __VA_ARGS__))
#define stat_ev_ctx_push_fobj(key, object) ICOUNT_IF_LOGGING_(__icount_ev_push_object(key, object))
#define stat_ev_ctx_pop(key) ICOUNT_IF_LOGGING_(__icount_ev_pop(key))

#define stat_ev_int(name, value)                                                                   \
  ICOUNT_IF_LOGGING_(__icount_ev_int(name, (__icount_ev_integer)(value)))
#define stat_ev_dbl(name, value) ICOUNT_IF_LOGGING_(__icount_ev_double(name, (double)(value)))
#define stat_ev_ull(name, value) stat_ev_int(name, (unsigned long long)(value))
#define stat_ev_emit(name, value) stat_ev_dbl(name, value)
#define stat_ev(name) stat_ev_int(name, 0)
#define stat_ev_cnt_done(var, name) stat_ev_int(name, stat_ev_cnt_var_##var)

#endif
