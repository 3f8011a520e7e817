// What every back end adds to its target's TableGen: calls, returns, jumps and frame slots.

include "generated/Gpu.td"

def FrameSlot : ComplexPattern<iPTR, 2, "selectFrameSlot", [frameindex, add, or]>;

include "generated/Frames.td"

def SDTCallFrame : SDTypeProfile<0, 2, [SDTCisVT<0, i32>, SDTCisVT<1, i32>]>;
def call_frame_start : SDNode<"ISD::CALLSEQ_START", SDTCallFrame, [SDNPHasChain, SDNPOutGlue]>;
def call_frame_end : SDNode<"ISD::CALLSEQ_END", SDTCallFrame,
                            [SDNPHasChain, SDNPOptInGlue, SDNPOutGlue]>;
def gpu_call : SDNode<"gpu::CallNode", SDTypeProfile<0, -1, [SDTCisVT<0, i32>]>,
                      [SDNPHasChain, SDNPOptInGlue, SDNPOutGlue, SDNPVariadic]>;
def gpu_return : SDNode<"gpu::ReturnNode", SDTNone, [SDNPHasChain, SDNPOptInGlue, SDNPVariadic]>;

def : Pat<(call_frame_start timm:$a, timm:$b), (CallFrameSetup timm:$a, timm:$b)>;
def : Pat<(call_frame_end timm:$a, timm:$b), (CallFrameDestroy timm:$a, timm:$b)>;
def : Pat<(gpu_call tglobaladdr:$f), (Call tglobaladdr:$f)>;
def : Pat<(gpu_call texternalsym:$f), (Call texternalsym:$f)>;
def : Pat<(gpu_call i32:$f), (CallIndirect i32:$f)>;
def : Pat<(gpu_return), (Return)>;
def : Pat<(br bb:$to), (Jump bb:$to)>;
def : Pat<(brind i32:$to), (JumpIndirect i32:$to)>;
