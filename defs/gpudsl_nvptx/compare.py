"""Comparison and selection."""

from gpudsl import Flag, let, v2f16
from gpudsl.nodes import FloatCond, IntCond

from .classes.families import FloatCompare, IntCompare, Selects
from .registers import SCALARS

with let(flags=[Flag.Compare]):
    SETP_EQ = IntCompare("setp.eq.b", IntCond.EQ)
    SETP_NE = IntCompare("setp.ne.b", IntCond.NE)
    SETP_LT_S = IntCompare("setp.lt.s", IntCond.LT)
    SETP_LE_S = IntCompare("setp.le.s", IntCond.LE)
    SETP_GT_S = IntCompare("setp.gt.s", IntCond.GT)
    SETP_GE_S = IntCompare("setp.ge.s", IntCond.GE)
    SETP_LT_U = IntCompare("setp.lt.u", IntCond.ULT)
    SETP_LE_U = IntCompare("setp.le.u", IntCond.ULE)
    SETP_GT_U = IntCompare("setp.gt.u", IntCond.UGT)
    SETP_GE_U = IntCompare("setp.ge.u", IntCond.UGE)

    FSETP_EQ = FloatCompare("setp.eq", FloatCond.OEQ)
    FSETP_NE = FloatCompare("setp.ne", FloatCond.ONE)
    FSETP_LT = FloatCompare("setp.lt", FloatCond.OLT)
    FSETP_LE = FloatCompare("setp.le", FloatCond.OLE)
    FSETP_GT = FloatCompare("setp.gt", FloatCond.OGT)
    FSETP_GE = FloatCompare("setp.ge", FloatCond.OGE)
    FSETP_EQU = FloatCompare("setp.equ", FloatCond.UEQ)
    FSETP_NEU = FloatCompare("setp.neu", FloatCond.UNE)
    FSETP_LTU = FloatCompare("setp.ltu", FloatCond.ULT)
    FSETP_LEU = FloatCompare("setp.leu", FloatCond.ULE)
    FSETP_GTU = FloatCompare("setp.gtu", FloatCond.UGT)
    FSETP_GEU = FloatCompare("setp.geu", FloatCond.UGE)
    FSETP_NUM = FloatCompare("setp.num", FloatCond.O)
    FSETP_NAN = FloatCompare("setp.nan", FloatCond.UO)

SELP = Selects([*SCALARS, v2f16]).let(flags=[Flag.Select])
