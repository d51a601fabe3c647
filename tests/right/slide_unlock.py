"""Slide Unlock by a search that remembers its results."""

import sys
from functools import lru_cache


def main() -> None:
    n, *points = map(int, sys.stdin.read().split())
    glimpsed = [{x - 1, y - 1} for x, y in zip(points[::2], points[1::2])]

    @lru_cache(maxsize=None)
    def count(last: int, visited: int, missing: int) -> int:
        total = int(missing == 0 and bin(visited).count("1") >= 4)
        for to in range(9):
            jump = (last // 3 + to // 3) % 2 == 0 and (last % 3 + to % 3) % 2 == 0
            if visited >> to & 1 or (jump and not visited >> (last + to) // 2 & 1):
                continue
            total += count(to, visited | 1 << to, missing - glimpsed.count({last, to}))
        return total

    print(sum(count(start, 1 << start, n) for start in range(9)))


main()
