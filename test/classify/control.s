# RUN: %check_table

# The stack
pushq %rbp                 # IS: push store=8
pushq $1                   # IS: push store=8
pushq (%rdi)               # IS: push load=8 store=8
pushw %ax                  # IS: push store=2
pushfq                     # IS: push store=8
popq %rbp                  # IS: pop load=8
popq (%rdi)                # IS: pop load=8 store=8
popfq                      # IS: pop load=8
leave                      # IS: pop load=8

# Calls and jumps
call .                     # IS: call store=8 >call
call *%rax                 # IS: call store=8 indirect >call
call *8(%rax)              # IS: call load=8 store=8 indirect >call
ret                        # IS: ret load=8 >return
ret $8                     # IS: ret load=8 >return
rep ret                    # IS: ret load=8 >return
jmp .                      # IS: jmp >jump
jmp *%rax                  # IS: jmp >jump
notrack jmp *(%rax,%rcx,8) # IS: jmp load=8 >jump
ljmpl *(%rax)              # IS: ljmp load=6 >jump
jne .                      # IS: cjmp >branch
jp .                       # IS: cjmp >branch
jrcxz .                    # IS: cjmp >branch
loop .                     # IS: cjmp >branch
xbegin .                   # IS: cjmp >branch
xend                       # IS: other
xabort $1                  # IS: other

# The kernel
syscall                    # IS: other >system
int $0x80                  # IS: other >system
int3                       # IS: other >system
ud2                        # IS: other >system
ud1l 2(%eax), %eax         # IS: other >system
hlt                        # IS: other >system

# Segments
movq %fs:0, %rax           # IS: mov.i64 load=8
movq %gs:0, %rax           # IS: mov.i64 load=8 gs
movw %ax, %gs              # IS: movrr.i16 gs
pushq %gs                  # IS: push store=8 gs
rdgsbase %rax              # IS: other gs
wrgsbase %rax              # IS: other gs
rdfsbase %rax              # IS: other

# An instruction that is cut short
.byte 0x48, 0x8b           # IS: undecodable
