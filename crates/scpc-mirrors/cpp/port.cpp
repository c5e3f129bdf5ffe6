// SCPC 2015 round 1, "Mirrors in a room": how many mirrors does the light meet?
//
// Follow the beam and mark each mirror in its cell, so a mirror met on both faces counts once.
// Light that came in from outside cannot loop, and it passes a cell twice at most: O(N^2).
//
// A step cannot start until the last one's cell has come from memory. So four rooms are read
// at a time, and their beams take turns and wait together.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>

const int MAX_SIDE = 1000;
const int STRIDE = MAX_SIDE + 2;
const int TOP_LEFT = STRIDE + 1;
const int ROOMS = 4;

// A cell holds its digit as it was read, and in a spare bit whether light has met it.
const char OUTSIDE = 0;
const char DIGIT = 3;
const char MET = 4;

// Each room inside a frame of OUTSIDE. They are static, since the judge's stack is 1 MB.
static char rooms[ROOMS][STRIDE * STRIDE];

// In this order, a cell turns light to `heading ^ digit`, with no branch to mispredict:
// 1 is the mirror '/', which swaps RIGHT with UP, and 2 is '\', which swaps RIGHT with DOWN.
enum Heading { RIGHT, UP, DOWN, LEFT };
const int STEP[4] = {1, -STRIDE, STRIDE, -1};

// Returns false if the input does not go on with a room.
static bool read_room(char* cells) {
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

struct Beam {
    char* cell;
    int heading;
    int mirrors_met;

    explicit Beam(char* cells) : cell(&cells[TOP_LEFT]), heading(RIGHT), mirrors_met(0) {}

    bool is_inside() const { return *cell != OUTSIDE; }

    void step() {
        if (!is_inside()) return;
        const bool is_new_mirror = *cell == '1' || *cell == '2';
        if (is_new_mirror) ++mirrors_met;
        heading ^= *cell & DIGIT;
        *cell |= MET;
        cell += STEP[heading];
    }
};

static std::array<int, ROOMS> count_mirrors_met() {
    // Four variables stay in registers. An array of beams takes up to twice as long.
    Beam a(rooms[0]), b(rooms[1]), c(rooms[2]), d(rooms[3]);
    while (a.is_inside() || b.is_inside() || c.is_inside() || d.is_inside()) {
        a.step();
        b.step();
        c.step();
        d.step();
    }
    return {{a.mirrors_met, b.mirrors_met, c.mirrors_met, d.mirrors_met}};
}

int main() {
    static char buffer[1 << 16];
    std::setvbuf(stdin, buffer, _IOFBF, sizeof buffer);
    int cases;
    if (std::scanf("%d", &cases) != 1) return 1;
    for (int done = 0; done < cases; done += ROOMS) {
        const int count = std::min(ROOMS, cases - done);
        for (int i = 0; i < count; ++i) {
            if (!read_room(rooms[i])) return 1;
        }
        // The last few cases leave some rooms unused, and no light gets into those.
        for (int i = count; i < ROOMS; ++i) rooms[i][TOP_LEFT] = OUTSIDE;

        const std::array<int, ROOMS> answers = count_mirrors_met();
        for (int i = 0; i < count; ++i) std::printf("Case #%d\n%d\n", done + i + 1, answers[i]);
    }
    return 0;
}
