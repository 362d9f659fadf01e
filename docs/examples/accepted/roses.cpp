// UVa 10798, Be Wary of Roses. Dijkstra's search, in which a state is a plot together with the
// roses trampled under each of the four facings.
#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

const int MAX_SIDE = 21;
// Walking straight out tramples no more than this, so no better path has a higher count.
const int MAX_COUNT = MAX_SIDE / 2;

const int ROW_STEP[4] = {-1, 0, 1, 0};
const int COL_STEP[4] = {0, 1, 0, -1};

struct State {
    int row, col;  // where the walker is, if the first facing is the true one
    int count[4];

    int worst() const { return *std::max_element(count, count + 4); }

    // A priority_queue gives its greatest element first, and here that is the best.
    bool operator<(const State& other) const { return worst() > other.worst(); }
};

bool seen[MAX_SIDE][MAX_SIDE][MAX_COUNT + 1][MAX_COUNT + 1][MAX_COUNT + 1][MAX_COUNT + 1];

// Marks the state, and tells whether it is new.
bool visit(const State& state) {
    const int* count = state.count;
    bool& mark = seen[state.row][state.col][count[0]][count[1]][count[2]][count[3]];
    const bool is_new = !mark;
    mark = true;
    return is_new;
}

// Under each other facing, the same step lands on this plot turned by a further quarter.
State stepped(const std::vector<std::string>& garden, State state, int direction) {
    const int last = static_cast<int>(garden.size()) - 1;
    const int row = state.row += ROW_STEP[direction];
    const int col = state.col += COL_STEP[direction];
    if (garden[row][col] == 'R') state.count[0]++;
    if (garden[col][last - row] == 'R') state.count[1]++;
    if (garden[last - row][last - col] == 'R') state.count[2]++;
    if (garden[last - col][row] == 'R') state.count[3]++;
    return state;
}

int fewest_roses(const std::vector<std::string>& garden) {
    const int last = static_cast<int>(garden.size()) - 1;
    std::memset(seen, 0, sizeof seen[0] * garden.size());
    std::priority_queue<State> queue;
    queue.push({last / 2, last / 2, {0, 0, 0, 0}});
    while (true) {
        const State state = queue.top();
        queue.pop();
        // From the border, the step out of the garden tramples nothing.
        if (state.row == 0 || state.row == last || state.col == 0 || state.col == last) {
            return state.worst();
        }
        for (int direction = 0; direction < 4; direction++) {
            const State next = stepped(garden, state, direction);
            if (next.worst() <= MAX_COUNT && visit(next)) queue.push(next);
        }
    }
}

int main() {
    int side = 0;
    while (std::cin >> side && side > 0) {
        std::vector<std::string> garden(side);
        for (std::string& row : garden) std::cin >> row;
        std::cout << "At most " << fewest_roses(garden) << " rose(s) trampled.\n";
    }
}
