// The judge calls a function. This hands its argument to the solver as input, and collects the
// numbers that the solver prints.
#include <cstdio>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

static std::vector<std::string> rows;
static std::size_t next_row, next_column;
static std::vector<int> lengths;
static int unfinished_length;

// A row, or the line end after it.
long solver_read(int, char* buffer, unsigned long size) {
    if (next_row == rows.size()) return 0;
    size = rows[next_row].copy(buffer, size, next_column);
    next_column += size;
    if (size > 0) return size;
    ++next_row;
    next_column = 0;
    *buffer = '\n';
    return 1;
}

// Any part of an answer such as `[4,4]`.
long solver_write(int stream, const char* bytes, unsigned long size) {
    if (stream != 1) return std::fwrite(bytes, 1, size, stderr);
    const std::size_t earlier = lengths.size();
    lengths.resize(earlier + size / 2 + 1);
    int* next = lengths.data() + earlier;
    int length = unfinished_length;
    for (const char* at = bytes; at != bytes + size; ++at) {
        if (*at >= '0' && *at <= '9') {
            length = length * 10 + (*at - '0');
        } else if (length > 0) {
            *next++ = length;
            length = 0;
        }
    }
    unfinished_length = length;
    lengths.resize(next - lengths.data());
    return size;
}

std::vector<int> solution(std::vector<std::string> grid) {
    rows = std::move(grid);
    next_row = next_column = 0;
    lengths.clear();
    if (solver_main() != 0) throw std::invalid_argument("not a grid of S, L and R");
    return std::move(lengths);
}
