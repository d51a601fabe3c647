/*
ID: your_id
TASK: clocks
LANG: C++
*/
// As written for USACO: on the judge, it uses clocks.in and clocks.out.
#include <cstdio>

const char *const MOVES[] = {"ABDE", "ABC", "BCEF", "ADG", "BDEFH", "CFI", "DEGH", "GHI", "EFHI"};
int hours[9], times[9];

bool search(int move) {
    if (move == 9) {
        for (int hour : hours)
            if (hour % 12 != 0) return false;
        return true;
    }
    for (times[move] = 0; times[move] < 4; times[move]++) {
        if (search(move + 1)) return true;
        for (const char *clock = MOVES[move]; *clock; clock++) hours[*clock - 'A'] += 3;
    }
    return false;
}

int main() {
#ifdef ONLINE_JUDGE
    if (!freopen("clocks.in", "r", stdin) || !freopen("clocks.out", "w", stdout)) return 1;
#endif
    for (int &hour : hours)
        if (scanf("%d", &hour) != 1) return 1;
    search(0);
    const char *gap = "";
    for (int move = 0; move < 9; move++)
        for (int made = 0; made < times[move]; made++, gap = " ") printf("%s%d", gap, move + 1);
    puts("");
}
