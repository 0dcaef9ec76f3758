#include <cstdio>
#include <queue>
char tile[22][22];
bool seen[22][22];
int rows, cols, reached;
std::queue<int> waiting;
main() {
    while (scanf("%d %d", &cols, &rows) == 2 && rows > 0) {
        reached = 0;
        for (int r = 0; r < 22; r++) for (int c = 0; c < 22; c++) tile[r][c] = 0, seen[r][c] = false;
        for (int r = 1; r <= rows; r++) {
            scanf("%s", tile[r] + 1);
            for (int c = 1; c <= cols; c++)
                if (tile[r][c] == '@') waiting.push(22 * r + c);
        }
        for (; !waiting.empty(); waiting.pop(), reached++) {
            int steps[] = {1, -1, 22, -22};
            for (int step : steps) {
                int r = (waiting.front() + step) / 22, c = (waiting.front() + step) % 22;
                if (tile[r][c] == '.' && !seen[r][c]) {
                    seen[r][c] = true;
                    waiting.push(22 * r + c);
                }
            }
        }
        printf("%d\n", reached);
    }
}
