"""The processors: each one's number in an ELF header, its chips, generation and other features."""

from gpudsl import Feature, Processor

from .features import (
    DOT,
    DPP_64_BIT,
    FMA_MIX,
    FP8,
    MAD_MIX,
    RAY_TRACING,
    SRAMECC,
    UNPACKED_D16,
    XF32,
    XNACK,
    XNACK_REGISTER,
)  # fmt: skip
from .generations import (
    CDNA1,
    CDNA2,
    CDNA3,
    CDNA4,
    GFX6,
    GFX7,
    GFX8,
    GFX9,
    GFX10,
    GFX10_3,
    GFX11,
    GFX11_5,
    GFX12,
    GFX12_5,
    GFX906,
)  # fmt: skip


def _gpu(elf_flags: int, chips: str, *features: Feature) -> Processor:
    switches = [feature for feature in features if feature in (SRAMECC, XNACK)]
    others = [feature for feature in features if feature not in switches]
    return Processor(others, switches=switches, elf_flags=elf_flags, description=chips)


gfx600 = _gpu(0x20, "Tahiti, the Radeon HD 7970", GFX6)
gfx601 = _gpu(0x21, "Pitcairn and Cape Verde", GFX6)
gfx602 = _gpu(0x3A, "Hainan and Oland", GFX6)

gfx700 = _gpu(0x22, "Kaveri", GFX7)
gfx701 = _gpu(0x23, "Hawaii, in FirePro cards", GFX7)
gfx702 = _gpu(0x24, "Hawaii, in Radeon cards", GFX7)
gfx703 = _gpu(0x25, "Kabini and Mullins", GFX7)
gfx704 = _gpu(0x26, "Bonaire", GFX7)
gfx705 = _gpu(0x3B, "A GCN 2 APU", GFX7)

gfx801 = _gpu(0x28, "Carrizo", GFX8, UNPACKED_D16, XNACK_REGISTER, XNACK)
gfx802 = _gpu(0x29, "Iceland and Tonga", GFX8, UNPACKED_D16)
gfx803 = _gpu(0x2A, "Fiji and Polaris", GFX8, UNPACKED_D16)
gfx805 = _gpu(0x3C, "Tonga, in FirePro cards", GFX8, UNPACKED_D16)
gfx810 = _gpu(0x2B, "Stoney", GFX8, XNACK_REGISTER, XNACK)

gfx900 = _gpu(0x2C, "Vega 10", GFX9, MAD_MIX, XNACK)
gfx902 = _gpu(0x2D, "Raven", GFX9, MAD_MIX, XNACK)
gfx904 = _gpu(0x2E, "Vega 12", GFX9, FMA_MIX, XNACK)
gfx909 = _gpu(0x31, "Raven 2", GFX9, MAD_MIX, XNACK)
gfx90c = _gpu(0x32, "Renoir", GFX9, MAD_MIX, XNACK)

gfx906 = _gpu(0x2F, "Vega 20, the MI50", GFX906, SRAMECC, XNACK)
gfx908 = _gpu(0x30, "MI100", CDNA1, SRAMECC, XNACK)
gfx90a = _gpu(0x3F, "MI200", CDNA2, SRAMECC, XNACK)
gfx942 = _gpu(0x4C, "MI300", CDNA3, FP8, XF32, SRAMECC, XNACK)
gfx950 = _gpu(0x4F, "MI350", CDNA4, SRAMECC, XNACK)

gfx1010 = _gpu(0x33, "Navi 10", GFX10, XNACK)
gfx1011 = _gpu(0x34, "Navi 12", GFX10, DOT, XNACK)
gfx1012 = _gpu(0x35, "Navi 14", GFX10, DOT, XNACK)
gfx1013 = _gpu(0x42, "Cyan Skillfish", GFX10, RAY_TRACING, XNACK)

gfx1030 = _gpu(0x36, "Navi 21", GFX10_3)
gfx1031 = _gpu(0x37, "Navi 22", GFX10_3)
gfx1032 = _gpu(0x38, "Navi 23", GFX10_3)
gfx1033 = _gpu(0x39, "Van Gogh", GFX10_3)
gfx1034 = _gpu(0x3E, "Navi 24", GFX10_3)
gfx1035 = _gpu(0x3D, "Rembrandt", GFX10_3)
gfx1036 = _gpu(0x45, "Raphael", GFX10_3)

gfx1100 = _gpu(0x41, "Navi 31", GFX11)
gfx1101 = _gpu(0x46, "Navi 32", GFX11)
gfx1102 = _gpu(0x47, "Navi 33", GFX11)
gfx1103 = _gpu(0x44, "Phoenix", GFX11)

gfx1150 = _gpu(0x43, "Strix Point", GFX11_5)
gfx1151 = _gpu(0x4A, "Strix Halo", GFX11_5)
gfx1152 = _gpu(0x55, "Krackan Point", GFX11_5)
gfx1153 = _gpu(0x58, "An RDNA 3.5 APU", GFX11_5)

gfx1200 = _gpu(0x48, "Navi 44", GFX12)
gfx1201 = _gpu(0x4E, "Navi 48", GFX12)

gfx1250 = _gpu(0x49, "The first of gfx12.5", GFX12_5, SRAMECC, XNACK)
gfx1251 = _gpu(0x5A, "gfx1250 with DPP on 64-bit operands", GFX12_5, DPP_64_BIT, SRAMECC, XNACK)

GENERIC = {
    "gfx9-generic": _gpu(0x51, "What all Vega processors share", GFX9, XNACK),
    "gfx9-4-generic": _gpu(0x5F, "What CDNA 3 and 4 share", CDNA3, SRAMECC, XNACK),
    "gfx10-1-generic": _gpu(0x52, "What all RDNA 1 processors share", GFX10, XNACK),
    "gfx10-3-generic": _gpu(0x53, "What all RDNA 2 processors share", GFX10_3),
    "gfx11-generic": _gpu(0x54, "What RDNA 3 and 3.5 share", GFX11),
    "gfx12-generic": _gpu(0x59, "What all RDNA 4 processors share", GFX12),
}

# They come last, so that an object file's processor is known by its number.
CODE_NAMES = {
    name: Processor(
        cpu.features, switches=cpu.switches, elf_flags=cpu.elf_flags, description=cpu.description
    )
    for name, cpu in {
        "tahiti": gfx600, "pitcairn": gfx601, "verde": gfx601, "hainan": gfx602, "oland": gfx602,
        "kaveri": gfx700, "hawaii": gfx701, "kabini": gfx703, "mullins": gfx703, "bonaire": gfx704,
        "carrizo": gfx801, "iceland": gfx802, "tonga": gfx802, "fiji": gfx803, "polaris10": gfx803,
        "polaris11": gfx803, "tongapro": gfx805, "stoney": gfx810,
    }.items()
}  # fmt: skip
