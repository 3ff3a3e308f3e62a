// RUN: not %count_cc -c %s -o %t.o --target=aarch64-linux-gnu 2>&1 | FileCheck %s -DTARGET=aarch64
// RUN: not %count_cc -c %s -o %t.o -O2 -m32 2>&1 | FileCheck %s -DTARGET=i386
// RUN: not %count_cc -c %s -o %t.o -mx32 2>&1 | FileCheck %s -DTARGET=gnux32
// RUN: not %count_cc -c %s -o %t.o --target=x86_64-windows-msvc 2>&1 | FileCheck %s -DTARGET=windows
// CHECK: error: icount: {{.*}}[[TARGET]]{{.*}}x86-64 Linux

int main(void) {}
