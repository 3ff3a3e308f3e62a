static volatile long sink, rounds = 5;

void work_in_handler(void) {
  for (long i = 0, n = rounds; i < n; i++)
    if (i & 1)
      sink += i;
}
