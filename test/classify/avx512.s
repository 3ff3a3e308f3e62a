# RUN: %check_table

# Arithmetic
vfmadd231pd %zmm2, %zmm1, %zmm0            # IS: fma.f64x8 flops=16
vfmadd231ps %zmm2, %zmm1, %zmm0            # IS: fma.f32x16 flops=32
vaddpd {rz-sae}, %zmm2, %zmm1, %zmm0       # IS: add.f64x8 flops=8
vaddsd {rz-sae}, %xmm2, %xmm1, %xmm0       # IS: add.f64 flops=1
vmulps %ymm18, %ymm17, %ymm16              # IS: mul.f32x8 flops=8
vmulpd (%rdi){1to8}, %zmm1, %zmm0          # IS: mul.f64x8 load=8 flops=8
vaddph %zmm2, %zmm1, %zmm0                 # IS: add.f16x32 flops=32
vsqrtsh %xmm2, %xmm1, %xmm0                # IS: sqrt.f16 flops=1
vrndscalepd $1, %zmm0, %zmm0               # IS: round.f64x8
vrcp14ps %zmm0, %zmm0                      # IS: math.f32x16
vpaddb %zmm2, %zmm1, %zmm0                 # IS: add.i8x64
vpmullq %zmm2, %zmm1, %zmm0                # IS: mul.i64x8
vpdpbusd %zmm2, %zmm1, %zmm0               # IS: mul.i32x16
vprold $1, %zmm0, %zmm0                    # IS: shift.i32x16
vpopcntq %zmm0, %zmm0                      # IS: bit.i64x8
vcvtqq2pd %zmm0, %zmm0                     # IS: cvt

# Whole registers
vmovapd %zmm1, %zmm0                       # IS: movrr.v512 pd
vmovdqu8 (%rdi), %zmm0                     # IS: mov.v512 int load=64
vpxord %zmm0, %zmm0, %zmm0                 # IS: xor.v512 int
vpandq (%rdi){1to8}, %zmm1, %zmm0          # IS: and.v512 int load=8
vpternlogd $150, %zmm2, %zmm1, %zmm0       # IS: ternlog.v512 int

# Masked lanes count as active.
vaddpd %zmm2, %zmm1, %zmm0 {%k1}           # IS: add.f64x8 flops=8 masked
vfmadd213ps (%rdi), %zmm1, %zmm0 {%k1} {z} # IS: fma.f32x16 load=64 flops=32 masked
vdivsd %xmm2, %xmm1, %xmm0 {%k1}           # IS: div.f64 flops=1 masked
vmovups (%rdi), %zmm0 {%k1} {z}            # IS: mov.v512 ps load=64 masked
vmovups %zmm0, (%rdi) {%k1}                # IS: mov.v512 ps store=64 masked
vmovss %xmm0, (%rdi) {%k1}                 # IS: mov.f32 store=4 masked
vcompresspd %zmm0, (%rdi) {%k1}            # IS: shuffle.f64x8 store=64 masked
vpmovqb %zmm0, (%rdi) {%k1}                # IS: shuffle.i8x64 store=8 masked
vgatherdps (%rdi,%zmm1,4), %zmm0 {%k1}     # IS: gather.f32x16 load=64 masked
vpgatherqd (%rdi,%zmm1,4), %ymm0 {%k1}     # IS: gather.i32x8 load=32 masked
vscatterdpd %zmm0, (%rdi,%ymm1,8) {%k1}    # IS: scatter.f64x8 store=64 masked

# Shuffles
vpermt2pd %zmm2, %zmm1, %zmm0              # IS: shuffle.f64x8
vextractf64x4 $1, %zmm0, %ymm1             # IS: shuffle.f64x8
vbroadcasti32x4 (%rdi), %zmm0              # IS: shuffle.i32x16 load=16
vpbroadcastd %eax, %zmm0                   # IS: shuffle.i32x16
valignq $1, %zmm2, %zmm1, %zmm0            # IS: shuffle.i64x8

# Mask registers
vcmppd $1, %zmm1, %zmm0, %k1               # IS: cmp.f64x8
vpcmpd $1, %zmm1, %zmm0, %k1               # IS: cmp.i32x16
vpcmpub $1, %ymm1, %ymm0, %k1              # IS: cmp.i8x32
vptestnmw %zmm1, %zmm0, %k1                # IS: test.i16x32
vpmovb2m %zmm0, %k1                        # IS: bit.i8x64
kmovw %eax, %k1                            # IS: movrr.i16
kmovq %k1, (%rdi)                          # IS: mov.i64 store=8
kandb %k2, %k1, %k0                        # IS: and.i8
kxnorw %k0, %k0, %k1                       # IS: xor.i16
kortestd %k1, %k1                          # IS: test.i32
kshiftrq $1, %k1, %k1                      # IS: shift.i64
