// Metadata neither keeps dead code alive, which would not link here, nor is collected itself.
// DEFINE: %{check} = %oracle -o %t -O2 --step -ffunction-sections -fdata-sections -Wl,--gc-sections %s
// RUN: %{check} -fuse-ld=lld --variant= --variant=-fPIC
// RUN: %{check} -fuse-ld=bfd --variant= --variant=-fPIC
// RUN: %{check} -fuse-ld=gold

void missing(void);

__attribute__((noinline)) static void dead_helper(void) { missing(); }

void dead(void) {
  dead_helper();
  dead_helper();
}

__attribute__((noinline)) static int alive(int x) { return x - 1; }

int main(int argc, char **argv) { return alive(argc); }
