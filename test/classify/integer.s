# RUN: %check_table

# Moves take the width of their destination.
movb $1, %al               # IS: mov.i8
movw %ax, (%rdi)           # IS: mov.i16 store=2
movl (%rdi), %eax          # IS: mov.i32 load=4
movq $0, (%rdi)            # IS: mov.i64 store=8
movabsq $0x123456789, %rax # IS: mov.i64
movabsl 0x123456789, %eax  # IS: mov.i32 load=4
movl %esi, %eax            # IS: movrr.i32
movq %rsp, %rbp            # IS: movrr.i64
movzbl (%rdi), %eax        # IS: mov.i32 load=1
movswq (%rdi), %rax        # IS: mov.i64 load=2
movzbl %al, %eax           # IS: movrr.i32
movslq %eax, %rax          # IS: movrr.i64
movbel (%rdi), %eax        # IS: mov.i32 load=4
movntiq %rax, (%rdi)       # IS: mov.i64 store=8
cltq                       # IS: movrr.i64
cwtl                       # IS: movrr.i32
cltd                       # IS: movrr.i32
cqto                       # IS: movrr.i64
xchgq %rax, %rbx           # IS: movrr.i64
cmovel %esi, %eax          # IS: cmov.i32
cmovgq (%rdi), %rax        # IS: cmov.i64 load=8
sete %al                   # IS: set.i8
setb (%rdi)                # IS: set.i8 store=1
leaq 8(%rdi,%rsi,4), %rax  # IS: lea
leal 1(%rdi), %eax         # IS: lea

# Arithmetic
addb %al, %bl              # IS: add.i8
addq $8, %rsp              # IS: add.i64
addl %eax, (%rdi)          # IS: add.i32 load=4 store=4
adcq (%rdi), %rax          # IS: add.i64 load=8
adoxq %rsi, %rax           # IS: add.i64
incw (%rdi)                # IS: add.i16 load=2 store=2
subl %esi, %eax            # IS: sub.i32
sbbl %eax, %eax            # IS: sub.i32
decq %rcx                  # IS: sub.i64
negl %eax                  # IS: sub.i32
cmpb $0, (%rdi)            # IS: cmp.i8 load=1
cmpq $1, %rax              # IS: cmp.i64
mulb %cl                   # IS: mul.i8
mulq (%rdi)                # IS: mul.i64 load=8
imull $3, (%rdi), %eax     # IS: mul.i32 load=4
mulxq %rsi, %rax, %rbx     # IS: mul.i64
divb %cl                   # IS: div.i8
idivl (%rdi)               # IS: div.i32 load=4
divq %rcx                  # IS: div.i64

# Logic. A zero idiom is the instruction that it is written as.
xorl %eax, %eax            # IS: xor.i32
andq $-16, %rsp            # IS: and.i64
andnl %eax, %ebx, %ecx     # IS: and.i32
orb $1, (%rdi)             # IS: or.i8 load=1 store=1
notq %rax                  # IS: not.i64
testb $1, (%rdi)           # IS: test.i8 load=1
btl %esi, %eax             # IS: test.i32
shlq %cl, %rax             # IS: shift.i64
sarb (%rdi)                # IS: shift.i8 load=1 store=1
shrxl %eax, (%rdi), %ecx   # IS: shift.i32 load=4
shldq $3, %rax, %rbx       # IS: shift.i64
rolw $8, %ax               # IS: shift.i16
rorxq $7, %rax, %rbx       # IS: shift.i64
btsq %rsi, %rax            # IS: bit.i64
popcntl %eax, %eax         # IS: bit.i32
tzcntq (%rdi), %rax        # IS: bit.i64 load=8
bsrl %eax, %eax            # IS: bit.i32
bswapq %rax                # IS: bit.i64
blsrq %rax, %rax           # IS: bit.i64
pextl %eax, %ebx, %ecx     # IS: bit.i32
crc32b (%rdi), %eax        # IS: crypto.i32 load=1

# Atomic operations
lock incl (%rdi)           # IS: atomic.i32 load=4 store=4
lock xaddq %rax, (%rdi)    # IS: atomic.i64 load=8 store=8
lock cmpxchgb %cl, (%rdi)  # IS: atomic.i8 load=1 store=1
lock cmpxchg16b (%rdi)     # IS: atomic.i64x2 load=16 store=16
xchgl %eax, (%rdi)         # IS: atomic.i32 load=4 store=4
xaddl %eax, (%rdi)         # IS: add.i32 load=4 store=4
mfence                     # IS: other

# String instructions add no accesses when they repeat.
movsq                      # IS: mov.i64 load=8 store=8
movsl                      # IS: mov.i32 load=4 store=4
cmpsl                      # IS: cmp.i32 2loads=8
stosb                      # IS: mov.i8 store=1
rep movsb                  # IS: mov.i8
rep stosq                  # IS: mov.i64
repe cmpsb                 # IS: cmp.i8
repne scasb                # IS: cmp.i8

# Hints access nothing.
nop                        # IS: other
nopw 0(%rax,%rax)          # IS: other
endbr64                    # IS: other
pause                      # IS: other
prefetcht0 (%rdi)          # IS: prefetch.i8
prefetchw (%rdi)           # IS: prefetch.i8
clflush (%rdi)             # IS: other
rdtsc                      # IS: other
cpuid                      # IS: other
