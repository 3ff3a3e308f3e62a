# RUN: %check_table

# Whole registers keep their spelling, for perf-counter.h.
movaps %xmm1, %xmm0                     # IS: movrr.v128 ps
movupd (%rdi), %xmm0                    # IS: mov.v128 pd load=16
movdqa %xmm0, (%rdi)                    # IS: mov.v128 int store=16
vmovups %ymm0, (%rdi)                   # IS: mov.v256 ps store=32
vmovntdq %ymm0, (%rdi)                  # IS: mov.v256 int store=32
vmaskmovpd (%rdi), %ymm1, %ymm0         # IS: mov.v256 pd load=32
vpmaskmovd %ymm0, %ymm1, (%rdi)         # IS: mov.v256 int store=32
maskmovdqu %xmm1, %xmm0                 # IS: mov.v128 int store=16
xorps %xmm0, %xmm0                      # IS: xor.v128 ps
vxorpd %ymm0, %ymm0, %ymm0              # IS: xor.v256 pd
pxor %xmm0, %xmm0                       # IS: xor.v128 int
andnpd (%rdi), %xmm0                    # IS: and.v128 pd load=16
vpand %ymm2, %ymm1, %ymm0               # IS: and.v256 int
orps %xmm1, %xmm0                       # IS: or.v128 ps
vptest %ymm1, %ymm0                     # IS: test.v256 int
psrldq $8, %xmm0                        # IS: shift.v128 int
vextractf128 $1, %ymm0, (%rdi)          # IS: shuffle.v256 int store=16
vinserti128 $1, %xmm1, %ymm0, %ymm0     # IS: shuffle.v256 int
aesenc %xmm1, %xmm0                     # IS: crypto.v128 int
sha256rnds2 %xmm1, %xmm2                # IS: crypto.v128 int
vzeroupper                              # IS: other

# Floating point
addps %xmm1, %xmm0                      # IS: add.f32x4 flops=4
vaddpd (%rdi), %ymm1, %ymm0             # IS: add.f64x4 load=32 flops=4
haddpd %xmm1, %xmm0                     # IS: add.f64x2 flops=2
vaddsubps %ymm2, %ymm1, %ymm0           # IS: add.f32x8 flops=8
subpd %xmm1, %xmm0                      # IS: sub.f64x2 flops=2
vmulps %ymm2, %ymm1, %ymm0              # IS: mul.f32x8 flops=8
vdivpd %xmm2, %xmm1, %xmm0              # IS: div.f64x2 flops=2
vsqrtps %ymm0, %ymm0                    # IS: sqrt.f32x8 flops=8
maxps %xmm1, %xmm0                      # IS: minmax.f32x4 flops=4
vfmadd231pd %ymm2, %ymm1, %ymm0         # IS: fma.f64x4 flops=8
vfmaddsub132ps %xmm2, %xmm1, %xmm0      # IS: fma.f32x4 flops=8
dpps $255, %xmm1, %xmm0                 # IS: fma.f32x4 flops=8
vcmpltps %ymm2, %ymm1, %ymm0            # IS: cmp.f32x8
vrcpps %ymm0, %ymm0                     # IS: math.f32x8
movmskpd %xmm0, %eax                    # IS: bit.f64x2

# Integers take the lanes of their result.
paddb %xmm1, %xmm0                      # IS: add.i8x16
vpaddsw %ymm2, %ymm1, %ymm0             # IS: add.i16x16
paddq (%rdi), %xmm0                     # IS: add.i64x2 load=16
pavgb %xmm1, %xmm0                      # IS: add.i8x16
vpsubd %ymm2, %ymm1, %ymm0              # IS: sub.i32x8
pmullw %xmm1, %xmm0                     # IS: mul.i16x8
pmuludq %xmm1, %xmm0                    # IS: mul.i64x2
pmaddwd %xmm1, %xmm0                    # IS: mul.i32x4
pclmulqdq $0, %xmm1, %xmm0              # IS: mul.i64x2
pminsd %xmm1, %xmm0                     # IS: minmax.i32x4
vpmaxub %ymm2, %ymm1, %ymm0             # IS: minmax.i8x32
pcmpeqd %xmm0, %xmm0                    # IS: cmp.i32x4
pcmpistri $0, (%rdi), %xmm0             # IS: cmp.i8x16 load=16
psraw $1, %xmm0                         # IS: shift.i16x8
vpsllvq %ymm2, %ymm1, %ymm0             # IS: shift.i64x4
pabsd %xmm0, %xmm0                      # IS: abs.i32x4
psadbw %xmm1, %xmm0                     # IS: abs.i16x8
vpmovmskb %ymm0, %eax                   # IS: bit.i8x32
paddw %mm1, %mm0                        # IS: add.i16x4
movq (%rdi), %mm0                       # IS: mov.i64 load=8

# Shuffles. A broadcast reads one element.
shufps $0, %xmm1, %xmm0                 # IS: shuffle.f32x4
unpckhpd %xmm1, %xmm0                   # IS: shuffle.f64x2
movhlps %xmm1, %xmm0                    # IS: shuffle.f32x4
movddup (%rdi), %xmm0                   # IS: shuffle.f64x2 load=8
vbroadcastss (%rdi), %ymm0              # IS: shuffle.f32x8 load=4
vbroadcastsd %xmm0, %ymm0               # IS: shuffle.f64x4
vpbroadcastb (%rdi), %ymm0              # IS: shuffle.i8x32 load=1
vblendvpd %ymm3, %ymm2, %ymm1, %ymm0    # IS: shuffle.f64x4
vpermq $0, %ymm0, %ymm0                 # IS: shuffle.i64x4
pshufb %xmm1, %xmm0                     # IS: shuffle.i8x16
pshufd $0, %xmm0, %xmm0                 # IS: shuffle.i32x4
punpcklbw %xmm1, %xmm0                  # IS: shuffle.i8x16
punpckldq %xmm1, %xmm0                  # IS: shuffle.i32x4
punpckhqdq %xmm1, %xmm0                 # IS: shuffle.i64x2
packuswb %xmm1, %xmm0                   # IS: shuffle.i8x16
vpmovzxbd (%rdi), %ymm0                 # IS: shuffle.i32x8 load=8
pinsrw $1, (%rdi), %xmm0                # IS: shuffle.i16x8 load=2
pextrd $1, %xmm0, (%rdi)                # IS: shuffle.i32x4 store=4

# A gather is one load of all its lanes.
vgatherdpd %ymm2, (%rdi,%xmm1,8), %ymm0 # IS: gather.f64x4 load=32
vgatherdps %ymm2, (%rdi,%ymm1,4), %ymm0 # IS: gather.f32x8 load=32
vgatherqps %xmm2, (%rdi,%ymm1,4), %xmm0 # IS: gather.f32x4 load=16
vpgatherqd %xmm2, (%rdi,%xmm1,4), %xmm0 # IS: gather.i32x2 load=8
