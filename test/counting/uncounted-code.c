// Module-level assembly, code built without the plugin and alignment padding are not counted, and
// calls of the first two are external. The oracle sees neither PLT stubs nor start-up files.
// RUN: %plain_cc -O2 -DWITHOUT_PLUGIN -c %s -o %t.o
// RUN: %oracle -o %t -O2 -falign-loops=64 %s %t.o --uncounted=in_assembly
// RUN: %check_report %t/counted.yaml
// EXPECT: sorted(functions) == ["callback", "main"]
// EXPECT: total.external_calls == {"in_assembly": 50, "without_plugin": 50}
// EXPECT: "other" not in total.classes

int without_plugin(int (*function)(int), int x);

#ifdef WITHOUT_PLUGIN
int without_plugin(int (*function)(int), int x) { return function(x) + function(x + 1); }
#else
__asm__(".text; .globl in_assembly; .type in_assembly, @function\n"
        "in_assembly: lea 1(%rdi), %eax; ret\n"
        ".size in_assembly, . - in_assembly");
int in_assembly(int x);

static int callback(int x) { return x * 3; }

int main(void) {
  int sum = 0;
  for (int i = 0; i < 50; i++)
    sum += without_plugin(callback, in_assembly(i));
  return sum & 63;
}
#endif
