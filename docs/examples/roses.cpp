// A wrong solution to Be Wary of Roses: it finds the path with the fewest roses as the garden is
// printed, and forgets that the walker may face any way.
#include <algorithm>
#include <cstdio>
#include <set>
#include <tuple>

int main() {
    for (int n; std::scanf("%d", &n) == 1 && n > 0;) {
        char garden[21][22];
        for (int row = 0; row < n; row++) std::scanf("%21s", garden[row]);

        std::set<std::tuple<int, int, int>> queue = {{0, n / 2, n / 2}};
        bool visited[21][21] = {};
        while (true) {
            auto [roses, row, col] = *queue.begin();
            queue.erase(queue.begin());
            if (std::min(row, col) == 0 || std::max(row, col) == n - 1) {
                std::printf("At most %d rose(s) trampled.\n", roses);
                break;
            }
            if (visited[row][col]) continue;
            visited[row][col] = true;
            int steps[4][2] = {{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}};
            for (auto [r, c] : steps) queue.insert({roses + (garden[r][c] == 'R'), r, c});
        }
    }
}
