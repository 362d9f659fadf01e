// UVa 11329, Curious Fleas. One breadth-first search runs backwards from the won states, and so
// answers every board.
#include <iostream>
#include <queue>

// The sides of the die are numbered as the directions in which they point.
enum Face { NORTH, EAST, SOUTH, WEST, BOTTOM, TOP };
const int ROW_STEP[4] = {-1, 0, 1, 0};
const int COL_STEP[4] = {0, 1, 0, -1};

struct State {
    int floor;  // a bit for each tile that holds a flea
    int tile;   // where the die stands: 4 * row + column
    int faces;  // a bit for each face that holds a flea
};

// One more than the fewest moves to a win, or 0 for a state that has not been reached.
unsigned char table[1 << 16][16][1 << 6];

unsigned char& entry(State state) { return table[state.floor][state.tile][state.faces]; }

int bit(int bits, int place) { return (bits >> place) & 1; }

// A roll moves four faces round by one place. The two on its axis stay.
int rolled(int faces, int ahead) {
    const int behind = (ahead + 2) % 4;
    const int ring[4] = {TOP, ahead, BOTTOM, behind};
    int result = faces;
    for (int place = 0; place < 4; place++) {
        const int from = ring[place], to = ring[(place + 1) % 4];
        result = (result & ~(1 << to)) | (bit(faces, from) << to);
    }
    return result;
}

// The bottom face and its tile exchange what they hold.
State swapped(State state) {
    if (bit(state.faces, BOTTOM) != bit(state.floor, state.tile)) {
        state.faces ^= 1 << BOTTOM;
        state.floor ^= 1 << state.tile;
    }
    return state;
}

void search_backwards() {
    std::queue<State> queue;
    for (int tile = 0; tile < 16; tile++) {
        const State won = {0, tile, (1 << 6) - 1};
        entry(won) = 1;
        queue.push(won);
    }
    for (; !queue.empty(); queue.pop()) {
        // A move is a roll and then a swap, so it is undone by a swap and then a roll.
        const State after = queue.front(), landed = swapped(after);
        for (int back = 0; back < 4; back++) {
            const int row = after.tile / 4 + ROW_STEP[back], col = after.tile % 4 + COL_STEP[back];
            if (row < 0 || row > 3 || col < 0 || col > 3) continue;
            const State before = {landed.floor, 4 * row + col, rolled(landed.faces, back)};
            if (entry(before) != 0) continue;
            entry(before) = entry(after) + 1;
            queue.push(before);
        }
    }
}

int main() {
    search_backwards();
    int cases = 0;
    std::cin >> cases;
    while (cases-- > 0) {
        State start = {0, 0, 0};
        for (int tile = 0; tile < 16; tile++) {
            char cell = '.';
            std::cin >> cell;
            if (cell == 'X') start.floor |= 1 << tile;
            if (cell == 'D') start.tile = tile;
        }
        // The search reaches every board, so the answer is never "impossible".
        std::cout << entry(start) - 1 << '\n';
    }
}
