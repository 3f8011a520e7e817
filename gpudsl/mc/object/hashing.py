"""The two hash tables by which a loader finds a dynamic symbol."""

from __future__ import annotations

from collections.abc import Sequence

from elftools.elf.hash import ELFHashTable, GNUHashTable

from gpudsl.mc.object.elf import SHN_UNDEF, ElfSymbol
from gpudsl.mc.object.writing import ElfWriter

_BLOOM_SHIFT = 26
_BLOOM_BITS = 12
"""For each symbol."""


def _name(symbol: ElfSymbol) -> bytes:
    return symbol.name.encode(errors="surrogateescape")


def _gnu_hash(symbol: ElfSymbol) -> int:
    return int(GNUHashTable.gnu_hash(_name(symbol)))


def _bucket_count(symbols: Sequence[ElfSymbol]) -> int:
    return max(sum(symbol.section != SHN_UNDEF for symbol in symbols) // 4, 1)


def in_hash_order(symbols: Sequence[ElfSymbol]) -> list[ElfSymbol]:
    """GNU's table needs the undefined ones first, and then the rest by bucket."""
    count = _bucket_count(symbols)
    return sorted(symbols, key=lambda s: -1 if s.section == SHN_UNDEF else _gnu_hash(s) % count)


def gnu_table(writer: ElfWriter, symbols: Sequence[ElfSymbol]) -> bytearray:
    hashes = [_gnu_hash(symbol) for symbol in symbols if symbol.section != SHN_UNDEF]
    first, count, bits = len(symbols) - len(hashes) + 1, _bucket_count(symbols), writer.file.bits
    bloom = [0] * (1 << (len(hashes) * _BLOOM_BITS // bits).bit_length())
    buckets, chain = [0] * count, []
    for index, code in enumerate(hashes):
        bloom[code // bits % len(bloom)] |= 1 << code % bits | 1 << (code >> _BLOOM_SHIFT) % bits
        buckets[code % count] = buckets[code % count] or first + index
        is_last = index + 1 == len(hashes) or hashes[index + 1] % count != code % count
        chain.append(code & ~1 | is_last)
    head = writer.words([count, first, len(bloom), _BLOOM_SHIFT])
    return head + writer.words(bloom, writer.word) + writer.words(buckets + chain)


def system_v_table(writer: ElfWriter, symbols: Sequence[ElfSymbol]) -> bytearray:
    count = len(symbols) + 1
    buckets, chain = [0] * count, [0] * count
    for index, symbol in enumerate(symbols, 1):
        bucket = (ELFHashTable.elf_hash(_name(symbol)) & 0x0FFFFFFF) % count
        chain[index], buckets[bucket] = buckets[bucket], index
    return writer.words([count, count, *buckets, *chain])
