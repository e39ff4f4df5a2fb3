#include "textflag.h"

// Go's assembler has no names for these instructions. Operands are register numbers, the
// destination last. A name that ends in 2 works on the upper half of a register.
#define SADDW(m, n, d)   WORD $(0x0E201000 | (m)<<16 | (n)<<5 | (d))
#define SADDW2(m, n, d)  WORD $(0x4E201000 | (m)<<16 | (n)<<5 | (d))
#define SSUBW(m, n, d)   WORD $(0x0E203000 | (m)<<16 | (n)<<5 | (d))
#define SSUBW2(m, n, d)  WORD $(0x4E203000 | (m)<<16 | (n)<<5 | (d))
#define UMULL8(m, n, d)  WORD $(0x2E20C000 | (m)<<16 | (n)<<5 | (d))
#define UMULL82(m, n, d) WORD $(0x6E20C000 | (m)<<16 | (n)<<5 | (d))
#define SQXTUN(n, d)     WORD $(0x2E212800 | (n)<<5 | (d))
#define SQXTUN2(n, d)    WORD $(0x6E212800 | (n)<<5 | (d))
#define RSHRN7(n, d)     WORD $(0x0F098C00 | (n)<<5 | (d))
#define RSHRN72(n, d)    WORD $(0x4F098C00 | (n)<<5 | (d))
#define SQRSHRN7(n, d)   WORD $(0x0F199C00 | (n)<<5 | (d))
#define SQRSHRN72(n, d)  WORD $(0x4F199C00 | (n)<<5 | (d))
#define SQXTN(n, d)      WORD $(0x0E214800 | (n)<<5 | (d))
#define SQXTN2(n, d)     WORD $(0x4E214800 | (n)<<5 | (d))
#define SMULL8(m, n, d)  WORD $(0x0E20C000 | (m)<<16 | (n)<<5 | (d))
#define SMULL82(m, n, d) WORD $(0x4E20C000 | (m)<<16 | (n)<<5 | (d))
#define SMAX8(m, n, d)   WORD $(0x4E206400 | (m)<<16 | (n)<<5 | (d))
#define SMAX32(m, n, d)  WORD $(0x4EA06400 | (m)<<16 | (n)<<5 | (d))
#define SMIN32(m, n, d)  WORD $(0x4EA06C00 | (m)<<16 | (n)<<5 | (d))
#define SRSHR6(n, d)     WORD $(0x4F3A2400 | (n)<<5 | (d))
#define MLA32(m, n, d)   WORD $(0x4EA09400 | (m)<<16 | (n)<<5 | (d))
#define SDOT(m, lane, n, d) WORD $(0x4F80E000 | ((lane)&1)<<21 | (m)<<16 | ((lane)>>1)<<11 | (n)<<5 | (d))

// APPLY_ROW applies 128 weights of the next row at R9 to the sums in V0 to V15.
#define APPLY_ROW(LOW, HIGH) \
	MOVHU.P 2(R9), R11                                    \
	MADD    R3, R2, R11, R11                              \
	VLD1.P  64(R11), [V16.B16, V17.B16, V18.B16, V19.B16] \
	VLD1    (R11), [V20.B16, V21.B16, V22.B16, V23.B16]   \
	LOW(16, 0, 0); HIGH(16, 1, 1)                         \
	LOW(17, 2, 2); HIGH(17, 3, 3)                         \
	LOW(18, 4, 4); HIGH(18, 5, 5)                         \
	LOW(19, 6, 6); HIGH(19, 7, 7)                         \
	LOW(20, 8, 8); HIGH(20, 9, 9)                         \
	LOW(21, 10, 10); HIGH(21, 11, 11)                     \
	LOW(22, 12, 12); HIGH(22, 13, 13)                     \
	LOW(23, 14, 14); HIGH(23, 15, 15)

// func updateRowsNEON(dst, src []int16, table []int8, added, removed []Row)
TEXT ·updateRowsNEON(SB), NOSPLIT, $0-120
	MOVD dst_base+0(FP), R0
	MOVD dst_len+8(FP), R3
	MOVD src_base+24(FP), R1
	MOVD table_base+48(FP), R2
	LSR  $7, R3, R4

tile:
	CBZ    R4, done
	VLD1.P 64(R1), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1.P 64(R1), [V4.H8, V5.H8, V6.H8, V7.H8]
	VLD1.P 64(R1), [V8.H8, V9.H8, V10.H8, V11.H8]
	VLD1.P 64(R1), [V12.H8, V13.H8, V14.H8, V15.H8]
	MOVD   added_base+72(FP), R9
	MOVD   added_len+80(FP), R10
	CBZ    R10, addedDone

add:
	APPLY_ROW(SADDW, SADDW2)
	SUB  $1, R10
	CBNZ R10, add

addedDone:
	MOVD removed_base+96(FP), R9
	MOVD removed_len+104(FP), R10
	CBZ  R10, removedDone

remove:
	APPLY_ROW(SSUBW, SSUBW2)
	SUB  $1, R10
	CBNZ R10, remove

removedDone:
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	VST1.P [V4.H8, V5.H8, V6.H8, V7.H8], 64(R0)
	VST1.P [V8.H8, V9.H8, V10.H8, V11.H8], 64(R0)
	VST1.P [V12.H8, V13.H8, V14.H8, V15.H8], 64(R0)
	ADD    $128, R2
	SUB    $1, R4
	B      tile

done:
	RET

// func multiplyHalvesNEON(dst []uint8, first, second []int16)
TEXT ·multiplyHalvesNEON(SB), NOSPLIT, $0-72
	MOVD  dst_base+0(FP), R0
	MOVD  dst_len+8(FP), R3
	MOVD  first_base+24(FP), R1
	MOVD  second_base+48(FP), R2
	VMOVI $127, V31.B16
	LSR   $4, R3
	CBZ   R3, done

next:
	VLD1.P 32(R1), [V0.H8, V1.H8]
	VLD1.P 32(R2), [V2.H8, V3.H8]
	SQXTUN(0, 4); SQXTUN2(1, 4)
	SQXTUN(2, 5); SQXTUN2(3, 5)
	VUMIN  V31.B16, V4.B16, V4.B16
	VUMIN  V31.B16, V5.B16, V5.B16
	UMULL8(5, 4, 0); UMULL82(5, 4, 1)
	RSHRN7(0, 2); RSHRN72(1, 2)
	VST1.P [V2.B16], 16(R0)
	SUB    $1, R3
	CBNZ   R3, next

done:
	RET

// GROUP adds the products of four inputs, a lane of V8, to the four sums from V(first) on.
// No input is above 127, so the signed instruction serves.
#define GROUP(lane, first) \
	VLD1.P 64(R3), [V16.B16, V17.B16, V18.B16, V19.B16]      \
	SDOT(8, lane, 16, first); SDOT(8, lane, 17, first+1)     \
	SDOT(8, lane, 18, first+2); SDOT(8, lane, 19, first+3)

// func denseNEON(out, biases *[DenseOutputs]int32, in []uint8, weights []int8)
TEXT ·denseNEON(SB), NOSPLIT, $0-64
	MOVD  out+0(FP), R0
	MOVD  biases+8(FP), R1
	MOVD  in_base+16(FP), R2
	MOVD  in_len+24(FP), R4
	MOVD  weights_base+40(FP), R3
	VLD1  (R1), [V0.S4, V1.S4, V2.S4, V3.S4]
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	LSR   $4, R4
	CBZ   R4, done

next:
	VLD1.P 16(R2), [V8.B16]
	GROUP(0, 0)
	GROUP(1, 4)
	GROUP(2, 0)
	GROUP(3, 4)
	SUB    $1, R4
	CBNZ   R4, next

done:
	VADD V4.S4, V0.S4, V0.S4
	VADD V5.S4, V1.S4, V1.S4
	VADD V6.S4, V2.S4, V2.S4
	VADD V7.S4, V3.S4, V3.S4
	VST1 [V0.S4, V1.S4, V2.S4, V3.S4], (R0)
	RET

// func activateNEON(dst *[2 * DenseOutputs]uint8, sums *[DenseOutputs]int32)
TEXT ·activateNEON(SB), NOSPLIT, $0-16
	MOVD  dst+0(FP), R0
	MOVD  sums+8(FP), R1
	VLD1  (R1), [V0.S4, V1.S4, V2.S4, V3.S4]
	VMOVI $0, V30.B16
	VMOVI $127, V31.B16
	SQRSHRN7(0, 4); SQRSHRN72(1, 4)
	SQRSHRN7(2, 5); SQRSHRN72(3, 5)
	SQXTN(4, 6); SQXTN2(5, 6)
	SMAX8(30, 6, 0)
	SMULL8(6, 6, 4); SMULL82(6, 6, 5)
	RSHRN7(4, 1); RSHRN72(5, 1)
	VUMIN V31.B16, V1.B16, V1.B16
	VST1  [V0.B16, V1.B16], (R0)
	RET

// func clampedDotNEON(sums, weights []int32, low, high int32) int32
TEXT ·clampedDotNEON(SB), NOSPLIT, $0-60
	MOVD  sums_base+0(FP), R0
	MOVD  sums_len+8(FP), R4
	MOVD  weights_base+24(FP), R1
	MOVW  low+48(FP), R2
	MOVW  high+52(FP), R3
	VDUP  R2, V30.S4
	VDUP  R3, V31.S4
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	LSR   $3, R4
	CBZ   R4, done

next:
	VLD1.P 32(R0), [V0.S4, V1.S4]
	VLD1.P 32(R1), [V2.S4, V3.S4]
	SMIN32(31, 0, 0); SMAX32(30, 0, 0); SRSHR6(0, 0); MLA32(2, 0, 4)
	SMIN32(31, 1, 1); SMAX32(30, 1, 1); SRSHR6(1, 1); MLA32(3, 1, 5)
	SUB    $1, R4
	CBNZ   R4, next

done:
	VADD  V5.S4, V4.S4, V4.S4
	VADDV V4.S4, V4
	VMOV  V4.S[0], R0
	MOVW  R0, ret+56(FP)
	RET
