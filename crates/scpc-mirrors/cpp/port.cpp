// SCPC 2015 round 1, "Mirrors in a room": how many mirrors does the light meet?
//
// Follow the beam and mark each mirror in its cell, so a mirror met on both faces counts once.
// Light that came in from outside cannot loop, and it passes a cell twice at most: O(N^2).
#include <cstdio>
#include <cstring>

const int MAX_SIDE = 1000;
const int STRIDE = MAX_SIDE + 2;

// A cell holds its digit as it was read, and in a spare bit whether light has met it.
const char OUTSIDE = 0;
const char DIGIT = 3;
const char MET = 4;

// The room inside a frame of OUTSIDE. It is static, since the judge's stack is 1 MB.
static char cells[STRIDE * STRIDE];

enum Heading { UP, RIGHT, DOWN, LEFT };
const int STEP[4] = {-STRIDE, 1, STRIDE, -1};

// Turns cannot be predicted, so a table is faster than a branch.
const Heading LEAVING[3][4] = {
    {UP, RIGHT, DOWN, LEFT},  // 0 is empty
    {RIGHT, UP, LEFT, DOWN},  // 1 is the mirror '/'
    {LEFT, DOWN, RIGHT, UP},  // 2 is the mirror '\'
};

// Returns false if the input does not go on with a room.
static bool read_room() {
    int side;
    if (std::scanf("%d", &side) != 1 || side < 1 || side > MAX_SIDE) return false;
    for (int row = 1; row <= side; ++row) {
        char* start = &cells[row * STRIDE + 1];
        // The first cell skips the line end, and the rest are read in one piece.
        if (std::scanf(" %c", start) != 1) return false;
        const std::size_t rest = side - 1;
        if (std::fread(start + 1, 1, rest, stdin) != rest) return false;
        start[side] = OUTSIDE;
    }
    std::memset(&cells[(side + 1) * STRIDE], OUTSIDE, STRIDE);
    return true;
}

static int count_mirrors_met() {
    int count = 0;
    Heading heading = RIGHT;
    for (char* cell = &cells[STRIDE + 1]; *cell != OUTSIDE; cell += STEP[heading]) {
        const int digit = *cell & DIGIT;
        const bool is_new_mirror = digit != 0 && (*cell & MET) == 0;
        if (is_new_mirror) ++count;
        *cell |= MET;
        heading = LEAVING[digit][heading];
    }
    return count;
}

int main() {
    int cases;
    if (std::scanf("%d", &cases) != 1) return 1;
    for (int number = 1; number <= cases; ++number) {
        if (!read_room()) return 1;
        std::printf("Case #%d\n%d\n", number, count_mirrors_met());
    }
    return 0;
}
