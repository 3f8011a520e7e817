"""What the tables of timing and hazards ask of a generation."""

from gpudsl import Capability, Parameter

# --- Costs, in the processor's own cycles ---
TRANS_UNIT = Capability("transcendentals have a unit of their own, beside the VALU")
SALU_LATENCY = Parameter(1, "of scalar arithmetic")
SALU_FLOAT_LATENCY = Parameter(4, "of scalar arithmetic on floats")
VALU_LATENCY = Parameter(1, "of most vector arithmetic")
WIDE_LATENCY = Parameter(2, "of 64-bit shifts and comparisons")
CONVERT_LATENCY = Parameter(4, "of a conversion to or from f32")
QUARTER_LATENCY = Parameter(4, "of the sliding sums of differences")
MULTIPLY_LATENCY = Parameter(4, "of a product of 32-bit integers")
TRANS_LATENCY = Parameter(4, "of a transcendental of 16 or 32 bits")
SCALAR_TRANS_LATENCY = Parameter(7, "of a transcendental in scalar registers")
DIVIDE_STEP_LATENCY = Parameter(16, "of v_div_scale_f32 and v_div_fmas_f32")
F64_LATENCY = Parameter(8, "of most arithmetic on f64")
F64_STEP_LATENCY = Parameter(16, "of a step of a division or a reduction in f64")
F64_CONVERT_LATENCY = Parameter(4, "of a conversion to or from f64")
F64_TRANS_LATENCY = Parameter(16, "of a reciprocal or a root in f64")
BRANCH_LATENCY = Parameter(8, "of a branch")
EXPORT_LATENCY = Parameter(4, "of an export")
LDS_LATENCY = Parameter(5, "of an LDS access without bank conflicts")
SMEM_LATENCY = Parameter(5, "of a scalar access that hits its cache")
VMEM_LATENCY = Parameter(80, "of a vector access")

# --- Counters ---
STORE_COUNTER = Capability("stores have a counter of their own, where they shared that of loads")
SPLIT_COUNTERS = Capability("each kind of access has its own counter and its own wait")
ORDERED_FLAT = Capability("a flat access finishes in order with the others of each counter")
STORES_HOLD_DATA = Capability("a vector store reads its data late, under expcnt")

# --- Wait states ---
LONGEST_NOP = Parameter(8, "the most wait states that one s_nop gives")
MANUAL_WAIT_STATES = Capability("the hardware checks only some dependencies between ALUs")
SETREG_STATES = Parameter(1, "the wait states between two writes of a hardware register")
WIDE_STORE_STATES = Parameter(0, "the wait states before a wide store's data is overwritten")
LATE_SMEM_SOURCES = Capability("a scalar load does not wait for an SGPR that the VALU writes")
LATE_VMEM_SOURCES = Capability("a vector access does not wait for an SGPR that the VALU writes")
LATE_M0_MESSAGES = Capability("messages and GDS do not wait for m0")
LATE_M0_INDEXES = Capability("nor do interpolation, relative moves and transfers to LDS")
LATE_TRAP_STATUS = Capability("a return from a trap does not wait for TRAPSTS")
OVERLAPPED_VALU = Capability("a vector instruction is decoded while the one before it runs")

# --- CDNA's matrix cores ---
ACCUMULATOR_MOVES = Capability("only moves and matrix instructions reach the AGPRs")
UNIFIED_MATRICES = Capability("any vector instruction may meet a matrix instruction's registers")
XDL_CORES = Capability("products of f32 and f64 run in the VALU, and the others beside it")
DEEPER_XDL = Capability("a matrix result takes one more wait state, and a DGEMM's twice as many")

# --- RDNA ---
EARLY_SCALAR_WRITES = Capability("a write of an SGPR can overtake a read by another unit")
CMPX_BEFORE_PERMLANE = Capability("a permlane does not wait for the exec of v_cmpx")
LATE_DENORMAL_MODE = Capability("a float atomic reads the denormal mode after its issue")
LONG_IMAGE_FETCH = Capability("a long image instruction can garble the next buffer offset")
UNCHECKED_TRANS = Capability("the VALU does not wait for a transcendental's result")
STALE_MASKS = Capability("in a wave64, an SGPR that was a lane mask may be read stale")
STALE_SGPRS = Capability("an SGPR that the VALU has read may be read stale after a write")
