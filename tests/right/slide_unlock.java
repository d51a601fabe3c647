/* 滑动解锁. The package, the class and this comment are all unlike the file's name:
   public class Decoy { public static void main(String[] args) {} } */
package contest.mock;

import java.util.Scanner;

class Grid {
    static final String NOT_CODE = "} class Decoy { \" void main(";

    static boolean blocked(int from, int to, int visited) {
        boolean jump = (from / 3 + to / 3) % 2 == 0 && (from % 3 + to % 3) % 2 == 0;
        return jump && (visited >> (from + to) / 2 & 1) == 0;
    }
}

public final class 滑动解锁 {
    static final int[][] glimpsed = new int[9][9];

    static int count(int from, int visited, int missing) {
        int count = missing == 0 && Integer.bitCount(visited) >= 4 ? 1 : 0;
        for (int to = 0; to < 9; to++)
            if ((visited >> to & 1) == 0 && !Grid.blocked(from, to, visited))
                count += count(to, visited | 1 << to, missing - glimpsed[from][to]);
        return count;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt(), segments = 0, count = 0;
        for (int read = 0; read < n; read++) {
            int x = input.nextInt() - 1, y = input.nextInt() - 1;
            segments += 1 - glimpsed[x][y];
            glimpsed[x][y] = glimpsed[y][x] = 1;
        }
        for (int start = 0; start < 9; start++) count += count(start, 1 << start, segments);
        System.out.println(count);
    }
}
