// The mistake: the key of a seen pose joins numbers with nothing between, so (1, 11) is taken for (11, 1).
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;

class Solution {
    private static final int[] DOWN = {0, 1, 0, -1}, RIGHT = {1, 0, -1, 0};

    private final Set<String> seen = new HashSet<>();
    private final Queue<int[]> queue = new ArrayDeque<>();
    private int[][] board;

    public int solution(int[][] board) {
        this.board = board;
        visit(0, 0, 0, 0);
        while (!queue.isEmpty()) {
            int[] pose = queue.remove();
            int r = pose[0], c = pose[1], upright = pose[2], flat = 1 - upright, moves = pose[3];
            if (r + c == 2 * board.length - 3)
                return moves;
            for (int d = 0; d < 4; d++) {
                if (!free(r + DOWN[d], c + RIGHT[d]) || !free(r + upright + DOWN[d], c + flat + RIGHT[d]))
                    continue;
                visit(r + DOWN[d], c + RIGHT[d], upright, moves + 1);
                if (d % 2 == flat) {
                    int top = r + Math.min(DOWN[d], 0), left = c + Math.min(RIGHT[d], 0);
                    visit(top, left, flat, moves + 1);
                    visit(top + upright, left + flat, flat, moves + 1);
                }
            }
        }
        return 0;
    }

    private boolean free(int r, int c) {
        return r >= 0 && r < board.length && c >= 0 && c < board.length && board[r][c] == 0;
    }

    // (r, c) is the robot's left or upper cell.
    private void visit(int r, int c, int upright, int moves) {
        if (seen.add("" + r + c + upright))
            queue.add(new int[] {r, c, upright, moves});
    }
}
