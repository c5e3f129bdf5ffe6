// Programmers 86052, "Cycles of light": how long is each cycle on a grid that wraps?
//
// Sweep the cells once, and walk no cycle. The swept cells hold pieces of paths, which end at
// ports: sides of cells, where the head of one piece comes out and the tail of another goes in.
// A turn joins two pieces, and a piece that is joined to itself is a cycle.
//
//     t t t t t
//     # # # # #     # swept
//   t # # r b b     r the port right of the row, b a port below a column
//     b b           t a twin, to which light wraps once its row or column is swept
//
// The sweep takes O(cells) time, and memory for one row.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

// One end of a piece. The piece's length is the sum of the steps at its two ends.
struct End {
    End* other;
    int steps;
};

struct Port {
    End head;
    End tail;
};

// Nearly all cycles are short, so those are counted and only the others are sorted.
class Cycles {
public:
    void add(int length) {
        if (length < SHORT) {
            ++short_counts[length];
        } else {
            long_lengths.push_back(length);
        }
    }

    std::vector<int> sorted() {
        std::vector<int> lengths;
        for (int length = 1; length < SHORT; ++length) {
            lengths.insert(lengths.end(), short_counts[length], length);
        }
        std::sort(long_lengths.begin(), long_lengths.end());
        lengths.insert(lengths.end(), long_lengths.begin(), long_lengths.end());
        return lengths;
    }

private:
    static const int SHORT = 1024;
    int short_counts[SHORT] = {};
    std::vector<int> long_lengths;
};

static void connect(End& head, End& tail) {
    head.other = &tail;
    tail.other = &head;
}

// Leads the piece that comes out at `head` into the one that goes in at `tail`.
// A new, empty piece takes over the two ends.
static inline void join(End& head, End& tail, Cycles& cycles) {
    const int steps = head.steps + tail.steps;
    if (head.other == &tail) {
        cycles.add(steps);
    } else {
        head.other->steps += steps;
        connect(*tail.other, *head.other);
    }
    head.steps = 0;
    tail.steps = 0;
    connect(head, tail);
}

static void wrap(Port& port, Port& twin, Cycles& cycles) {
    join(port.head, twin.tail, cycles);
    join(twin.head, port.tail, cycles);
}

// Takes a port past a cell, to a side that light crosses once each way.
static void advance(Port& port) {
    ++port.head.steps;
    ++port.tail.steps;
}

std::vector<int> solution(std::vector<std::string> grid) {
    const int width = static_cast<int>(grid[0].size());
    std::vector<Port> ports(width + 1);
    std::vector<Port> twins(width + 1);
    std::vector<Port*> below;
    for (int i = 0; i <= width; ++i) {
        connect(ports[i].head, twins[i].tail);
        connect(twins[i].head, ports[i].tail);
        if (i < width) below.push_back(&ports[i]);
    }
    Port* right = &ports[width];

    Cycles cycles;
    for (const std::string& row : grid) {
        for (int column = 0; column < width; ++column) {
            Port& left = *right;
            Port& above = *below[column];
            if (row[column] == 'L') join(left.head, above.tail, cycles);
            if (row[column] == 'R') join(above.head, left.tail, cycles);
            if (row[column] != 'S') std::swap(right, below[column]);
            advance(left);
            advance(above);
        }
        wrap(*right, twins[width], cycles);
    }
    for (int column = 0; column < width; ++column) wrap(*below[column], twins[column], cycles);
    return cycles.sorted();
}
