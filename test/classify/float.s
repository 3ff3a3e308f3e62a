# RUN: %check_table

# Scalar moves
movss (%rdi), %xmm0                 # IS: mov.f32 load=4
movsd %xmm0, (%rdi)                 # IS: mov.f64 store=8
vmovsd (%rdi), %xmm0                # IS: mov.f64 load=8
movsd %xmm1, %xmm0                  # IS: movrr.f64
movd %eax, %xmm0                    # IS: movrr.i32
movq %xmm0, %rax                    # IS: movrr.i64
vmovq (%rdi), %xmm0                 # IS: mov.i64 load=8
movhpd (%rdi), %xmm0                # IS: mov.f64 load=8
movlps %xmm0, (%rdi)                # IS: mov.f32x2 store=8
stmxcsr (%rdi)                      # IS: mov.i32 store=4

# Scalar arithmetic
addss %xmm1, %xmm0                  # IS: add.f32 flops=1
subsd (%rdi), %xmm0                 # IS: sub.f64 load=8 flops=1
vmulsd %xmm2, %xmm1, %xmm0          # IS: mul.f64 flops=1
divss (%rdi), %xmm0                 # IS: div.f32 load=4 flops=1
sqrtsd %xmm0, %xmm0                 # IS: sqrt.f64 flops=1
minss %xmm1, %xmm0                  # IS: minmax.f32 flops=1
vmaxsd %xmm2, %xmm1, %xmm0          # IS: minmax.f64 flops=1
vfmadd213sd (%rdi), %xmm1, %xmm0    # IS: fma.f64 load=8 flops=2
vfnmsub231ss %xmm2, %xmm1, %xmm0    # IS: fma.f32 flops=2
vfmaddsd %xmm3, %xmm2, %xmm1, %xmm0 # IS: fma.f64 flops=2
ucomisd %xmm1, %xmm0                # IS: cmp.f64
vcomiss (%rdi), %xmm0               # IS: cmp.f32 load=4
cmpltsd %xmm1, %xmm0                # IS: cmp.f64
roundsd $9, %xmm0, %xmm0            # IS: round.f64
rsqrtss %xmm0, %xmm0                # IS: math.f32

# Four conversions have classes of their own, at one integer width each.
cvtsi2sd %rax, %xmm0                # IS: cvtsi2sdq
vcvtsi2sdq (%rdi), %xmm1, %xmm0     # IS: cvtsi2sdq load=8
cvtsi2sd %eax, %xmm0                # IS: cvt
cvtsi2sdl (%rdi), %xmm0             # IS: cvt load=4
cvtsd2si %xmm0, %rax                # IS: cvtsd2siq
cvttsd2si (%rdi), %rax              # IS: cvtsd2siq load=8
vcvttsd2si %xmm0, %rax              # IS: cvtsd2siq
cvttsd2si %xmm0, %eax               # IS: cvt
cvtss2si %xmm0, %eax                # IS: cvtss2sil
vcvttss2si %xmm0, %eax              # IS: cvtss2sil
cvttss2si %xmm0, %rax               # IS: cvt
cvtsi2ss %eax, %xmm0                # IS: cvtsi2ssl
vcvtsi2ss %eax, %xmm17, %xmm16      # IS: cvtsi2ssl
cvtsi2ss %rax, %xmm0                # IS: cvt
vcvtusi2sd %rax, %xmm1, %xmm0       # IS: cvt
cvtss2sd (%rdi), %xmm0              # IS: cvt load=4
vcvtdq2pd (%rdi), %ymm0             # IS: cvt load=16
vcvtps2ph $0, %ymm0, (%rdi)         # IS: cvt store=16

# x87 works on 80 bits, whatever the size in memory.
fldt (%rdi)                         # IS: mov.f80 load=10
flds (%rdi)                         # IS: mov.f80 load=4
fstpt (%rdi)                        # IS: mov.f80 store=10
fstl (%rdi)                         # IS: mov.f80 store=8
fldz                                # IS: mov.f80
fld1                                # IS: mov.f80
fld %st(1)                          # IS: movrr.f80
fstp %st(0)                         # IS: movrr.f80
fxch %st(1)                         # IS: movrr.f80
faddp                               # IS: add.f80 flops=1
fiaddl (%rdi)                       # IS: add.f80 load=4 flops=1
fsubrl (%rdi)                       # IS: sub.f80 load=8 flops=1
fmul %st(1), %st                    # IS: mul.f80 flops=1
fdivrp                              # IS: div.f80 flops=1
fsqrt                               # IS: sqrt.f80 flops=1
fchs                                # IS: xor.f80
fabs                                # IS: abs.f80
fucomip %st(1), %st                 # IS: cmp.f80
fcmovb %st(1), %st                  # IS: cmov.f80
frndint                             # IS: round.f80
fprem                               # IS: math.f80
fsin                                # IS: math.f80
fildll (%rdi)                       # IS: cvt load=8
fistpl (%rdi)                       # IS: cvt store=4
fnstcw (%rdi)                       # IS: mov.i16 store=2
fldcw (%rdi)                        # IS: mov.i16 load=2
fnstsw %ax                          # IS: movrr.i16
